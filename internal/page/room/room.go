// Package room is the door to a teacher's tools, which only the largest of the page's programs has.
package room

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/lessons"
	"github.com/hopblast/hopblast/internal/page/library"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/papers"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/play"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// HeadingID is that of a room's screen.
const HeadingID = "room-title"

// Needs are what a room is given.
type Needs struct {
	Jobs     *jobs.Client
	Files    browser.Files
	Keyboard browser.Keyboard
	Clock    browser.Clock
	Overlay  *overlay.Layer
	Kinds    []*kind.Kind
	Shelf    *shelf.Shelf
	OfTab    browser.Store
	Library  *library.Library
	Course   *lessons.Course
	// OnShow is the puzzle under the screen, and Uncover goes back to it.
	OnShow  func() puzzle.Puzzle
	Uncover func()
	Visit   func(place.Address)
	// Share opens that dialog for an address.
	Share func(exchange.Share)
	// ChooseLanguage is nil on a site that has only one.
	ChooseLanguage func()
}

// A Room has screens, and places that it leads the visitor through.
type Room interface {
	// Screen is told by wanted whether it is still on show.
	Screen(address place.Address, wanted func() bool) Screen
	// Open gives a fresh place for an address, or nil once it has said why not.
	Open(address place.Address, done func(*place.Place))
	// Reading is for such a place if it is a lesson's step, and Challenge if it is a game.
	Reading(p *place.Place) lessons.Reading
	Challenge(p *place.Place) play.Challenge
}

// A Screen takes the whole page.
type Screen interface {
	Follow()
	View() *ui.Node
}

// Heading is the top of a screen.
func (n Needs) Heading(title string, back func(), actions ...*ui.Node) *ui.Node {
	return ui.El("div.row.controls", widget.Button(".outlined", back, text.Say("common.back")),
		ui.El("h1#"+HeadingID, ui.Attr("tabindex", -1), title),
		ui.If(n.ChooseLanguage != nil, widget.IconButton(text.Say("language.title"), widget.IconLanguage, n.ChooseLanguage)),
		ui.If(actions != nil, ui.El("div.row.actions", actions)))
}

// Papers lists those under a prefix.
func (n Needs) Papers(title, prefix string) *ui.Node {
	return papers.List{Shelf: n.Shelf, Clock: n.Clock, Overlay: n.Overlay, Visit: n.Visit}.View(title, prefix)
}

// Pack gives a text as the value of a part of an address.
func (n Needs) Pack(content string, done func(value string)) {
	n.Files.Deflate(content, func(compressed []byte, ok bool) {
		if ok {
			done(record.Fragment(compressed))
		} else {
			n.Overlay.Warn(text.Say("share.tooLong"))
		}
	})
}

// Unpack undoes Pack. It gives an error for [place.Refusal].
func (n Needs) Unpack(value string, done func(content string, err error)) {
	compressed, err := record.Compressed(value)
	if err != nil {
		done("", err)
		return
	}
	n.Files.Inflate(compressed, func(content []byte, ok bool) {
		if !ok {
			err = record.ErrDamaged
		}
		done(string(content), err)
	})
}

// Save downloads a file.
func (n Needs) Save(title, extension, mediaType, content string) {
	words := strings.FieldsFunc(title, func(char rune) bool { return !unicode.In(char, unicode.L, unicode.M, unicode.N) })
	name := []rune(cmp.Or(strings.Join(words, "-"), "hopblast"))
	n.Files.SaveText(string(name[:min(len(name), 60)])+extension, mediaType, content, func(_ []byte, ok bool) {
		if !ok {
			n.Overlay.Warn(text.Say("export.failed"))
		}
	})
}
