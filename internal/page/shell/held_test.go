package shell_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

// The page is drawn once a frame, and later if it waits for an answer. Until then input goes to the handlers of the old picture.

// A control is the handlers of one event, from its element outwards.
type control []ui.Handler

// controlsOf lists by their names all the presses and choices in reach, but for those that share a name.
func controlsOf(v *pagetest.Tab) map[string]control {
	all, shared := map[string]control{}, map[string]bool{}
	var collect func(n *ui.Node, list string, around control)
	collect = func(n *ui.Node, list string, around control) {
		if _, hidden := n.Attr("hidden"); hidden {
			return
		}
		label, _ := n.Attr("aria-label")
		around = slices.Concat(n.Handlers, around)
		var c control
		for _, h := range around {
			if value, _ := n.Attr("value"); n.Tag == "option" && h.Type == "input" {
				c = append(c, ui.Handler{Do: func(*ui.Event) { h.Do(&ui.Event{Value: value}) }})
			} else if n.Tag == "button" && (h.Type == "click" || h.Type == "submit" && n.Handlers == nil) {
				c = append(c, h)
			}
		}
		if c != nil {
			name := cmp.Or(label, pagetest.TextOf(n))
			if n.Tag == "option" {
				name = list + ": " + name
			}
			all[name], shared[name] = c, all[name] != nil
		}
		for _, child := range n.Children {
			collect(child, label, around)
		}
	}
	collect(v.InReach(), "", nil)
	maps.DeleteFunc(all, func(name string, _ control) bool { return shared[name] })
	return all
}

func (c control) use(v *pagetest.Tab) {
	v.Do(func(e *ui.Event) {
		for _, h := range c {
			h.Do(e)
		}
	}, &ui.Event{})
}

// twins do the same things, two at a time. Only the slow one gets a new picture between the two.
type twins struct {
	t           *testing.T
	quick, slow *pagetest.Tab
}

const threeMaps = "*****\nA19$*\n*****\n\n***\nB$*\n***\n\n****\n#2$*\n****\n\n--"

var starts = map[string]func(*pagetest.Tab){
	"words":    func(*pagetest.Tab) {},
	"long":     func(v *pagetest.Tab) { v.Import("2 AB CD 250 " + strings.Repeat("AB ", 250)) },
	"maps":     func(v *pagetest.Tab) { v.Import(threeMaps) },
	"level":    func(v *pagetest.Tab) { v.Follow(pagetest.Site + "#puzzles=island&level=4") },
	"lesson":   func(v *pagetest.Tab) { v.Follow(pagetest.Site + "#lesson=island-1-greedy&step=2") },
	"homework": func(v *pagetest.Tab) { v.Follow(pagetest.Site + "#homework") },
}

func newTwins(t *testing.T, start string, first ...string) twins {
	w := twins{t, pagetest.Visit(t), pagetest.Visit(t)}
	for _, v := range []*pagetest.Tab{w.quick, w.slow} {
		starts[start](v)
		for _, name := range first {
			find(t, controlsOf(v), name).use(v)
		}
	}
	return w
}

// find takes a control's name, or how that begins.
func find(t *testing.T, controls map[string]control, name string) control {
	t.Helper()
	names := slices.Sorted(maps.Keys(controls))
	at := slices.IndexFunc(names, func(each string) bool { return strings.HasPrefix(each, name) })
	if at < 0 {
		t.Fatalf("there is no %q among %q", name, names)
	}
	return controls[names[at]]
}

// pair takes two controls that are on show. Where the first takes the second away, both twins use the old one.
func (w twins) pair(first, second string, held bool) {
	w.t.Helper()
	for _, v := range []*pagetest.Tab{w.quick, w.slow} {
		old, generation, inDialog := controlsOf(v), v.App.Generation, v.App.Overlay.HasDialog()
		next := find(w.t, old, second)
		v.Hold = held
		find(w.t, old, first).use(v)
		if fresh := controlsOf(v)[second]; v == w.slow && fresh != nil && inDialog == v.App.Overlay.HasDialog() {
			next = fresh
		}
		if generation == v.App.Generation { // or the host draws before it looks for handlers
			next.use(v)
		}
		v.App.View()
		v.App.Scene()
		v.Hold = false
		v.Settle()
	}
	if w.quick.App.View().String() != w.slow.App.View().String() || w.quick.Clipboard != w.slow.Clipboard {
		w.t.Fatalf("%q and at once %q gave\n%s %s\nbut with a picture between them\n%s %s", first, second,
			pagetest.TextOf(w.quick.App.View()), w.quick.Clipboard, pagetest.TextOf(w.slow.App.View()), w.slow.Clipboard)
	}
}

func TestASecondInputBeforeTheNextPictureActsAsItWouldAfter(t *testing.T) {
	for _, steps := range [][]string{ // the last two are the pair
		{"maps", "Watch", "Method: Breadth-first search", "Compare: Depth-first search"},
		{"maps", "Watch", "Compare: Depth-first search", "Method: Breadth-first search"},
		{"maps", "Watch", "Method: A*", "Weight: × 2", "Estimate: Manhattan distance"},
		{"maps", "Watch", "Layers", "Layers"},
		{"maps", "Watch", "Next", "Next"},
		{"maps", "Share", "Play", "Copy link"},
		{"maps", "Share", "Embed code", "Play", "Copy embed code"},
		{"long", "Later", "Later"},
		{"words", "Remove DEGRADED", "Remove GRADED"},
		{"words", "Remove GRADED", "HELLO impossible: no H, L or O"},
		{"words", "Find words on this board", "Find words on this board", "DEAF 3"},
	} {
		t.Run(strings.Join(steps, ", "), func(t *testing.T) {
			last := len(steps) - 1
			newTwins(t, steps[0], steps[1:last-1]...).pair(steps[last-1], steps[last], true)
		})
	}
}

func TestRandomInputsBeforeTheNextPictureActAsTheyWouldAfter(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	const walks, pairs = 4, 8
	for start := range starts {
		for seed := range uint64(walks) {
			t.Run(fmt.Sprint(start, " ", seed), func(t *testing.T) {
				random, w := rand.New(rand.NewPCG(seed, 0)), newTwins(t, start)
				for range pairs {
					controlsOf(w.slow) // a picture may read the clock, which moves it on
					names := slices.Sorted(maps.Keys(controlsOf(w.quick)))
					w.pair(names[random.IntN(len(names))], names[random.IntN(len(names))], random.IntN(2) == 0)
				}
			})
		}
	}
}

func TestABrushKeepsTheFormThatWasJustChosen(t *testing.T) {
	v := newTwins(t, "maps").quick
	old := controlsOf(v)
	old["Harder"].use(v)
	old["5Block"].use(v)
	v.Sees("6Block")
}

func TestTheBestShowsIfItIsAskedForAsTheGameEnds(t *testing.T) {
	v := newTwins(t, "maps", "Play").quick
	v.Drag(2, 1, 2, 2)
	v.Keys("b", "ArrowRight", "d")
	old := controlsOf(v)
	v.Keys("ArrowRight")
	old["Show the best"].use(v)
	v.Sees("The best, dashed, takes 1 day")
}

func TestTwoPuzzlesAreTakenOffHomeworkAtOnce(t *testing.T) {
	v := newTwins(t, "homework", "Chosen puzzles").quick
	cards := func() (all []control) {
		gallery := pagetest.Search(v.InReach(), func(n *ui.Node) bool { return pagetest.Has(n, "class", "gallery") })
		return ui.Each(gallery.Children[:2], func(item *ui.Node) control { return item.Children[0].Handlers })
	}
	for _, want := range []string{"2 chosen", "0 chosen"} {
		for _, card := range cards() {
			card.use(v)
		}
		v.Sees(want)
	}
}

func TestADialogThatHasClosedTakesNoSecondPress(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import(threeMaps)
	v.Press("Import")
	v.Fill("import-text", "***\nB$*\n***\n\n--")
	form := pagetest.Search(v.InReach(), func(n *ui.Node) bool { return n.Tag == "form" })
	v.Press("Close")
	e := ui.Event{}
	if v.Do(form.Handlers[0].Do, &e); !e.Handled {
		t.Error("the browser would send the form")
	}
	v.HasGrid("***** A19$* *****")
}

func TestANoticeActsOnceAndLeavesTheNextAlone(t *testing.T) {
	v, presses := pagetest.Visit(t), 0
	v.App.Overlay.Offer("The first", "Mend", func() { presses++ })
	old := controlsOf(v)
	v.App.Overlay.Warn("The second")
	for _, name := range []string{"Mend", "Mend", "Dismiss"} {
		find(t, old, name).use(v)
	}
	if v.Sees("The second"); presses != 1 {
		t.Errorf("it acted %d times", presses)
	}
}

func TestPointingAtAnOldPictureShowsNoOldPath(t *testing.T) {
	over := func(v *pagetest.Tab, eventType string) (last control) {
		pagetest.Walk(v.InReach(), func(n *ui.Node) {
			if at := slices.IndexFunc(n.Handlers, func(h ui.Handler) bool { return h.Type == eventType }); at >= 0 && n.Tag != "div" {
				last = n.Handlers[at : at+1]
			}
		})
		return last
	}
	v := pagetest.Visit(t)
	term := over(v, "pointerover")
	v.Fill("word", "AD")
	term.use(v)
	v.App.Scene()
	v.Sees("Shortest way to spell AD")

	v.Fill("word", "")
	v.Press("Find words on this board")
	found := over(v, "pointermove")
	v.Drag(1, 1)
	v.Type("ZZZZZZZZZZZZZZZZ")
	found.use(v)
	if !strings.EqualFold(v.Headline(), "impossible") {
		t.Errorf("a board of Zs has the answer %s", v.Headline())
	}
}
