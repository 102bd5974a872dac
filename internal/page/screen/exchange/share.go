package exchange

import (
	"math"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/text"
)

// EmbedQuery is the query of a page that is shown in another site's frame.
const EmbedQuery = "embed"

const (
	// A QR code's sizes, in CSS pixels. With smaller modules, a camera cannot read it from a screen.
	smallestModule = 4
	usualCode      = 340
	largestCode    = 500
	codeMargins    = 54 // of the dialog, on a narrow screen
)

// Link gives the address of what is on screen in a place, to open in a mode.
func Link(p *place.Place, onScreen puzzle.Puzzle, mode place.Mode, moves bool) place.Address {
	name := string(mode)
	if mode == place.Watch {
		name = strings.Join(append([]string{name}, kind.Of(onScreen.Kind).Watched(p)...), " ")
	}
	return p.WithDetails(place.LinkTo(record.Record{Puzzle: onScreen, Mode: name}), mode, moves)
}

// A Share is the dialog that gives a link to what is on screen.
type Share struct {
	*page.Tab
	Place    *place.Place
	OnScreen puzzle.Puzzle
	// Address, unless it is empty, is shared in place of the puzzle: that of a level, a day or their list.
	Address place.Address
	// Lesson is the title of the one on show, or at Address, if any. It is embedded in place of the puzzle.
	Lesson  string
	Program string // on show in Code, or ""
	// Assigned makes a link to Code an assignment too, which offers no solution.
	Assigned bool
	// Modes are those that the link may open in.
	Modes    []workbench.Mode
	SaveFile func()
	// Challenge, unless it is nil, is offered beside the link as a way to send the puzzle without its answer.
	Challenge *ui.Node

	chosen  int // index into Modes
	link    string
	code    *ui.Node
	remark  string
	tooLong bool // for some programs

	showsSnippet, showsCode bool
}

func (s *Share) Open() {
	s.Overlay.Open(text.Say("share.title"), s.view)
	if s.Address != "" {
		s.take(s.Address)
		return
	}
	s.chosen = slices.IndexFunc(s.Modes, func(m workbench.Mode) bool { return m.ID == s.Place.Mode })
	s.makeLink()
}

func (s *Share) makeLink() {
	mode := s.Modes[s.chosen].ID
	address := Link(s.Place, s.OnScreen, mode, false)
	if s.holdsProgram() {
		address = address.With(place.ProgramPart, link.Pack(s.Program))
		if s.Assigned {
			address = address.With(place.Assignment, string(s.OnScreen.Kind))
		}
	}
	s.take(address)
}

func (s *Share) holdsProgram() bool { return s.Address == "" && s.Modes[s.chosen].ID == place.Code }

func (s *Share) take(address place.Address) {
	s.link, s.code, s.remark = s.URL(address), nil, ""
	s.tooLong = len(s.link) > place.LongLink
	switch link := s.link; {
	case len(link) > place.LongestLink:
		s.link, s.remark = "", text.Say("share.tooLong")
	case len(link) > place.LongLink:
		s.remark = text.Say("share.long", "length", len(link))
	default:
		s.Files.QRCode(link, func(modules []byte, ok bool) {
			if ok && link == s.link {
				s.code = qrPicture(modules, min(int(s.Canvas.Width)-codeMargins, largestCode))
			}
		})
	}
}

func qrPicture(modules []byte, room int) *ui.Node {
	const quietZone = 4
	side := int(math.Sqrt(float64(len(modules))))
	across := side + 2*quietZone
	pixels := across * max(min(room, usualCode)/across, smallestModule)
	if pixels > room {
		return ui.El("p.quiet", text.Say("share.noCode"))
	}
	width := float64(side * scene.Unit)
	s := scene.Scene{Bounds: scene.Rect{Width: width, Height: width}.Grown(quietZone * scene.Unit)}
	s.Add(scene.Path{Data: s.Bounds.Rounded(scene.Unit), Fill: scene.Same("#ffffff", "")})
	palette := []scene.Color{{}, scene.Same("#000000", "")}
	s.Add(scene.Mosaic{Window: scene.Window{Bottom: side, Right: side}, Picks: modules, Palette: palette})
	return s.SVG("qr", scene.Light, ui.Class("qr"), ui.Attr("width", pixels),
		ui.Attr("height", pixels), ui.Role("img"), ui.Label(text.Say("share.code")))
}

func (s *Share) view() *ui.Node {
	names := ui.Each(s.Modes, func(m workbench.Mode) string { return text.Say(m.Name) })
	var step, snippet *ui.Node
	link, embedded := func() string { return s.link }, func() string { return s.snippet(s.link) }
	if s.Address == "" && s.Lesson != "" {
		stepLink := func() string { return s.URL(s.Place.Address) }
		embedded = func() string { return s.snippet(stepLink()) }
		step = s.copyable("step-link", "share.step", "share.copyStep", stepLink)
	}
	if step != nil || s.link != "" && (s.Lesson != "" || s.Address == "" && !s.holdsProgram()) {
		snippet = ui.El("div", widget.Disclosure(text.Say("share.embed"), &s.showsSnippet),
			ui.If(s.showsSnippet, s.copyable("snippet", "share.embed", "share.copyEmbed", embedded)))
	}
	code := ui.If(s.link != "" && !s.tooLong,
		ui.El("div", widget.Disclosure(text.Say("share.showCode"), &s.showsCode), ui.If(s.showsCode, s.code)))
	return ui.El("div.stack.sharing", step,
		s.about(),
		ui.If(len(names) > 1, ui.El("div", ui.OnClick(s.makeLink), widget.Segments(text.Say("share.opensIn"), names, &s.chosen))),
		ui.El("div", ui.If(s.link != "", s.copyable("link", "share.link", "share.copyLink", link)),
			ui.El("p.quiet.remark", ui.Attr("aria-live", "polite"), s.remark)),
		ui.If(s.tooLong && s.SaveFile != nil, ui.El("div.row", widget.Outlined("mywork.rescue", s.SaveFile))),
		ui.If(s.Challenge != nil, ui.El("div.dare", ui.El("p", text.Say("share.dare")), s.Challenge)),
		ui.El("div.folds", snippet, code))
}

func (s *Share) about() *ui.Node {
	if s.Address != "" {
		return nil
	}
	answer := ui.El("b", text.Say("share.answer", "hidden", s.Modes[s.chosen].ID == place.Play), " ")
	return ui.El("p", ui.If(!s.holdsProgram(), answer), text.Say("share.about", "program", s.holdsProgram()))
}

// WithQuery gives a link a query of some parts, and of the page's language unless that is English.
func WithQuery(link string, parts ...string) string {
	if text.Language() != text.English {
		parts = append(parts, "lang="+text.Language())
	}
	return strings.Replace(link, "#", strings.TrimSuffix("?"+strings.Join(parts, "&"), "?")+"#", 1)
}

// snippet is an iframe that shows a link's puzzle or lesson in a compact page.
func (s *Share) snippet(link string) string {
	title, height := s.Lesson, 720
	if title == "" {
		title, height = text.Say(kind.Of(s.OnScreen.Kind).Name), 560
	}
	return ui.El("iframe", ui.Attr("src", WithQuery(link, EmbedQuery)), ui.Attr("title", title),
		ui.Attr("width", "100%"), ui.Attr("height", height), ui.Attr("allow", "fullscreen")).String()
}

// copyable asks for its value again at the press, since a link for Build must not go out once Play has been chosen.
func (s *Share) copyable(id string, name, action text.Key, value func() string) *ui.Node {
	selectAll := func() { s.Keyboard.PointAt(id, 1, 0) }
	copyIt := func() { s.Copy(value(), id, &s.remark) }
	return ui.El("div.adder",
		ui.El("input#"+id, ui.Label(text.Say(name)), ui.Flag("readonly", true), ui.Attr("value", value()), ui.OnClick(selectAll)),
		widget.Button(".primary.copy", copyIt, text.Say(action)))
}

// ShareAddress opens the dialog under a title that says whom the link is for.
func ShareAddress(t *page.Tab, title text.Key, address place.Address) {
	s := &Share{Tab: t, Address: address}
	s.Overlay.Open(text.Say(title), s.view)
	s.take(address)
}
