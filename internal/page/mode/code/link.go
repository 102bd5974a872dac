package code

import (
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/text"
)

// Program is the one on show, as a link holds it.
func (m *Mode) Program() string {
	return store.Encode(written{Version: writtenVersion, Program: m.program.body()})
}

// togetherPart has Run give a link's program all the words or maps, since its fault may need them.
const togetherPart = "together"

// Link gives the address that opens a program on a puzzle that it was tested with.
func Link(tested puzzle.Puzzle, p document.Program) place.Address {
	address := place.LinkTo(record.Record{Puzzle: tested, Mode: string(place.Code)})
	if tested.Questions() > 1 {
		address = address.With(togetherPart, "")
	}
	return address.With(place.ProgramPart, link.Pack(store.Encode(written{Version: writtenVersion, Program: p})))
}

func (m *Mode) takeLink() {
	const takenNote = "code/taken"
	packed, given := m.Place.Address.Get(place.ProgramPart)
	if !given || m.Place.Noted(takenNote) != "" {
		return
	}
	m.Place.Note(takenNote, "true")
	if m.Place.Address.Has(togetherPart) {
		m.Place.Note(shrunkNote, m.Place.Fingerprint())
	}
	unpacked, _ := link.Text(packed, record.MaxText)
	p, sound := parseProgram(m.kind.ID, unpacked)
	if !sound || len(p.source) > maxSource {
		m.Overlay.Warn(text.Say("code.damagedLink"))
		return
	}
	p.hold, p.unread = &store.Hold{}, true // a link has no say over saved programs
	m.show(p)
}
