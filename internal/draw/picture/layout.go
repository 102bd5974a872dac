package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
)

// A layout finds room for arrows and badges on a board of letters.
//
// Every tile has a disc about its letter that nothing may touch. Of the places that leave all discs clear,
// each thing takes the one that covers least of what is already there.
type layout struct {
	view   scene.View
	frame  scene.Rect           // what strays outside may be cut off
	letter float64              // the radius of the discs
	width  float64              // of an arrow
	taken  map[grid.Cell][]spot // by the tiles that they come near; nil if there is too much to keep apart
}

// A spot is a round area that is in use. The weight says how bad it is to cover it.
type spot struct {
	at             scene.Point
	radius, weight float64
}

const (
	stride        = 8   // between the points of a course that are looked at
	casing        = 1.7 // the width of an arrow with its casing, in widths of the arrow
	largestBadge  = 24  // as a radius
	mostUntangled = 300 // steps; longer paths would take too long
)

func newLayout(view scene.View, path, rival []grid.Cell) *layout {
	l := &layout{
		view: view, frame: scene.Enclosing(slices.Concat(path, rival)...).Grown(-6),
		letter: letterRadius(view), width: min(view.AtLeast(5, 2.4), 9),
	}
	if distance(path)+distance(rival) <= mostUntangled {
		l.taken = map[grid.Cell][]spot{}
	}
	for _, cell := range path { // an arrow that grazes one of these seems to stop there
		l.take(spot{scene.Centre(cell), 42, 0.25})
	}
	return l
}

func distance(path []grid.Cell) (total int) {
	for i := 1; i < len(path); i++ {
		total += puzzle.Jump(path[i-1], path[i])
	}
	return total
}

// room is the distance to the nearest letter's disc.
func (l *layout) room(p scene.Point) float64 {
	return p.Minus(scene.Centre(scene.CellAt(p))).Length() - l.letter
}

// crowding measures how much a disc would cover, and how far it strays.
func (l *layout) crowding(p scene.Point, radius float64) float64 {
	total := max(l.frame.X-p.X, p.X-l.frame.Right(), l.frame.Y-p.Y, p.Y-l.frame.Bottom(), 0)
	for _, s := range l.taken[scene.CellAt(p)] {
		if step, reach := s.at.Minus(p), s.radius+radius; step.X*step.X+step.Y*step.Y < reach*reach {
			total += s.weight * (reach - step.Length())
		}
	}
	return total
}

func (l *layout) take(s spot) {
	if l.taken == nil {
		return
	}
	reach := scene.Pt(1, 1).Times(s.radius + largestBadge)
	first, last := scene.CellAt(s.at.Minus(reach)), scene.CellAt(s.at.Plus(reach))
	for _, cell := range (scene.Window{Top: first.Row, Left: first.Col, Bottom: last.Row + 1, Right: last.Col + 1}).Cells() {
		l.taken[cell] = append(l.taken[cell], s)
	}
}

// An arrow is a course, with a head on its end.
type arrow struct {
	course
	neck  course // up to the head
	wings [2]scene.Point
}

func (l *layout) arrow(c course) arrow {
	length := c.length()
	neck := c.upTo(max(length-2.7*l.width, 0))
	wing := c.end().Minus(neck.end()).Turned().Times(0.55)
	return arrow{c, neck, [2]scene.Point{neck.end().Plus(wing), neck.end().Minus(wing)}}
}

// arrows lays first the jumps with the least leeway. A jump that cannot be seen gets no course.
func (l *layout) arrows(path []grid.Cell) []arrow {
	arrows := make([]arrow, max(len(path)-1, 0))
	var order []int
	for i := range arrows {
		if path[i] != path[i+1] && (l.taken != nil || l.sees(path[i], path[i+1])) {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(leeway(path[i], path[i+1]), leeway(path[j], path[j+1])) })
	for _, i := range order {
		arrows[i] = l.route(path[i], path[i+1])
		for p := range arrows[i].points(stride) {
			l.take(spot{p, 6, 0.6})
		}
		l.take(spot{arrows[i].neck.end(), 2 * l.width, 2})
		l.take(spot{arrows[i].course[0], 2 * l.width, 1})
	}
	return arrows
}

// leeway is least for a short jump. One straight over a tile has more, since it must bend anyway and may do so to either side.
func leeway(from, to grid.Cell) int {
	steps, rows, cols := puzzle.Jump(from, to), to.Row-from.Row, to.Col-from.Col
	if steps > 1 && rows%steps == 0 && cols%steps == 0 {
		return 2*steps + 1
	}
	return 2 * steps
}

func (l *layout) sees(from, to grid.Cell) bool {
	w := l.view.Window
	return max(from.Row, to.Row) >= w.Top-1 && min(from.Row, to.Row) <= w.Bottom &&
		max(from.Col, to.Col) >= w.Left-1 && min(from.Col, to.Col) <= w.Right
}

func (l *layout) route(from, to grid.Cell) (best arrow) {
	const slack = 0.3 // how much nearer to a letter a course may come between two of its points
	margin, least := l.width*casing/2+slack, math.Inf(1)
	for _, s := range sketches(from, to) {
		cost := s.dislike
		if cost >= least {
			continue
		}
		a := l.arrow(s.course().between(scene.Centre(from), scene.Centre(to), l.letter+margin+slack))
		if min(l.room(a.wings[0]), l.room(a.wings[1])) < l.width/2 {
			continue
		}
		for p := range a.points(stride) {
			cost += l.crowding(p, 6)
			if l.room(p) < margin || cost >= least {
				cost = least
				break
			}
		}
		if cost < least {
			best, least = a, cost
		}
	}
	return best
}

// place takes the best of the places for a lozenge, the earlier ones being preferred. It needs one that covers no letter.
func (l *layout) place(places []scene.Point, width, height float64) (best scene.Point) {
	radius, toEnd := height/2, scene.Pt((width-height)/2, 0)
	least := math.Inf(1)
	for i, at := range places {
		cost := 3 * float64(i)
		nearest := at // the point of the lozenge's spine that is nearest to a letter
		nearest.X = min(max(scene.Centre(scene.CellAt(at)).X, at.X-toEnd.X), at.X+toEnd.X)
		if cost >= least || l.room(nearest) < radius {
			continue
		}
		cost += l.crowding(at.Minus(toEnd), radius) + l.crowding(at.Plus(toEnd), radius)
		if cost < least {
			best, least = at, cost
		}
	}
	l.take(spot{best.Minus(toEnd), radius + 2, 6})
	l.take(spot{best.Plus(toEnd), radius + 2, 6})
	return best
}

// onTile finds room for a disc in a corner of a tile.
func (l *layout) onTile(cell grid.Cell, radius float64) scene.Point {
	var places []scene.Point
	for _, way := range []scene.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		places = append(places, scene.Centre(cell).Plus(way.Sized(max(l.letter+radius+1, 42))))
	}
	return l.place(places, 2*radius, 2*radius)
}

// onArrow finds room for a lozenge near the middle of an arrow. If it has none, there is always some where four tiles meet.
func (l *layout) onArrow(a arrow, width, height float64) scene.Point {
	const tries = 25
	length := a.length()
	var places []scene.Point
	for i := range tries {
		off := float64((i+1)/2*(i%2*2-1)) * min(length/(tries+6), stride)
		places = append(places, a.upTo(length/2+off).end())
	}
	for _, p := range places[:tries] { // beside the arrow, but touching it
		places = append(places, p.Plus(p.Minus(scene.Centre(scene.CellAt(p))).Sized(height/3)))
	}
	for _, p := range places[:tries] {
		places = append(places, scene.Corner(scene.CellAt(p.Plus(scene.Pt(scene.Unit/2, scene.Unit/2)))))
	}
	return l.place(places, width, height)
}
