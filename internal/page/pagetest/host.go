package pagetest

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/jobs"
)

// A host is one load of the page in a tab. Whatever it still owes when the tab is reloaded never comes.
type host struct {
	tab     *Tab
	owed    []func()
	worker  jobs.Worker
	replies [][]byte
	posts   int
}

func (h *host) later(done browser.Done, result []byte, ok bool) {
	h.owed = append(h.owed, func() { done(result, ok) })
}

func (h *host) Cores() int { return h.tab.Cores }

// Post gives all workers' messages to one, since no two share a lane.
func (h *host) Post(worker int, message []byte) {
	h.posts++
	h.tab.Workers = max(h.tab.Workers, worker+1)
	h.worker.Send = func(reply []byte) { h.replies = append(h.replies, reply) }
	h.worker.Receive(message)
}

func (h *host) Focus(id string)                                       { h.tab.Focused = id }
func (*host) PointAt(string, int, int)                                {}
func (*host) FullScreen(bool)                                         {}
func (*host) Print()                                                  {}
func (*host) QRCode(string, browser.Done)                             {}
func (*host) SavePNG(string, scene.Scene, scene.Camera, browser.Done) {}
func (h *host) SaveText(name, _, text string, _ browser.Done)         { h.tab.Saved[name] = text }
func (*host) Date(time int) string                                    { return "day " + strconv.Itoa(time) }
func (h *host) Random(n int) int                                      { return h.tab.random.IntN(n) }

func (h *host) Zone() int { return h.tab.Zone }

func (h *host) Now() int {
	h.tab.Time += 1000
	return h.tab.Time
}

func (h *host) Fetch(asset string, done browser.Done) {
	content, found := h.tab.Assets[asset]
	h.later(done, content, found)
}

func (h *host) Deflate(text string, done browser.Done) {
	var out bytes.Buffer
	w, _ := zlib.NewWriterLevel(&out, zlib.HuffmanOnly)
	_, err := io.WriteString(w, text)
	ok := errors.Join(err, w.Close()) == nil
	h.later(done, out.Bytes(), ok)
}

func (h *host) Inflate(data []byte, done browser.Done) {
	var text []byte
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(r, record.MaxText+1))
	}
	h.later(done, text, err == nil)
}

func (h *host) Entry() (url, label string) { return h.tab.URL(), h.tab.entries[h.tab.at].label }

func (h *host) Push(fragment, label string) {
	h.tab.push(h.tab.URL())
	h.Replace(fragment, label)
}

func (h *host) Replace(fragment, label string) {
	site, _, _ := strings.Cut(h.tab.URL(), "#")
	h.tab.entries[h.tab.at] = entry{strings.TrimSuffix(site+"#"+fragment, "#"), label}
}

func (h *host) Storage() browser.Storage {
	h.tab.UsedStorage = true
	if h.tab.Blocked {
		return browser.Storage{Lasting: blocked{}, OfTab: blocked{}, Database: h}
	}
	return browser.Storage{Lasting: h.tab.Lasting, OfTab: h.tab.ofTab, Database: h}
}

func (h *host) Change(prefixes []string, decide func(browser.Entries) browser.Entries, done func(ok bool)) {
	h.owed = append(h.owed, func() {
		ok := true
		h.tab.Database.Change(prefixes, func(read browser.Entries) browser.Entries {
			changes := decide(read)
			for key, value := range changes {
				ok = ok && (!h.tab.Full && !h.tab.Blocked || value == "" || h.tab.Database[key] != "")
			}
			if !ok {
				return nil
			}
			h.tab.Writes += min(len(changes), 1)
			return changes
		}, func(bool) { done(ok) })
	})
}

func (h *host) Persist() { h.tab.Persisted = true }

func (h *host) Announce(message string) {
	for _, other := range h.tab.tabs {
		if other != h.tab && other.UsedStorage {
			other.host.owed = append(other.host.owed, func() { other.App.Hear(message) })
		}
	}
}

func (h *host) Copy(text string, done browser.Done) {
	h.tab.Clipboard = text
	h.later(done, nil, true)
}

type blocked struct{ browser.Memory }

func (blocked) Set(string, string) bool { return false }

func (h *host) AddFrame(frame browser.Frame, done browser.Done) {
	if frame.First {
		h.tab.Frames = nil
	}
	h.tab.Frames = append(h.tab.Frames, frame)
	h.later(done, nil, true)
}

func (h *host) SaveGIF(name string, _ browser.Done) { h.tab.Saved[name] = "GIF" }
