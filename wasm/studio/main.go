//go:build js

// Command studio is the whole playground: with Watch, Code, the editor of lessons, and homework.
package main

import (
	"github.com/hopblast/hopblast/internal/page/classwork"
	"github.com/hopblast/hopblast/internal/page/code"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/page/shell/extras"
	"github.com/hopblast/hopblast/internal/page/writing"
	"github.com/hopblast/hopblast/wasm/app"
)

func main() {
	app.Run(func(changed func()) shell.Extras {
		return shell.Extras{
			Watching: extras.Watching(), Coding: code.NewDesk(sandbox{changed}).Open,
			Rooms: map[string]func(room.Needs) room.Room{place.Write: writing.Open, place.Homework: classwork.Open},
		}
	})
}
