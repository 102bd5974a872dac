package grading

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/submission"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/gallery"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A form is where a teacher sets the assignment, and hands over a new class's programs.
type form struct {
	*Tools
	testsForm
	dropZone dropZone
	title    string
}

func (t *Tools) openForm() *form {
	if t.form == nil {
		t.form = &form{Tools: t, testsForm: t.askTests(t.OnShow().Kind, t.Clock.Random(gallery.MostSeed))}
	}
	t.form.dropZone.refusal = ""
	return t.form
}

func (*form) Follow() {}

// TakeFile makes a gradebook of what is dropped or chosen, and starts to mark it.
func (f *form) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	if f.sandbox == nil || e.Files == nil {
		return
	}
	tests, fault := f.read()
	f.dropZone.refusal = fault
	if fault != "" {
		return
	}
	f.dropZone.take(e, tests.Kind, func(all []submission.Submission) {
		id := browser.NewID(f.Clock)
		store.Update(f.Store, document.Grades.Kind, id, "", func(b *document.Gradebook) {
			b.Tests = tests
			b.Add(all, f.Clock.Now())
		})
		if title := strings.TrimSpace(f.title); title != "" {
			f.Store.Rename(id, title)
		}
		f.title = ""
		if f.Navigator.Screen() == place.Grading { // the teacher may have left while the files were read
			f.ask(request{ID: id})
			f.Visit(document.GradesAddress(id))
		}
	})
}

func (f *form) View() *ui.Node {
	heading := f.Heading(text.Say("grading.title"), f.Navigator.Uncover)
	if f.sandbox == nil {
		return ui.El("main.screen.slim", heading, widget.Complaint(text.Say("grading.noCode")))
	}
	share := func() { f.shareAssignment(f.kinds[f.kind].ID) }
	return ui.El("main.screen.slim.grading", heading, ui.El("p", text.Say("grading.how")), f.kindField(),
		widget.Section(text.Say("grading.set"), ui.Class("stack"), ui.El("p.quiet", text.Say("grading.link.about")),
			ui.El("div.row", widget.Outlined("grading.link", share))),
		widget.Section(text.Say("grading.mark"), ui.Class("stack"),
			ui.El("div.row.name-and-seed", widget.Field("grading.name", &f.title, ui.Attr("maxlength", 80)), f.seedField()),
			ui.El("p.quiet", text.Say("grading.seed.about")), f.dropZone.view("grading.drop", f.TakeFile)),
		document.List(f.Tab, text.Say("grading.earlier"), f.Store.List(document.Grades.Kind)))
}
