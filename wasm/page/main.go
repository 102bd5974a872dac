//go:build js

// Command page is the playground as a first visit loads it.
package main

import (
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/wasm/app"
)

func main() {
	app.Run(func(func()) shell.Extras { return shell.Extras{} })
}
