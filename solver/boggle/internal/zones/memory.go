package zones

import "slices"

// A judge allows 16 MB, and a search may go through thousands of regions. So each is built in the memory of an earlier one.

// buffers holds the slice that the region uses, and a spare one in which to build the next.
type buffers[T any] struct{ used, free []T }

// spare returns an empty slice with room for n.
func (b *buffers[T]) spare(n int) []T { return slices.Grow(b.free[:0], n) }

// use takes back the spare slice, once it is built, and makes the other one spare.
func (b *buffers[T]) use(built []T) []T {
	b.used, b.free = built, b.used
	return built
}

// resized returns a slice of length n, reusing the memory of an old one if it can. Its content is arbitrary.
func resized[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	return old[:n]
}
