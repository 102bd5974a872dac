//go:build js

package app

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/wasm/dom"
)

// The rest of browser.Host.

// Focus acts at once if it can, because a phone shows its keyboard only during the tap.
func (p *page) Focus(id string) {
	if p.canvas == nil || !dom.Focus(id) { // the first drawing replaces every element
		p.toFocus = id
	}
}

func (p *page) PointAt(id string, line, column int) { dom.PointAt(id, line, column) }

func (p *page) Storage() browser.Storage {
	announce := dom.OpenChannel(func(message string) {
		p.app.Hear(message)
		p.changed()
	})
	return browser.Storage{Lasting: dom.Store("localStorage"), OfTab: dom.Store("sessionStorage"), Database: database{p, announce}}
}

type database struct {
	page     *page
	announce func(string)
}

func (d database) Change(prefixes []string, decide func(browser.Entries) browser.Entries, done func(ok bool)) {
	answered := d.page.await(func(_ []byte, ok bool) { done(ok) })
	dom.ChangeDatabase(prefixes, decide, func(ok bool) { answered(nil, ok) })
}

// Persist does not wait for its answer, which in Firefox is the visitor's to give.
func (database) Persist()                  { dom.Later(func([]byte, bool) {}, "persist") }
func (d database) Announce(message string) { d.announce(message) }

// await returns what takes an answer from the browser, and then redraws the page.
func (p *page) await(done browser.Done) browser.Done {
	p.awaited++
	return func(result []byte, ok bool) {
		p.awaited--
		done(result, ok)
		p.changed()
	}
}

func (p *page) later(done browser.Done, function string, args ...any) {
	dom.Later(p.await(done), function, args...)
}

func (p *page) Deflate(text string, done browser.Done) { p.later(done, "deflate", []byte(text)) }
func (p *page) Inflate(data []byte, done browser.Done) {
	p.later(done, "inflate", data, record.MaxText)
}
func (p *page) Fetch(asset string, done browser.Done) { p.later(done, "fetchAsset", asset) }
func (p *page) QRCode(text string, done browser.Done) { p.later(done, "qrCode", text) }
func (p *page) Copy(text string, done browser.Done)   { p.later(done, "copy", text) }

func (p *page) SaveText(name, mediaType, text string, done browser.Done) {
	p.later(done, "download", name, []byte(text), mediaType)
}

func (p *page) SavePNG(name string, s scene.Scene, camera scene.Camera, done browser.Done) {
	p.later(done, "download", name, dom.Picture(s, camera), "image/png")
}

func (p *page) AddFrame(f browser.Frame, done browser.Done) {
	p.later(done, "addFrame", dom.Picture(f.Scene, f.Camera), f.Time, f.First)
}

func (p *page) SaveGIF(name string, done browser.Done) { p.later(done, "saveGIF", name) }

// FullScreen may be refused, as on an iPhone. The page then only fills its window.
func (p *page) FullScreen(on bool) { dom.Later(func([]byte, bool) {}, "fullScreen", on) }
func (p *page) Print()             { dom.Print() }
