//go:build js

package dom

import (
	"syscall/js"
)

// An Alarm calls one function, once for each time that it is set.
type Alarm struct {
	ring   js.Func
	cancel func()
}

func NewAlarm(do func()) *Alarm {
	a := &Alarm{}
	a.ring = callback(func([]js.Value) {
		a.cancel = nil
		do()
	})
	return a
}

// After sets the alarm, unless it is set already.
func (a *Alarm) After(milliseconds int) {
	if a.cancel == nil {
		id := window.Call("setTimeout", a.ring, milliseconds)
		a.cancel = func() { window.Call("clearTimeout", id) }
	}
}

// NextFrame sets the alarm for the browser's next frame, unless it is set already.
func (a *Alarm) NextFrame() {
	if a.cancel == nil {
		id := window.Call("requestAnimationFrame", a.ring)
		a.cancel = func() { window.Call("cancelAnimationFrame", id) }
	}
}

func (a *Alarm) Cancel() {
	if a.cancel != nil {
		a.cancel()
		a.cancel = nil
	}
}
