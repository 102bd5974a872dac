package place

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/store"
)

const (
	trailKey    = "places"
	placePrefix = "place/"

	mostInMemory = 30
	mostOnTrail  = 200
)

// A Trail is the places that a tab has shown, the latest first. The latest few are in memory, and all have snapshots
// for as long as there is room. Work is never only here: the store has it too.
type Trail struct {
	session browser.Store
	stops   []Stop
}

// A Stop is what can be known of a place without opening it.
type Stop struct {
	ID     string
	Sort   Sort
	Kind   puzzle.Kind
	Closed bool // a lesson that the reader has left, so that no tab leads back to it

	address string // its checksum
	place   *Place // nil unless it is in memory
}

func (s Stop) At(address Address) bool { return s.address == store.Sum(string(address)) }

// OpenTrail returns the trail as it was before a reload.
func OpenTrail(session browser.Store) *Trail {
	t := &Trail{session: session}
	for line := range strings.Lines(session.Get(trailKey)) {
		if f := strings.Fields(line); len(f) >= 5 {
			t.stops = append(t.stops, Stop{ID: f[0], Sort: Sort(f[1]), Kind: puzzle.Kind(f[2]), Closed: f[3] == "true", address: f[4]})
		}
	}
	return t
}

// Latest returns the ID of the latest place that suits, or "".
func (t *Trail) Latest(suits func(Stop) bool) string {
	if at := slices.IndexFunc(t.stops, suits); at >= 0 {
		return t.stops[at].ID
	}
	return ""
}

// Has reports whether a place can still be returned to.
func (t *Trail) Has(id string) bool { return t.Latest(func(s Stop) bool { return s.ID == id }) != "" }

// InMemory returns the places that need no snapshot to be shown, the latest first.
func (t *Trail) InMemory() (places []*Place) {
	for _, s := range t.stops {
		if s.place != nil {
			places = append(places, s.place)
		}
	}
	return places
}

// Snapshot returns what was last written of a place.
func (t *Trail) Snapshot(id string) (s Snapshot, found bool) {
	return parseSnapshot(t.session.Get(placePrefix + id))
}

// Add makes a place the latest.
func (t *Trail) Add(p *Place) {
	t.stops = slices.DeleteFunc(t.stops, func(s Stop) bool { return s.ID == p.ID })
	latest := Stop{ID: p.ID, Sort: p.Sort, Kind: p.Puzzle().Kind, address: store.Sum(string(p.Address)), place: p}
	t.stops = slices.Insert(t.stops, 0, latest)
	if len(t.stops) > mostInMemory {
		t.stops[mostInMemory].place = nil
	}
	if len(t.stops) > mostOnTrail {
		t.session.Delete(placePrefix + t.stops[mostOnTrail].ID)
		t.stops = t.stops[:mostOnTrail]
	}
}

// CloseLessons marks every lesson as closed, until it is shown again.
func (t *Trail) CloseLessons() {
	for i, s := range t.stops {
		t.stops[i].Closed = s.Sort == Lesson
	}
}

// Leave writes a place that is no longer on show, and lets go of the parts that showed it.
func (t *Trail) Leave(p *Place) {
	p.notes = p.untied()
	t.Write(p)
}

// Write stores the trail and a place's snapshot. To make room it drops the oldest snapshots, but not for one that could never fit.
func (t *Trail) Write(p *Place) {
	const largest = 2_500_000
	var lines strings.Builder
	for _, s := range t.stops {
		lines.WriteString(strings.Join([]string{s.ID, string(s.Sort), string(s.Kind), strconv.FormatBool(s.Closed), s.address}, " ") + "\n")
	}
	snapshot := store.Encode(p.snapshot())
	t.session.Delete(placePrefix + p.ID) // an outdated snapshot is worse than none
	for oldest := len(t.stops) - 1; oldest >= 0; oldest-- {
		if t.session.Set(trailKey, lines.String()) && (len(snapshot) > largest || t.session.Set(placePrefix+p.ID, snapshot)) {
			return
		}
		t.session.Delete(placePrefix + t.stops[oldest].ID)
	}
}
