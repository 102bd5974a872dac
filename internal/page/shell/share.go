package shell

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/mode/code"
	"github.com/hopblast/hopblast/internal/page/mode/making"
	"github.com/hopblast/hopblast/internal/page/mode/play"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

func (a *App) openShare() {
	share := exchange.Share{Tab: a.Tab, Place: a.place, OnScreen: a.bench.OnScreen(), SaveFile: a.export().SaveInput}
	for _, m := range a.bench.Modes {
		// Any other mode would show a game's answer.
		if m.ID == a.place.Mode || !m.OwnLinks && a.place.Sort != place.Game {
			share.Modes = append(share.Modes, m)
		}
	}
	if coding, has := a.bench.Activity.(*code.Mode); has {
		share.Program, share.Assigned = coding.Program(), coding.Assigned()
	}
	switch assignment, isHomework := a.place.Address.Get(place.Homework); {
	case a.listsPuzzles():
		share.Address = a.address
	case a.place.Address.Has(place.Make):
		share.Address = making.Game(a.place.Puzzle())
	case isHomework:
		share.Address, share.SaveFile = place.NewAddress(place.Homework, assignment), nil
	case a.challenge != nil:
		share.Address, share.SaveFile = a.place.Address, nil
	case a.reader != nil:
		share.Lesson = a.reader.Title
	default:
		share.Challenge = a.challengeButton()
	}
	share.Open()
}

// challengeButton is nil for a puzzle that is known to have no game.
func (a *App) challengeButton() *ui.Node {
	playing, isPlay := a.bench.Activity.(*play.Mode)
	switch solution := a.bench.Solution; {
	case isPlay && playing.Dare() != nil:
		return widget.Button(".accent", playing.Dare(), text.Say("friend.challenge"))
	case !a.offers(a.place, place.Play), isPlay && !playing.Open(), solution != nil && !solution.Waiting() && solution.Best().Path == nil:
		return nil
	}
	return widget.Button(".accent", a.bench.Committed(func() {
		a.Overlay.Close()
		a.Navigator.SetMode(place.Play)
	}), text.Say("share.playFirst"))
}
