package friend

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

const linkID = "link"

// A sender is the dialog that sends a duel, whose last try is the visitor's.
type sender struct {
	*page.Tab
	duel
	typed, link, remark string
}

// Challenge sends a finished game on the question that a puzzle has on show.
func Challenge(t *page.Tab, p puzzle.Puzzle, mine Try) {
	(&sender{Tab: t, duel: duel{p.Only(p.Question()), []Try{mine}}}).open("friend.challenge")
}

// open sends at once, unless the visitor has yet to be asked for a name.
func (s *sender) open(title text.Key) {
	s.Overlay.Open(text.Say(title), s.view)
	name := recall(s.Tab).Name
	if name == nil {
		s.sign("")
		return
	}
	s.sign(*name)
	if len(s.link) <= place.LongLink {
		s.send()
	}
}

func (s *sender) mine() *Try { return &s.tries[len(s.tries)-1] }

func (s *sender) sign(typed string) {
	s.typed, s.mine().Name = typed, cleanName(typed)
	s.link, s.remark = s.URL(s.address()), ""
	if len(s.link) > place.LongestLink || len(s.text()) > mostBytes {
		s.link = ""
	} else if len(s.link) > place.LongLink {
		s.remark = text.Say("friend.long", "length", len(s.link))
	}
}

func (s *sender) note() {
	remember(s.Tab, s.id(), func(m *memory, e *entry) { m.Name, e.Sent = &s.mine().Name, true })
}

func (s *sender) hasSheet() bool { return s.Device.Touch && s.Files.CanShare() }

func (s *sender) send() {
	switch {
	case s.link == "":
	case s.hasSheet():
		s.note()
		s.Files.Share(s.message(), s.link, func(_ []byte, ok bool) {
			if !ok {
				s.copy()
			}
		})
	default:
		s.copy()
	}
}

func (s *sender) copy() {
	s.note()
	s.Copy(s.link, linkID, &s.remark)
}

// message goes with the link, where the browser can send both.
func (s *sender) message() string {
	k := kind.Of(s.puzzle.Kind)
	return text.Say("friend.message", "puzzle", text.Say(k.Name), "score", score(k, *s.mine()), "reply", s.replied())
}

func (s *sender) view() *ui.Node {
	if s.link == "" {
		return ui.El("p", text.Say("friend.tooLong"))
	}
	action := text.Key("share.copyLink")
	if s.hasSheet() {
		action = "friend.send"
	}
	selectAll := func() {
		s.note()
		s.Keyboard.PointAt(linkID, 1, 0)
	}
	return ui.El("form.stack.sending", widget.OnSubmit(s.send),
		ui.El("p", text.Say("friend.about", "score", score(kind.Of(s.puzzle.Kind), *s.mine()), "reply", s.replied())),
		ui.El("label.field", text.Say("friend.name"),
			ui.El("input#name", ui.Attr("value", s.typed), ui.On("input", func(e *ui.Event) { s.sign(e.Value) }),
				ui.Attr("maxlength", longestName), ui.Attr("dir", "auto"), ui.Attr("autocomplete", "nickname"))),
		ui.El("button.accent", text.Say(action)),
		ui.El("div.adder",
			ui.El("input#"+linkID, ui.Label(text.Say("share.link")), ui.Flag("readonly", true),
				ui.Attr("value", s.link), ui.OnClick(selectAll)),
			ui.If(s.hasSheet(), widget.Outlined("share.copyLink", s.copy))),
		widget.Status(s.remark))
}

func score(k *kind.Kind, try Try) string {
	return text.Say("friend.score", "total", k.Amount(try.Cost()), "helped", try.Helped)
}
