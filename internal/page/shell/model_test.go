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
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
)

var keys = strings.Fields("ArrowUp ArrowDown ArrowLeft ArrowRight End Enter Escape Backspace z z y d b h A B C 5 $ . , > < ] /")

const modelWalks, modelSteps = 16, 250

// The games that visitors are sent, each with its first row and its answer.
var games = []struct{ input, mark, answer string }{
	{"*************************\n#9999999999999999999998$*\n*************************", "*************************", "197 days"},
	{"1 40\nJ......................................Z\n1\nJZ", "J......................................Z", "39 steps"},
}

// A model is a visitor who uses whatever is in reach at random, and knows what the page owes them.
type model struct {
	*rand.Rand
	t       *testing.T
	browser *pagetest.Browser
	tabs    []*pagetest.Tab
	links   []string
	trail   []string

	made     map[string]string // for each place, the work that was left there
	editedOn map[string]bool   // puzzles that their owner has opened and changed
	deleted  map[string]bool
	unlocked map[string]bool // the marks of the games that are over
	counts   map[string]int
}

func pick[T any](m *model, from ...T) T { return from[m.IntN(len(from))] }

func (m *model) did(what string) {
	m.trail = append(m.trail, what)
	m.counts[strings.Fields(what)[0]]++
}

func (m *model) fail(format string, args ...any) {
	m.t.Helper()
	m.t.Fatalf("%s after %q", fmt.Sprintf(format, args...), m.trail[max(len(m.trail)-12, 0):])
}

func (m *model) useControl(v *pagetest.Tab) {
	var acts []func()
	pagetest.Walk(v.InReach(), func(n *ui.Node) {
		for _, h := range n.Handlers {
			if h.Type == "click" || h.Type == "input" || h.Type == "submit" {
				acts = append(acts, func() { m.use(v, n, h) })
			}
		}
	})
	pick(m, acts...)()
}

func (m *model) use(v *pagetest.Tab, n *ui.Node, h ui.Handler) {
	label, _ := n.Attr("aria-label")
	name := cmp.Or(label, pagetest.TextOf(n))
	e := ui.Event{Value: pick(m, "", "1", "3", "4", "7", "AB", "DAD", "2 AB CD 2 AB DC", "***\nA$*\n***\n\n**#**\n*.2$*\n*****\n\n--")}
	if n.Tag == "select" {
		e.Value, _ = pick(m, n.Children...).Attr("value")
	}
	m.did("control " + name)
	if name == "Give up" || name == "Show the best" {
		m.unlocked[v.App.Place().Puzzle().Grid()[0]] = true
	}
	before, listed := m.browser.Puzzles(), v.App.Store.List(store.Puzzles)
	v.Do(h.Do, &e)
	if strings.HasPrefix(name, "Delete") {
		v.Settle()
		after := m.browser.Puzzles()
		for key := range before {
			m.deleted[key] = m.deleted[key] || after[key].Kind == ""
		}
		for _, d := range listed { // a full database takes the deletion only later
			m.deleted[d.Sum] = m.deleted[d.Sum] || v.App.Store.Get(d.ID).Deleted
		}
	}
}

func (m *model) useBoard(v *pagetest.Tab) {
	if m.IntN(2) == 0 {
		key := pick(m, keys...)
		m.did("key " + key)
		v.Key(ui.Event{Key: key, Shift: m.IntN(4) == 0, Command: key == "z" || key == "y"})
		return
	}
	event, g := pick(m, "pointerdown", "pointerdown", "pointermove", "pointerup", "pointerup"), v.App.Place().Puzzle().Grid()
	m.did("pointer " + event)
	v.Point(event, pagetest.MainButton, m.IntN(g.Rows()+2), m.IntN(g.Cols()+2))
}

func (m *model) useBrowser(v *pagetest.Tab) {
	switch what := pick(m, "back", "back", "forward", "reload", "link", "link", "tab", "storage", "crash"); {
	case what == "back", what == "forward":
		m.did(what)
		v.Go(map[string]int{"back": -1, "forward": 1}[what])
	case what == "reload":
		m.did(what)
		m.reload(v)
	case what == "link":
		m.did(what)
		v.Follow(pick(m, m.links...))
	case what == "tab" && len(m.tabs) < 3:
		m.did(what)
		m.tabs = append(m.tabs, m.browser.Open(pick(m, append(m.links, pagetest.Site, pagetest.Site)...)))
		m.noteWork(m.tabs[len(m.tabs)-1].App.Place())
	case what == "storage":
		m.browser.Full = m.IntN(3) == 0
		m.did(fmt.Sprint("storage full: ", m.browser.Full))
	case what == "crash":
		m.did(what)
		v.Crash()
		m.reload(v)
	}
}

func (m *model) reload(v *pagetest.Tab) {
	v.Settle()
	before := v.App.Place()
	_, refused := strings.CutSuffix(v.URL(), cutMark)
	v.Reload()
	if after := v.App.Place(); !refused && (after.Puzzle().JudgeInput() != before.Puzzle().JudgeInput() ||
		after.QuestionKey() != before.QuestionKey() || after.Mode != before.Mode || after.CanUndo() != before.CanUndo()) {
		m.fail("a reload gave %v for %v", after, before)
	}
}

func (m *model) step() {
	v := pick(m, m.tabs...)
	v.Hold = m.IntN(3) == 0
	before := v.App.Place()
	onBoard := pagetest.Search(v.InReach(), func(n *ui.Node) bool { return pagetest.Has(n, "id", board.BoardID) }) != nil
	switch roll := m.IntN(20); {
	case roll < 3:
		m.useBrowser(v)
	case roll < 11 && onBoard:
		m.useBoard(v)
	case v.App.Moving() && roll < 13:
		v.App.Tick(500)
	default:
		m.useControl(v)
	}
	m.checkView(v)
	m.noteWork(before)
	m.noteWork(v.App.Place())
	v.Hold = false
	if m.IntN(3) > 0 {
		v.Settle()
		m.noteWork(v.App.Place())
		m.checkView(v)
		m.checkWork()
	}
}

func (m *model) noteWork(p *place.Place) {
	switch {
	case p.Sort != place.Work:
		m.counts[string(p.Sort)]++
	case p.Untouched():
		delete(m.made, p.ID)
	default:
		now := p.Fingerprint()
		if before := cmp.Or(m.made[p.ID], p.Opened); before != now {
			m.editedOn[before], m.made[p.ID] = true, now
		}
	}
}

// checkWork wants the last state of every place in the database, or else offered as a file under a sign.
func (m *model) checkWork() {
	kept := m.browser.Puzzles()
	rescue := pagetest.Visit(m.t)
	for _, v := range m.tabs {
		if sign := pagetest.Search(v.App.View(), func(n *ui.Node) bool {
			return n.Tag == "button" && pagetest.TextOf(n) == "Save it as a file"
		}); sign != nil {
			v.Do(sign.Handlers[0].Do, &ui.Event{})
			rescue.Restore(v.Saved["hopblast-my-work.txt"])
			m.counts["rescue"]++
		}
	}
	maps.Copy(kept, rescue.Puzzles())
	for id, work := range m.made {
		onShow := slices.ContainsFunc(m.tabs, func(v *pagetest.Tab) bool { return v.App.Place().ID == id && v.App.Place().MadeHere() })
		if _, found := kept[work]; !found && !m.deleted[work] && (onShow || !m.editedOn[work]) {
			m.fail("the work %v is lost", work)
		}
		m.counts["kept"]++
	}
}

func (m *model) checkView(v *pagetest.Tab) {
	session, posts := v.Session(), v.Posts()
	page := v.App.View()
	v.App.Scene()
	if !maps.Equal(session, v.Session()) || posts != v.Posts() || page.String() != v.App.View().String() {
		m.fail("drawing the page changed it")
	}
	said := pagetest.TextOf(page)
	for _, game := range games {
		onShow := v.App.Place().Puzzle().Grid()[0] == game.mark
		m.unlocked[game.mark] = m.unlocked[game.mark] || onShow &&
			(strings.Contains(said, "Nobody can do better") || strings.Contains(said, "It can be done in"))
		if onShow && !m.unlocked[game.mark] && strings.Contains(said, game.answer) {
			m.fail("the answer of a game shows")
		}
	}
}

const cutMark = "AAAA"

func TestRandomUseLosesNoWorkAndShowsNoGamesAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	teacher := pagetest.Visit(t)
	links := []string{
		teacher.ShareLink(), pagetest.Site + "#v1." + cutMark, pagetest.Site + "#lesson=island-1-greedy&step=2",
		pagetest.Site + "#lesson=boggle-1-greedy", pagetest.Site + "#puzzles=island&level=4",
	}
	for _, game := range games {
		teacher.Import(game.input)
		teacher.Press("Build")
		teacher.Sees(game.answer)
		teacher.Press("Play")
		links = append(links, teacher.ShareLink())
	}
	counts := map[string]int{}
	for seed := range uint64(modelWalks) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			b := pagetest.NewBrowser(t)
			m := &model{
				Rand: rand.New(rand.NewPCG(seed, 0)), t: t, browser: b,
				tabs: []*pagetest.Tab{b.Open(pagetest.Site)}, links: slices.Clip(links),
				made: map[string]string{}, editedOn: map[string]bool{},
				deleted: map[string]bool{}, unlocked: map[string]bool{}, counts: counts,
			}
			for range modelSteps {
				m.step()
			}
		})
	}
	for _, what := range strings.Fields("back forward reload link tab storage crash game lesson rescue kept") {
		if counts[what] < 10 {
			t.Errorf("the walks met %q only %d times", what, counts[what])
		}
	}
}
