package code

import (
	"errors"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// openPrograms lists the starters and the saved programs, and takes a program to and from a file.
func (m *Mode) openPrograms() {
	choose := func(p program) {
		m.Overlay.Close()
		m.show(p)
	}
	m.Overlay.Open(text.Say("code.startFrom"), func() *ui.Node {
		var cards, own []*ui.Node
		for _, s := range starters {
			use := func() { choose(s.program(m.kind.ID, m.program.language)) }
			if s == rightStarter {
				if m.Assigned() {
					continue
				}
				use = m.askToTryFirst(use)
			}
			cards = append(cards, widget.Card(text.Say(s.name), text.Say(s.about), use))
		}
		for _, d := range m.saved() {
			p, _ := programIn(d)
			name := text.Say("code.savedName", "name", document.Title(d), "language", p.language.name())
			own = append(own, ui.El("li", widget.Choice(name, m.Clock.Date(d.Changed), d.ID == m.program.hold.ID, func() { choose(p) }),
				document.DeleteButton(m.Tab, d.ID, name)))
		}
		return ui.El("div.stack", cards,
			ui.If(own != nil, ui.El("section", ui.El("h3", text.Say("code.mine")), ui.El("ul.programs", own))),
			ui.El("div.row.end", widget.FileButton(text.Say("code.open"), m.takeFile), widget.Outlined("code.download", m.download)))
	})
	m.Overlay.TakeFiles(m.takeFile)
}

func (m *Mode) askToTryFirst(show func()) func() {
	return func() {
		m.Overlay.Open(text.Say("code.tryFirst"), func() *ui.Node {
			return ui.El("div.stack", ui.El("p", text.Say("code.tryFirst.about")),
				ui.El("div.row.end", widget.Outlined("code.showRight", show),
					widget.Button(".primary", m.Overlay.Close, ui.Flag("autofocus", true), text.Say("code.willTry"))))
		})
	}
}

func (m *Mode) download() {
	m.Download(string(m.kind.ID), m.program.language.Extensions[0], "application/octet-stream", m.program.source)
}

// takeFile saves the program at once, as Import does a puzzle.
func (m *Mode) takeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	exchange.ReadFile(e.File, maxSource, func(content string, err error) {
		extension := strings.ToLower(path.Ext(e.File.Name))
		at := slices.IndexFunc(languages, func(l *Language) bool { return slices.Contains(l.Extensions, extension) })
		if err == nil && (at < 0 || !utf8.ValidString(content)) {
			err = errors.New(text.Say("code.notAProgram"))
		}
		if err != nil {
			m.RefuseFile(e.File, err.Error())
			return
		}
		m.Overlay.Close()
		m.show(m.save(program{hold: &store.Hold{}, kind: m.kind.ID, language: languages[at], source: tidy(content)}, e.File.Name))
	})
}
