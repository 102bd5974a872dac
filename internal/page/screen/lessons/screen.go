package lessons

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// A screen is the course in teaching order, with the teacher's tools apart.
type screen struct {
	*Course
	pictures map[string]string // by the lesson's ID
}

// Screen lists the lessons.
func (c *Course) Screen(place.Address) page.Screen {
	c.Want()
	return &screen{c, map[string]string{}}
}

func (s *screen) Follow() {
	for _, l := range s.Lessons() {
		if s.pictures[l.ID] == "" {
			s.pictures[l.ID] = kind.Sketch(l.Steps[0].Puzzle)
		}
	}
}

func (s *screen) View() *ui.Node {
	progress := document.ProgressOf(s.Tab)
	tool := func(name, about text.Key, icon string, open func()) *ui.Node {
		return ui.El("li", widget.Card(text.Say(name), text.Say(about), open, widget.Icon(icon), ui.Label(text.Say(name))))
	}
	return ui.El("main.screen.course", s.Heading(text.Say("lesson.title"), s.Navigator.Uncover),
		ui.El("section", ui.Label(text.Say("lesson.course")), ui.El("p.quiet", text.Say("lesson.course.about")),
			ui.El("ol.syllabus", ui.Each(s.Lessons(), func(l lesson.Lesson) *ui.Node { return s.card(l, progress[l.ID]) }))),
		widget.Section(text.Say("lesson.forTeachers"), ui.Class("for-teachers"), ui.El("ul",
			tool("lesson.write", "lesson.write.about", widget.IconPencil, func() { s.Visit(place.Write) }),
			tool("lesson.homework", "lesson.homework.about", widget.IconTasks, func() { s.Visit(place.Homework) }),
			ui.If(s.HasCode(s.Kinds[0]), tool("grading.title", "grading.about", widget.IconCode, func() { s.Visit(place.Grading) })),
			tool("lesson.makeWorksheet", "export.worksheet.about", widget.IconTable, s.openWorksheet))))
}

// card leads to the first step that has not been done, or back to the start.
func (s *screen) card(l lesson.Lesson, done []int) *ui.Node {
	var dots []*ui.Node
	next, count := -1, 0
	for step := range l.Steps {
		isDone := slices.Contains(done, step)
		dots = append(dots, ui.El("i", ui.When(isDone, ui.Class("done"))))
		if isDone {
			count++
		} else if next < 0 {
			next = step
		}
	}
	open := func() { s.Visit(s.reading(l.ID).AddressOf(max(next, 0))) }
	return ui.El("li", widget.Button(".card", open, widget.Picture(s.pictures[l.ID]),
		ui.El("strong", l.Title), " ", ui.El("span", l.Summary), " ",
		ui.El("span.progress", ui.El("span.dots", dots),
			text.Say("lesson.progress", "done", count, "total", len(l.Steps), "all", next < 0))))
}
