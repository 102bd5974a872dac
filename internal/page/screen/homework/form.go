package homework

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/model/worksheet"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/gallery"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// The sources of an assignment, in the order of their buttons.
const (
	fromLesson = iota
	fromChosen
	fromNew
)

// A form is where a teacher sets homework.
type form struct {
	*Tools

	choices
	picker  picker
	refusal string
}

// formKey holds the choices of a tab's form until its link is made, so that a reload loses none.
const formKey = "homework-form"

// choices have their numbers as strings, as the first version had.
type choices struct {
	Title   string `json:"title"`
	Source  int    `json:"source,string"`
	Lesson  string `json:"lesson-id"`
	Kind    int    `json:"kind,string"`
	Level   int    `json:"level,string"`
	Count   int    `json:"count,string"` // one less than the puzzles
	PerName bool   `json:"per-name,string"`
	Chosen  string `json:"chosen"` // the picker's puzzles, as an assignment
}

// Follow keeps the choices.
func (f *form) Follow() {
	f.Chosen = homework.Assignment{Puzzles: f.picker.chosen}.Text()
	f.Session.Set(formKey, store.Encode(f.choices))
}

func (f *form) recall() {
	_ = record.Decode(f.Session.Get(formKey), &f.choices) // what cannot be read stays as it is
	oneOf := func(choices, i int) int { return min(max(i, 0), choices-1) }
	f.Source, f.Kind = oneOf(fromNew+1, f.Source), oneOf(len(f.Kinds), f.Kind)
	f.Level, f.Count = oneOf(len(worksheet.Levels), f.Level), oneOf(homework.MostPuzzles, f.Count)
	if chosen, err := homework.Parse(f.Chosen); err == nil {
		f.picker.chosen = chosen.Puzzles
	}
}

func (t *Tools) openForm() *form {
	if t.form == nil {
		t.form = &form{Tools: t, choices: choices{Source: fromNew, Count: 3, Kind: slices.Index(t.Kinds, kind.Of(t.OnShow().Kind))}}
		t.form.recall()
	}
	t.form.refusal = ""
	t.form.picker.open(t)
	t.course.Load(func() { t.openForm() }, func() {})
	return t.form
}

// A choice is a lesson that can be set.
type choice struct {
	id, title, source string
	ours              bool
}

// lessons lists ours, and then the teacher's own, whose order changes as they are edited.
func (f *form) lessons() (all []choice, chosen int) {
	for _, l := range f.course.Lessons() {
		all = append(all, choice{l.ID, l.Title, lesson.Marked(l.Source), true})
	}
	for _, draft := range f.Store.List(document.Drafts.Kind) {
		all = append(all, choice{draft.ID, text.Say("homework.myLesson", "title", document.Title(draft)), draft.Body, false})
	}
	return all, max(slices.IndexFunc(all, func(c choice) bool { return c.id == f.Lesson }), 0)
}

func (f *form) assignment() homework.Assignment {
	a := homework.Assignment{Title: strings.TrimSpace(f.Title)}
	a.Order = worksheet.Order{Seed: f.Clock.Random(gallery.MostSeed), NoRepeats: true}
	switch all, chosen := f.lessons(); {
	case f.Source == fromChosen:
		a.Puzzles = f.picker.chosen
	case f.Source == fromNew:
		a.Order.Kind, a.Order.Level, a.Order.Count, a.PerName = f.Kinds[f.Kind].ID, f.Level, f.Count+1, f.PerName
	case all != nil:
		a.Lesson = all[chosen].source
		if all[chosen].ours {
			a.Ours = all[chosen].id
		}
	}
	return a
}

// makeLink first has the worker show that the homework can be marked.
func (f *form) makeLink() {
	a := f.assignment()
	if a.Lesson == "" && a.Order.Count+len(a.Puzzles) == 0 {
		f.refusal = text.Say("homework.nothing")
		return
	}
	preparing.Ask(f.Jobs, jobs.Maker, paperOrder{Assignment: a}, func(reply outcome[homework.Paper]) {
		if f.refusal = reply.Refusal; f.refusal != "" {
			return
		}
		a.Title = cmp.Or(a.Title, reply.Made.Lesson.Title)
		s, _ := unpack(link.Pack(a.Text()))
		f.changeClass(s, func(*document.Class) {})
		f.form = nil
		f.Session.Delete(formKey)
		f.Visit(s.kept.Address(place.Marks))
		f.share(s.kept.Address(place.Homework))
	})
}

func (f *form) View() *ui.Node {
	sources := []string{text.Say("homework.source.lesson"), text.Say("homework.source.chosen"), text.Say("homework.source.new")}
	return ui.El("main.screen.slim", f.Heading(text.Say("lesson.homework"), f.Navigator.Uncover),
		ui.El("p", text.Say("homework.how")),
		ui.El("form.stack.asking", widget.OnSubmit(f.makeLink),
			widget.Field("homework.title", &f.Title, ui.Attr("maxlength", 80)),
			widget.Segments(text.Say("homework.source"), sources, &f.Source), f.fields(), widget.Complaint(f.refusal),
			ui.El("div.row", ui.El("button.primary", text.Say("homework.make")))),
		caution(), document.List(f.Tab, text.Say("homework.earlier"), f.Store.List(document.Marks.Kind)))
}

func (f *form) fields() *ui.Node {
	switch f.Source {
	case fromLesson:
		all, chosen := f.lessons()
		titles := ui.Each(all, func(c choice) string { return c.title })
		return widget.DropDown(text.Say("lesson.panel"), titles, chosen, func(i int) { f.Lesson = all[i].id })
	case fromChosen:
		return f.picker.view()
	}
	levels := ui.Each(worksheet.Levels[:], func(level text.Key) string { return text.Say(level) })
	var counts []string
	for count := range homework.MostPuzzles {
		counts = append(counts, text.Number(count+1))
	}
	return ui.El("div.stack", widget.Segments(text.Say("common.puzzle"), f.KindNames(), &f.Kind),
		widget.Segments(text.Say("worksheet.level"), levels, &f.Level),
		widget.DropDown(text.Say("worksheet.count"), counts, f.Count, func(i int) { f.Count = i }),
		ui.El("label.tick", ui.El("input", ui.Attr("type", "checkbox"), ui.Flag("checked", f.PerName),
			ui.On("change", func(*ui.Event) { f.PerName = !f.PerName })),
			text.Say("homework.perName")))
}
