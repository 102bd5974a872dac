package playground

import (
	"github.com/hopblast/hopblast/internal/jobs"
	"github.com/hopblast/hopblast/internal/scene"
	"github.com/hopblast/hopblast/internal/ui"
)

// FirstPaint returns the page as HTML, with its sample solved and drawn, to show until the wasm has arrived.
func FirstPaint() string {
	host := newOffstage()
	a := host.start(host)
	p := a.desk.puzzle()
	s := a.desk.game.draw(p, scene.Whole(p.Grid().Rows(), p.Grid().Cols(), scene.Unit))
	return a.page(ui.El("div.poster", ui.Attr("aria-hidden", true),
		ui.El("div.light", s.SVG("light", scene.Light)),
		ui.El("div.dark", ui.Flag("hidden", true), s.SVG("dark", scene.Dark)))).String()
}

// offstage is a host with no browser, whose worker runs only when told to.
type offstage struct {
	app    *App
	worker *jobs.Worker
}

func newOffstage() *offstage {
	o := &offstage{}
	o.worker = &jobs.Worker{Send: func(message []byte) { o.app.Receive(message) }}
	return o
}

func (o *offstage) start(host Host) *App {
	o.app = New(host)
	o.settle()
	return o.app
}

// settle runs the worker until it has answered everything.
func (o *offstage) settle() {
	o.app.Update()
	for o.worker.Step() {
		o.app.Update()
	}
}

func (o *offstage) Post(message []byte)    { o.worker.Receive(message) }
func (*offstage) Focus(string)             {}
func (*offstage) PointAt(string, int, int) {}
