package friend

import (
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
)

type Tools struct{ *page.Tab }

// Leads reports whether an address is that of a challenge or its reply. A frame has neither, since it has nowhere to go on to.
func (t Tools) Leads(address place.Address) bool {
	_, found := packed(address)
	return found && !t.Embedded
}

// Open gives a place for a challenge, with its game as it was left, or nil once it has said why not.
func (t Tools) Open(address place.Address, done func(*place.Place)) {
	d, err := duelAt(address)
	if err != nil {
		t.Overlay.Warn(refusal(err))
		done(nil)
		return
	}
	if d.replied() { // it shows the path to beat
		remember(t.Tab, d.asSent().id(), func(_ *memory, e *entry) { e.Game.SeenBest = true })
		NoteHelp(t.Tab, d.puzzle.Fingerprint())
	}
	done(place.NewChallenge(d.puzzle, d.address(), recall(t.Tab).entry(d.id()).Game))
}

// A Match is a challenge as the friend plays it, or as anybody sees it once there is a reply.
type Match struct {
	*page.Tab
	duel
	kind    *kind.Kind
	key     string // of its entry in the memory
	visitor int    // whose try is the visitor's: challenger, replier or neither

	followed bool
	saved    game.Saved // as last followed
}

const challenger, replier, neither = 0, 1, -1

// Match returns what follows the game in a place that [Tools.Open] gave.
func (t Tools) Match(p *place.Place) page.Challenge {
	d, err := duelAt(p.Address)
	if err != nil {
		return nil
	}
	m := &Match{Tab: t.Tab, duel: d, kind: kind.Of(d.puzzle.Kind), key: d.id(), visitor: neither}
	if known := recall(t.Tab); !d.replied() || known.entry(m.key).Sent {
		m.visitor = replier
	} else if known.entry(d.asSent().id()).Sent {
		m.visitor = challenger
	}
	return m
}

// ToBeat is the challenger's game.
func (m *Match) ToBeat() game.Game { return m.tries[challenger].Game }

// Reply is the friend's game, if the link has it. Then there is nothing left to play.
func (m *Match) Reply() (g game.Game, replied bool) {
	return m.tries[len(m.tries)-1].Game, m.replied()
}

// SendBack sends the friend's finished game.
func (m *Match) SendBack(mine Try) {
	(&sender{Tab: m.Tab, duel: duel{m.puzzle, []Try{m.tries[challenger], mine}}}).open("friend.sendBack")
}

func (m *Match) Title() string { return text.Say("friend.title") }

// Nudge has the rule too, since the friend may never have seen the puzzle.
func (m *Match) Nudge() string {
	if m.replied() {
		return ""
	}
	dare := text.Say("friend.dare", "name", m.nameOf(m.tries, challenger), "score", score(m.kind, m.tries[challenger]))
	return text.Sentences(dare, text.Say(m.kind.Rule))
}

// Follow stores a game only when it changes here, so a tab that merely shows an older one writes over nothing.
func (m *Match) Follow(saved game.Saved, _ game.Game, _ *game.Result) {
	const longestKept = 20_000 // bytes of moves; the tab still has the rest
	changed := m.followed && saved != m.saved
	m.followed, m.saved = true, saved
	if !changed || m.replied() {
		return
	}
	if len(saved.Moves) > longestKept {
		saved.Moves = ""
	}
	remember(m.Tab, m.key, func(_ *memory, e *entry) {
		saved.SeenBest = saved.SeenBest || saved.Helped || e.Game.SeenBest
		e.Game = saved
	})
}

// SeenBest counts any help, in any try or tab. Or hints could show the way, for a second try to pass off as its own.
func (m *Match) SeenBest() bool {
	return m.saved.Helped || recall(m.Tab).entry(m.key).Game.SeenBest
}

func (*Match) Remark() string { return "" }

func (*Match) Share(game.Result) func() { return nil }

// Next goes to today's puzzle.
func (m *Match) Next() { m.Visit(m.addressOf(place.Puzzles).With(place.DayPart, "today")) }

func (m *Match) MakeOne() { m.Visit(m.addressOf(place.Make)) }

func (m *Match) Leave() { m.Visit(m.addressOf(place.Puzzles)) }

func (m *Match) addressOf(screen string) place.Address {
	return place.NewAddress(screen, string(m.kind.ID))
}
