package exchange

import (
	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// An animation's limits. A longer replay is sampled evenly.
const (
	mostFrames = 200
	// In pixels.
	gifSide, pngSide, largestCell = 1000, 2200, 96
	// In milliseconds.
	gifTime, slowestFrame, lastFrame = 20_000, 500, 2500
)

// An animation is a GIF in the making.
type animation struct {
	made, total int
	stopped     bool
}

// framing returns a camera that has the whole film in view, within a side of so many pixels.
func (x *Export) framing(side float64) (scene.Camera, scene.View) {
	box := x.film.Bounds
	cell := min(side*scene.Unit/max(box.Width, box.Height), largestCell)
	screen := scene.Screen{Width: box.Width*cell/scene.Unit + 2*cell, Height: box.Height*cell/scene.Unit + 2*cell, Ratio: 1}
	camera := scene.LookAt(box.Middle(), cell, screen)
	return camera, scene.View{Cell: camera.CellSize()}
}

func (x *Export) still() (s scene.Scene, view scene.View, caption string) {
	camera, view := x.framing(pngSide)
	s, caption = x.film.Draw(x.film.Now, camera)
	return picture.Captioned(s, view, caption), view, caption
}

func (x *Export) filmOptions() []*ui.Node {
	if x.film.Draw == nil {
		x.film = x.MakeFilm()
	}
	ready := x.film.Draw != nil
	return []*ui.Node{
		x.option("export.png", "export.png.onScreen", ready, func() {
			s, view, _ := x.still()
			x.Files.SavePNG(x.name()+".png", s, fileCamera(s, view), x.Downloaded)
		}),
		x.option("export.svg", "export.svg.about", ready, func() {
			x.Files.SaveText(x.name()+".svg", "image/svg+xml", picture.SVGFile(x.still()), x.Downloaded)
		}),
		ui.If(!ready || x.film.Last > 0, x.option("export.gif", "export.gif.about", ready, x.animate)),
	}
}

func (x *Export) animate() {
	film := x.film
	a := &animation{total: min(film.Last-film.First+1, mostFrames)}
	x.animation = a
	camera, view := x.framing(gifSide)
	// A GIF counts time in hundredths of a second.
	each := min((gifTime-lastFrame)/max(a.total-1, 1), slowestFrame) / 10 * 10
	last, longest := film.Draw(film.Last, camera)
	frameCamera := fileCamera(picture.Captioned(last, view, longest+"   "), view)
	frameCamera = scene.LookAt(frameCamera.InScene(frameCamera.Screen.Middle()), view.Cell,
		scene.Screen{Width: frameCamera.Screen.Width, Height: frameCamera.Screen.Height, Ratio: 1})

	var next browser.Done
	next = func(_ []byte, ok bool) {
		switch {
		case a.stopped || !x.Overlay.Shows(x.dialog):
		case !ok || a.made == a.total:
			x.animation = nil
			x.Downloaded(nil, ok)
			if ok {
				x.Files.SaveGIF(x.name()+".gif", x.Downloaded)
			}
		default:
			s, caption := film.Draw(film.First+(film.Last-film.First)*a.made/max(a.total-1, 1), camera)
			frame := browser.Frame{
				Scene: picture.Captioned(s, view, caption), Camera: frameCamera, First: a.made == 0, Time: each,
			}
			a.made++
			if a.made == a.total {
				frame.Time = lastFrame
			}
			x.Files.AddFrame(frame, next)
		}
	}
	next(nil, true)
}

func (x *Export) progress() *ui.Node {
	a := x.animation
	cancel := func() { a.stopped, x.animation = true, nil }
	return ui.El("div.stack",
		ui.El("label.field", text.Say("export.gif.making"), ui.El("progress", ui.Attr("max", a.total), ui.Attr("value", a.made))),
		ui.El("div.row.end", widget.Outlined("common.cancel", cancel)))
}
