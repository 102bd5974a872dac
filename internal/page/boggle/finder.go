package boggle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/words"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"

	solver "github.com/hopblast/hopblast/solver/boggle"
)

// A finder lists the dictionary words on a board, and keeps the list up to date while it is open.
type finder struct {
	kind.Needs
	open    bool
	list    []byte // nil until it has loaded
	rules   words.Rules
	hasQ    bool // the board has
	pager   widget.Pager
	pointed *words.Match

	asked wordsOrder
	found [solver.MaxWord + 1][]words.Match // by length, so that a new batch needs little sorting
	count int
	done  bool
}

func (f *finder) start() {
	f.Remember(place.SettingPrefix+"finder", &f.open)
	f.Remember(place.SettingPrefix+"finder/extra", &f.rules.Extra)
	f.Remember(place.SettingPrefix+"finder/qu", &f.rules.Qu)
	f.load()
}

func (f *finder) toggle() {
	f.open, f.asked, f.pointed = !f.open, wordsOrder{}, nil
	f.Jobs.Stop(jobs.Extra)
	f.load()
}

func (f *finder) load() {
	if !f.open || f.list != nil {
		return
	}
	f.Files.Fetch("words.txt", func(list []byte, ok bool) {
		f.list = list
		if !ok {
			f.open = false
			f.Notices.OfferRetry(text.Say("boggle.finder.failed"), f.toggle)
		}
	})
}

func (f *finder) follow(board puzzle.Grid) {
	if !f.open || f.list == nil || board.Equal(f.asked.Board) && f.rules == f.asked.Rules {
		return
	}
	clear(f.found[:])
	f.hasQ = slices.ContainsFunc(board, func(row string) bool { return strings.Contains(row, "Q") })
	f.asked = wordsOrder{board, f.list, f.rules}
	f.count, f.done = 0, false
	f.pointed, f.pager = nil, widget.Pager{}
	findingWords.Ask(f.Jobs, jobs.Extra, f.asked, func(batch foundWords) {
		for _, m := range batch.Matches {
			same := f.found[len(m.Word)]
			at, _ := slices.BinarySearchFunc(same, m.Word, func(m words.Match, word string) int { return strings.Compare(m.Word, word) })
			f.found[len(m.Word)] = slices.Insert(same, at, m)
		}
		f.count, f.done = f.count+len(batch.Matches), batch.Done
	})
}

// match counts from the longest word.
func (f *finder) match(i int) words.Match {
	length := solver.MaxWord
	for ; i >= len(f.found[length]); length-- {
		i -= len(f.found[length])
	}
	return f.found[length][i]
}

// tilesOf spells a word as the board does, where QUIT may be QIT.
func tilesOf(board puzzle.Grid, m words.Match) string {
	var letters []byte
	for _, cell := range m.Path {
		letters = append(letters, board.At(cell))
	}
	return string(letters)
}

func (f *finder) quChoice() *ui.Node {
	note := text.Say("boggle.finder.quOff")
	if f.rules.Qu {
		note = text.Say("boggle.finder.quOn")
	}
	box := ui.El("input", ui.Attr("type", "checkbox"), ui.Flag("checked", f.rules.Qu), ui.OnClick(func() { f.rules.Qu = !f.rules.Qu }))
	return ui.El("div", ui.El("label.tick", box, text.Say("boggle.finder.qu")), ui.El("p.quiet", note))
}

func (f *finder) view(keep func(word string)) *ui.Node {
	opener := widget.Button(".outlined.live", f.toggle, text.Say("boggle.finder"), ui.Attr("aria-expanded", f.open))
	if !f.open {
		return ui.El("section.stack", opener)
	}
	total := text.Say("boggle.finder.searching")
	if f.done {
		total = text.Say("boggle.finder.total", "count", f.count)
	}
	return ui.El("section.stack", opener,
		ui.If(text.Language() != text.English, ui.El("p.quiet", text.Say("boggle.finder.english"))),
		widget.Segments(text.Say("boggle.finder.extra"), []string{"0", "1", "2", "3", "4"}, &f.rules.Extra),
		ui.If(f.hasQ, f.quChoice()),
		widget.Status(total),
		f.pager.View(f.count, func(i int) *ui.Node {
			m, board := f.match(i), f.asked.Board
			leave := func(*ui.Event) { f.pointed = nil }
			// Only a pointer that moves points at a word. One that rests is soon over another, as the page changes under it.
			point := func(e *ui.Event) {
				if board.Equal(f.asked.Board) { // a row outlasts its board until the next picture, and its path holds on no other
					f.pointed, e.Handled = &m, f.pointed == nil || f.pointed.Word != m.Word
				}
			}
			pointed := f.pointed != nil && f.pointed.Word == m.Word
			return ui.El("li", widget.Choice(m.Word, strconv.Itoa(m.Distance), pointed, func() { keep(tilesOf(board, m)) },
				widget.Once, ui.On("pointermove", point), ui.On("focusin", point), ui.On("pointerout", leave), ui.On("focusout", leave)))
		}))
}
