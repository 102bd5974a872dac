package shell

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/lessons"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/play"
	"github.com/hopblast/hopblast/internal/page/room"
)

// room returns the one that an address leads into, or nil if it leads into none that this program has.
func (a *App) room(address place.Address) room.Room {
	name := address.Room()
	if a.rooms[name] == nil && a.extras.Rooms[name] != nil {
		needs := room.Needs{
			Jobs: &a.jobs, Files: a.host, Keyboard: a.host, Clock: a.host, Overlay: &a.overlay, Kinds: a.kinds,
			Shelf: a.myWork.Shelf, OfTab: heldIfRefused{a.ofTab, a.held}, Library: a.library, Course: &a.course,
			OnShow: func() puzzle.Puzzle { return a.place.Puzzle() }, Visit: a.navigator.Visit, Uncover: a.navigator.Uncover, Share: a.share,
		}
		if len(a.language.All) > 1 {
			needs.ChooseLanguage = a.language.Open
		}
		a.rooms[name] = a.extras.Rooms[name](needs)
	}
	return a.rooms[name]
}

// guidedPlace gives a fresh place for a lesson's step or a task of homework, or nil once it has said why not.
func (a *App) guidedPlace(address place.Address, done func(*place.Place)) {
	if r := a.room(address); r != nil {
		r.Open(address, done)
	} else {
		a.course.Step(address, done)
	}
}

func (a *App) reading(p *place.Place) lessons.Reading {
	var reading lessons.Reading
	if r := a.room(p.Address); r != nil {
		reading = r.Reading(p)
	} else {
		reading = a.course.Reading(p)
	}
	if reading.Close == nil {
		reading.Close = a.navigator.CloseLesson
	}
	if a.embedded {
		reading.Close, reading.Finish = nil, nil
	}
	return reading
}

func (a *App) challengeOf(p *place.Place) play.Challenge {
	if r := a.room(p.Address); r != nil {
		return r.Challenge(p)
	}
	return a.puzzles.Challenge(p)
}
