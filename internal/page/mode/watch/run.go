package watch

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/trace"
)

// A run is one method, and what is known of it on the puzzle.
type run struct {
	picture.Search // its Player is nil until the worker has replied

	kind     *kind.Kind
	method   methods.Method
	frontier *replay.Frontier // nil for a method that has none
	stocked  bool             // some gate has sticks
	checked  bool
	truth    int // the exact answer, if it has a Fault
}

type recordOrder struct {
	Method string
	Puzzle puzzle.Puzzle
}

// A recordReply is first the recording and then, for a method that can be wrong, the true answer, which may take far longer.
type recordReply struct {
	Checked   bool
	Recording replay.Recording
	Best      methods.Outcome
	Overshoot replay.Overshoot
}

var recording = jobs.Define("record", func(in recordOrder, job jobs.Job[recordReply]) {
	method, _ := methods.ByID(in.Method)
	recorded := replay.Record(method, in.Puzzle, job.Pause)
	if !job.Pause() {
		return
	}
	job.Reply(recordReply{Recording: recorded})
	if !method.Wrong {
		return
	}
	checked, finished := recordReply{Checked: true, Best: methods.Best(in.Puzzle, job.Pause)}, true
	if g := in.Puzzle.Grid(); method.Guide.Tenths > 0 {
		checked.Overshoot, finished = replay.FindOvershoot(g, method.Guide.On(g), job.Pause)
	}
	if finished && !checked.Best.GaveUp {
		job.Reply(checked)
	}
})

// Record has the worker record a method, for another mode to show.
func Record(client *jobs.Client, lane jobs.Lane, method methods.Method, p puzzle.Puzzle, done func(*replay.Player)) {
	recording.Ask(client, lane, recordOrder{method.ID, p}, func(reply recordReply) {
		client.Stop(lane) // the true answer is not wanted
		done(replay.NewPlayer(method, p, reply.Recording))
	})
}

func (r *run) learn(p puzzle.Puzzle, reply recordReply) {
	r.checked = reply.Checked || !r.method.Wrong
	if reply.Checked {
		r.truth, r.Fault, r.Overshoot = reply.Best.Answer, replay.FindFault(r.Outcome, reply.Best), reply.Overshoot
		if r.Fault != nil {
			r.Best = replay.States(p, reply.Best.Path, reply.Best.Blasts)
		}
		return
	}
	r.load(p, reply.Recording)
}

func (r *run) load(p puzzle.Puzzle, recorded replay.Recording) {
	r.Player = replay.NewPlayer(r.method, p, recorded)
	if r.method.Frontier != methods.NoFrontier {
		r.frontier, r.stocked = replay.NewFrontier(r.method.Frontier, &r.Recording), replay.MostSticks(p.Grid()) > 0
		if r.Answer == methods.Impossible && !r.GaveUp {
			r.Reached = p.Grid().Reached()
		}
	}
}

func (r *run) name() string { return r.method.Title() }

func (r *run) headline() string {
	switch {
	case r.GaveUp:
		return text.Say("watch.gaveUp")
	case r.Answer == methods.Impossible:
		return prose.Impossible()
	}
	return r.kind.Amount(r.Answer)
}

// latest tells the latest step, if there is one, and gives its line of pseudocode.
func (r *run) latest() (sentence string, line kind.Line) {
	if r.Player == nil || r.At() == 0 {
		return "", line
	}
	return r.kind.Replays.Tell(r.Player, r.At())
}

func (r *run) work() string {
	if r.Player == nil {
		return ""
	}
	floods, cut, best := 0, "", ""
	if r.Len() > 0 && r.Step(1).Kind == trace.Flood {
		floods = r.Step(1).Cost
	}
	if r.CutShort() {
		cut = text.Say("watch.cutAfter", "kept", r.Len())
	}
	if found := r.LastFound(); found > 0 && r.UnderWay() {
		best = text.Say("watch.bestSoFar", "best", r.kind.Amount(r.Step(found).Cost))
	}
	return text.Sentences(text.Say("watch.work", "steps", r.Steps, "floods", floods), cut, best)
}

func (r *run) code() *ui.Node {
	var lines []*ui.Node
	_, lit := r.latest()
	for _, line := range r.kind.Replays.Code(r.method) {
		code := ui.El("code", strings.Repeat("  ", line.Depth)+text.Say(line.Text))
		lines = append(lines, ui.El("li", ui.When(line == lit, ui.Attr("aria-current", "step")), code))
	}
	return ui.El("ol.code", lines)
}
