//go:build js

package dom

import (
	"strconv"
	"strings"
	"syscall/js"
	"unicode/utf16"

	"github.com/hopblast/hopblast/internal/draw/ui"
)

// A scroll is what an element has asked for by an attribute.
type scroll struct {
	element js.Value
	how     string
}

func (t *Tree) scroll() {
	for _, s := range t.toScroll {
		switch s.how {
		case ui.Reveal:
			s.element.Call("scrollIntoView", object{"block": "nearest"})
		case ui.Select:
			selectIn(s.element)
		default:
			scrollListTo(s.element)
		}
	}
	t.toScroll = nil
}

// scrollListTo leaves a row where it is if it can be seen whole, or has just been clicked.
func scrollListTo(row js.Value) {
	list := row.Call("closest", "ul")
	if list.IsNull() {
		return
	}
	inner, outer := row.Call("getBoundingClientRect"), list.Call("getBoundingClientRect")
	below := inner.Get("top").Float() - outer.Get("top").Float()
	if !row.Call("matches", ":focus:hover").Bool() && (below < 0 || inner.Get("bottom").Float() > outer.Get("bottom").Float()) {
		zoom := outer.Get("height").Float() / max(list.Get("offsetHeight").Float(), 1)
		list.Set("scrollTop", list.Get("scrollTop").Float()+below/zoom)
	}
}

func selectIn(box js.Value) {
	request, value := strings.Fields(box.Call("getAttribute", ui.Select).String()), box.Get("value").String()
	units := func(offset string) int {
		bytes, _ := strconv.Atoi(offset)
		return len(utf16.Encode([]rune(value[:min(bytes, len(value))])))
	}
	box.Call("setSelectionRange", units(request[1]), units(request[2]))
	box.Call("focus", object{"preventScroll": true})
}
