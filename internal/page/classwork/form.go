package classwork

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/worksheet"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/gallery"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/papers"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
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
	*Room
	wanted func() bool

	title   string
	source  int
	lesson  int
	picker  picker
	kind    int
	level   int
	count   int // one less than the puzzles
	perName bool
	refusal string
}

func (r *Room) openForm(wanted func() bool) *form {
	if r.form == nil {
		r.form = &form{Room: r, source: fromNew, count: 3, kind: slices.Index(r.Kinds, kind.Of(r.OnShow().Kind))}
		r.form.recall()
	}
	r.form.wanted, r.form.refusal = wanted, ""
	r.form.picker.open(r)
	r.Course.Load(func() { r.openForm(wanted) }, func() {})
	return r.form
}

// lessons lists ours, and then the teacher's own.
func (f *form) lessons() (titles, sources []string) {
	for _, l := range f.Course.Lessons {
		titles, sources = append(titles, l.Title), append(sources, l.Source)
	}
	for _, draft := range papers.Under(f.Shelf, shelf.Lessons) {
		title := text.Say("homework.myLesson", "title", cmp.Or(draft.Fields["title"], text.Say("common.untitled")))
		titles, sources = append(titles, title), append(sources, draft.Fields["text"])
	}
	return titles, sources
}

// lessonAmong leaves the choice as it is, since the list may be short only until our lessons have loaded.
func (f *form) lessonAmong(all []string) int { return max(min(f.lesson, len(all)-1), 0) }

func (f *form) assignment() homework.Assignment {
	a := homework.Assignment{Title: strings.TrimSpace(f.title), Order: worksheet.Order{Seed: f.Clock.Random(gallery.MostSeed), NoRepeats: true}}
	switch _, sources := f.lessons(); {
	case f.source == fromChosen:
		a.Puzzles = f.picker.chosen
	case f.source == fromNew:
		a.Order.Kind, a.Order.Level, a.Order.Count, a.PerName = f.Kinds[f.kind].ID, f.level, f.count+1, f.perName
	case sources != nil:
		a.Lesson = sources[f.lessonAmong(sources)]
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
	preparing.Ask(f.Jobs, jobs.Maker, paperOrder{Assignment: a}, func(reply paperReply) {
		if f.refusal = reply.Refusal; f.refusal != "" {
			return
		}
		a.Title = cmp.Or(a.Title, reply.Paper.Lesson.Title)
		f.Pack(a.Text(), func(value string) {
			a, _ := homework.Parse(a.Text())
			s := set{a, value}
			f.keep(s)
			if f.wanted() {
				f.form = nil
				f.OfTab.Delete(formKey)
				f.Visit(s.address(place.Marks))
				f.Share(exchange.Share{Address: s.address(place.Homework)})
			}
		})
	})
}

func (f *form) View() *ui.Node {
	sources := []string{text.Say("homework.source.lesson"), text.Say("homework.source.chosen"), text.Say("homework.source.new")}
	return ui.El("main.room.slim", f.Heading(text.Say("lesson.homework"), f.Uncover),
		ui.El("p", text.Say("homework.how")),
		ui.El("form.stack.asking", widget.OnSubmit(f.makeLink),
			ui.El("label.field", text.Say("homework.title"), ui.El("input", widget.Bind(&f.title), ui.Attr("maxlength", 80))),
			widget.Segments(text.Say("homework.source"), sources, &f.source), f.choices(), widget.Complaint(f.refusal),
			ui.El("div.row", ui.El("button.primary", text.Say("homework.make")))),
		caution(), f.Papers(text.Say("homework.earlier"), shelf.Homework))
}

func (f *form) choices() *ui.Node {
	switch f.source {
	case fromLesson:
		titles, _ := f.lessons()
		return widget.DropDown(text.Say("lesson.panel"), titles, f.lessonAmong(titles), func(i int) { f.lesson = i })
	case fromChosen:
		return f.picker.view()
	}
	var kinds, levels, counts []string
	for _, k := range f.Kinds {
		kinds = append(kinds, text.Say(k.Name))
	}
	for _, level := range worksheet.Levels {
		levels = append(levels, text.Say(level))
	}
	for count := range homework.MostPuzzles {
		counts = append(counts, text.Number(count+1))
	}
	return ui.El("div.stack", widget.Segments(text.Say("common.puzzle"), kinds, &f.kind), widget.Segments(text.Say("worksheet.level"), levels, &f.level),
		widget.DropDown(text.Say("worksheet.count"), counts, f.count, func(i int) { f.count = i }),
		ui.El("label.tick", ui.El("input", ui.Attr("type", "checkbox"), ui.Flag("checked", f.perName), ui.On("change", func(*ui.Event) { f.perName = !f.perName })),
			text.Say("homework.perName")))
}
