package boggle

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

func (s *solution) Answer() widget.Answer {
	if s.word == "" {
		return widget.Answer{
			Question: text.Say("boggle.anyQuestion"), Headline: text.Say("common.noWord"),
			Sentence: text.Say("boggle.typeOne"),
		}
	}
	question := text.Say("boggle.question", "word", s.word)
	r, known := s.results[s.word]
	a := widget.Answer{Question: question, Headline: prose.Steps(r), Sentence: prose.Jumps(r.Path), Sum: s.sum(s.word)}
	switch {
	case !known:
		return widget.Solving(question)
	case !r.Possible():
		a.Sentence = tooFew(prose.Shortage(r.Short))
	case r.Proven:
		a.Verdict = widget.Proven(text.Say("boggle.proven"))
	default:
		a.Verdict, a.Unproven = widget.Searching(text.Say("boggle.searching")), true
	}
	return a
}

func tooFew(reason string) string { return text.Say("boggle.tooFew", "reason", reason) }

func (s *solution) Details() []*ui.Node {
	_, fault := wordsIn(s.typed)
	prompt := text.Say("boggle.typeWord")
	return []*ui.Node{widget.Section(text.Say("common.words"), ui.When(s.finder.open, ui.Class("steady")),
		ui.El("form.adder.live", widget.OnSubmit(s.addTyped),
			ui.El("input#"+wordFieldID, ui.Label(prompt), ui.Attr("placeholder", prompt), ui.Attr("enterkeyhint", "done"),
				ui.Attr("aria-invalid", fault != ""), widget.RawText, widget.Bind(&s.typed),
				ui.On("input", func(*ui.Event) { s.finder.pointed = nil })),
			ui.If(s.typed != "", ui.El("button.primary", text.Say("boggle.add")))),
		widget.Complaint(fault),
		s.pager.View(len(s.puzzle.Words), s.wordRow)),
		s.finder.view(func(word string) { s.add(word) })}
}

func (s *solution) wordRow(i int) *ui.Node {
	word := s.puzzle.Words[i]
	r, known := s.results[word]
	value := strconv.Itoa(r.Distance)
	switch {
	case !known:
		value = "…"
	case !r.Possible():
		value = text.Say("boggle.row.impossible", "reason", prose.Shortage(r.Short))
	case !r.Proven:
		value = text.Say("boggle.row.searching", "range", prose.Steps(r))
	}
	return ui.El("li.removable",
		widget.Choice(word, value, i == s.puzzle.Chosen && word == s.word, s.onRow(i, word, s.Show),
			ui.When(!r.Proven || !r.Possible(), ui.Class("quiet"))),
		widget.IconButton(text.Say("boggle.remove", "word", word), widget.IconClose, s.onRow(i, word, s.remove),
			ui.Attr("id", removeID(i)), ui.Class("live"), widget.Once))
}
