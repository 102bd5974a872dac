package code

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// reportView gives a verdict only to the very program that was tested. While that is being mended, the name of its mistake stays.
func (m *Mode) reportView() []*ui.Node {
	r := m.tools.report
	switch {
	case r.of.kind != m.kind.ID || r.of.language != m.program.language:
		return nil
	case r.of.source == m.program.source:
		return []*ui.Node{m.finding(r), r.chips()}
	case r.of.hold == m.program.hold && r.fault() != nil && r.fault().Mistakes != nil:
		return []*ui.Node{m.mistakes("code.known.earlier", r.fault().Mistakes)}
	}
	return nil
}

func (r report) chips() *ui.Node {
	var chips []*ui.Node
	for i, stage := range check.Stages {
		name, state, over := stageName(stage), "", r.call.Result != nil
		var mark *ui.Node
		switch {
		case i < r.stage || i == r.stage && over && r.fault() == nil:
			mark, state = widget.Icon(widget.IconCheck), "passed"
		case i == r.stage && (over || r.call.Stage != stage && r.call.Stage != ""):
			mark, state = widget.Icon(widget.IconClose), "failed"
		}
		said := text.Say("code.stage.state", "state", state)
		chips = append(chips, ui.El("li", ui.When(state != "", ui.Class(state)), mark, name, " ", ui.El("span.unseen", said)))
	}
	return ui.El("ul.chips", chips)
}

func stageName(stage string) string {
	return text.Say("code.stage", "stage", strings.Fields(stage + " sample")[0])
}

func (m *Mode) finding(r report) *ui.Node {
	if r.call.Result == nil {
		counted := ui.When(r.call.Total > 0, []any{ui.Attr("max", r.call.Total), ui.Attr("value", r.call.Done)})
		return ui.El("label", ui.Attr(ui.Key, r.call.Stage), stageName(r.call.Stage), ui.El("progress", counted))
	}
	fault := r.fault()
	headline, sentences := r.call.Result.Verdict()
	switch {
	case fault != nil && fault.Mistakes != nil:
		return m.mistakes("code.known", fault.Mistakes)
	case headline == "" || fault != nil && r.failed.End != TooSlow:
		return nil
	}
	paragraphs := ui.Each(sentences, func(sentence string) *ui.Node { return ui.El("p", sentence) })
	return ui.El("div.finding", ui.Role("alert"), ui.El("h3", headline), paragraphs)
}

func (m *Mode) mistakes(title text.Key, mistakes []check.Mistake) *ui.Node {
	var said []*ui.Node
	for _, mistake := range mistakes {
		said = append(said, ui.El("p", text.Say("code.mistake", "first", said == nil, "mistake", mistake.String())))
	}
	lesson := lessons[mistakes[0].Name]
	toLesson := func() { m.Navigator.Visit(place.Address("").With(place.ToLesson, lesson)) }
	return ui.El("div.finding", ui.El("h3", text.Say(title)), said,
		ui.If(lesson != "", widget.Button("", toLesson, text.Say("code.lesson"))))
}

// lessons names the one that explains a mistake.
var lessons = map[text.Key]string{
	"mistake.table": "boggle-2-table", "mistake.reuse": "boggle-2-table",
	"mistake.nearest": "boggle-1-greedy", "mistake.nearestOfAll": "boggle-1-greedy",
	"mistake.eager": "island-1-greedy", "mistake.cheapest": "island-2-state", "mistake.forgetsSticks": "island-2-state",
}
