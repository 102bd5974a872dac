//go:build js

// Package app joins the shell to the browser. The same binary runs in the page and in its Web Workers.
package app

import (
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/wasm/dom"
)

// Run returns only when it has handed the page over to a larger program. Its extras are told how to have the page redrawn.
func Run(extras func(changed func()) shell.Extras) {
	text.Use(dom.Translation())
	if dom.InWorker() {
		extras(nil)
		worker := &jobs.Worker{Send: dom.Reply}
		dom.Serve(worker.Receive, worker.Step)
		select {}
	}
	<-startPage(extras)
}
