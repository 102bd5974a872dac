package watch

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/gallery"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

type challenge struct {
	Method string
	Seed   int
}

var breaking = jobs.Define("break", func(in challenge, job jobs.Job[puzzle.Puzzle]) {
	method, _ := methods.ByID(in.Method)
	if p, found := kind.Of(method.Kind).Replays.Break(method, in.Seed, job.Pause); found {
		job.Reply(p)
	}
})

// breakIt offers a small puzzle on which a wrong method fails, a new one each time.
func (m *Mode) breakIt(method methods.Method) {
	origin := place.Origin{Text: text.Say(m.kind.Broken), Trial: true}
	breaking.Ask(m.jobs, jobs.Maker, challenge{method.ID, gallery.FreshSeed(m.gallery.Clock)}, m.gallery.OfferLater(origin))
}
