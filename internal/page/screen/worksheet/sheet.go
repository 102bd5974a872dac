package worksheet

import (
	"cmp"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/worksheet"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

const PrintID = "print"

type Sheet struct {
	Tools
	order           worksheet.Order // only its Kind and Count, for given puzzles
	origin, fault   string
	questions, keys []*ui.Node
}

type sheetOrder struct {
	Order worksheet.Order
	Given puzzle.Puzzle
}

type exercise struct {
	Puzzle puzzle.Puzzle
	Best   methods.Outcome
}

var solving = jobs.Define("sheet", func(in sheetOrder, job jobs.Job[exercise]) {
	var puzzles []puzzle.Puzzle
	for i := range in.Given.Questions() {
		puzzles = append(puzzles, in.Given.Only(i))
	}
	if puzzles == nil {
		puzzles = worksheet.Puzzles(in.Order)
	}
	for _, p := range puzzles {
		slicesLeft := 2000 // after these, the key says that its path is not proven
		best := methods.Best(p, func() bool {
			slicesLeft--
			return slicesLeft > 0 && job.Pause()
		})
		if !job.Pause() {
			return
		}
		job.Reply(exercise{p, best})
	}
})

// Screen starts on the worksheet at an address.
func (t Tools) Screen(address place.Address) page.Screen {
	s := &Sheet{Tools: t}
	if order, valid := orderAt(address); valid {
		s.order, s.origin = order, text.Say("worksheet.origin", "level", text.Say(worksheet.Levels[order.Level]), "seed", seedText(order))
		solving.Ask(t.Jobs, jobs.Maker, sheetOrder{Order: order}, s.add)
		return s
	}
	r, err := address.Record()
	if given := printable(r.Puzzle); err != nil || given.Questions() == 0 {
		s.fault = place.Refusal(err)
	} else {
		s.order = worksheet.Order{Kind: given.Kind, Count: given.Questions()}
		solving.Ask(t.Jobs, jobs.Maker, sheetOrder{Given: given}, s.add)
	}
	return s
}

func (s *Sheet) add(e exercise) {
	const pageWidth, largestCell = 660, 48 // CSS pixels
	g, k, n := e.Puzzle.Grid(), kind.Of(e.Puzzle.Kind), len(s.questions)+1
	// Paper is sharper than a screen, so even the smallest cells keep their letters.
	view := scene.Whole(g.Rows(), g.Cols(), min(max(pageWidth/float64(max(g.Rows(), g.Cols())), 12), largestCell))
	wide := ui.When(g.Cols() > 11, ui.Class("wide"))
	// The text is under the picture, so that a longer one cannot push a picture out of its row.
	s.questions = append(s.questions, ui.El("li", wide,
		widget.Image(k.Plain(e.Puzzle, view).DataURL(scene.Print), text.Say(k.Canvas)),
		ui.El("p.task", widget.Stressed(text.Say("worksheet.question", "number", n, "task", k.Task(e.Puzzle)))),
		ui.El("p.reply", ui.El("span"), text.Say(k.Unit))))
	s.keys = append(s.keys, ui.El("li", wide,
		widget.Image(k.Solved(e.Puzzle, e.Best, view).DataURL(scene.Print), text.Say("worksheet.bestPath")),
		ui.El("p", widget.Stressed(text.Say("worksheet.answer", "number", n, "answer", k.Key(e.Puzzle, e.Best))))))
}

// Follow has nothing to do, since a worksheet never changes.
func (*Sheet) Follow() {}

// View draws the pages, under their controls.
func (s *Sheet) View() *ui.Node {
	ready := s.order.Count > 0 && len(s.keys) == s.order.Count
	printIt := func() {
		if ready {
			s.Display.Print()
		}
	}
	change := func() { s.ask(s.order, func(*kind.Kind) *ui.Node { return nil }) }
	return ui.El("main.handout",
		ui.El("div.row.controls",
			widget.Outlined("common.back", s.Navigator.Uncover),
			ui.El("p", ui.Attr("aria-live", "polite"), ui.If(!ready, ui.El("span", cmp.Or(s.fault, text.Say("common.solving"))))),
			ui.If(s.origin != "", widget.Outlined("worksheet.change", change)),
			widget.Button("#"+PrintID+".primary", printIt, widget.Unavailable(!ready), text.Say("worksheet.print"))),
		s.pages())
}

func (s *Sheet) pages() []*ui.Node {
	k := kind.Of(s.order.Kind)
	if k == nil {
		return nil
	}
	name := text.Say(k.Name)
	return []*ui.Node{
		ui.El("section.paper",
			ui.El("div.title", ui.El("h1", name), ui.El("p", s.origin), ui.El("p.reply", text.Say("worksheet.name"), ui.El("span"))),
			ui.El("ul.brief", widget.Items(k.Statement)),
			ui.El("ol.exercises", s.questions)),
		ui.El("section.paper.key",
			ui.El("div.title", ui.El("h2", text.Say("worksheet.key", "puzzle", name)), ui.El("p", s.origin)),
			ui.El("p", text.Say("worksheet.ties")),
			ui.El("ol.exercises", s.keys)),
	}
}
