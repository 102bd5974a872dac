package place

import "slices"

// The oldest steps are forgotten past either limit, so that memory stays flat however long the editing goes on.
const (
	maxSteps = 500
	maxBytes = 48 << 20
)

// A History is a value with its past and its undone future.
type History[T any] struct {
	steps []T
	bytes []int // about what each step holds beyond the one before
	now   int
}

// NewHistory starts a history at one of its steps.
func NewHistory[T any](now int, steps ...T) History[T] {
	return History[T]{steps, make([]int, len(steps)), now}
}

func (h *History[T]) Now() T { return h.steps[h.now] }

func (h *History[T]) Steps() (steps []T, now int) { return h.steps, h.now }

// Amend changes the current value without making a step.
func (h *History[T]) Amend(value T) { h.steps[h.now] = value }

// Do makes a step, which takes about so many more bytes, and forgets those that were taken back.
func (h *History[T]) Do(value T, bytes int) {
	h.steps, h.bytes = slices.Delete(h.steps, h.now+1, len(h.steps)), h.bytes[:h.now+1]
	h.steps, h.bytes = append(h.steps, value), append(h.bytes, bytes)
	total := 0
	for _, each := range h.bytes {
		total += each
	}
	for len(h.steps) > maxSteps+1 || total > maxBytes && len(h.steps) > 2 {
		total -= h.bytes[0]
		h.steps, h.bytes = slices.Delete(h.steps, 0, 1), slices.Delete(h.bytes, 0, 1)
	}
	h.now = len(h.steps) - 1
}

func (h *History[T]) CanUndo() bool { return h.now > 0 }

func (h *History[T]) CanRedo() bool { return h.now < len(h.steps)-1 }

func (h *History[T]) Undo() { h.now = max(h.now-1, 0) }

func (h *History[T]) Redo() { h.now = min(h.now+1, len(h.steps)-1) }
