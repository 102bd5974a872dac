//go:build js

// Command watch is the playground together with Watch. It takes over from wasm/page when that mode is first chosen.
package main

import (
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/page/shell/extras"
	"github.com/hopblast/hopblast/wasm/app"
)

func main() {
	app.Run(func(func()) shell.Extras { return shell.Extras{Watching: extras.Watching()} })
}
