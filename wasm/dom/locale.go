//go:build js

package dom

import (
	"strings"
	"sync"
	"syscall/js"
)

type Locale struct{}

var collator = sync.OnceValue(newCollator)

func newCollator() js.Value {
	return window.Get("Intl").Get("Collator").New(lent.Call("locale"), object{"numeric": true})
}

func (Locale) Compare(a, b string) int { return collator().Call("compare", a, b).Int() }

func (Locale) DecimalComma() bool {
	format := window.Get("Intl").Get("NumberFormat").New(window.Get("navigator").Get("language"))
	return strings.Contains(format.Call("format", 0.5).String(), ",")
}
