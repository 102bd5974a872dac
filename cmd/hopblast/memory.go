package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/hopblast/hopblast/solver/boggle"
)

// spareMemory keeps a board of the contest's size within the judge's 16 MB.
func spareMemory(board boggle.Board) (undo func()) {
	const (
		contestTiles  = 100 * 100
		forTheRuntime = 10 << 20 // the program's own code takes most of the rest
	)
	if runtime.GOMAXPROCS(0) > mostSearches {
		runtime.GOMAXPROCS(mostSearches) // each further processor would keep memory of its own
	}
	limit := int64(math.MaxInt64)
	if board.Rows()*board.Cols() <= contestTiles {
		limit = forTheRuntime + 3*int64(heapBytes()) // a long list of words needs room of its own
	}
	oldPercent, oldLimit := debug.SetGCPercent(70), debug.SetMemoryLimit(limit)
	return func() {
		debug.SetGCPercent(oldPercent)
		debug.SetMemoryLimit(oldLimit)
	}
}

// awaitCollector holds a search back while garbage piles up. A collection cannot end while the system has paused one of
// its threads, and meanwhile nothing else would slow the searches on the others.
func awaitCollector() {
	const mostOvershoot = 500_000 // bytes
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(heap)
	if held, goal := heap[0].Value.Uint64(), heap[1].Value.Uint64(); held > goal+mostOvershoot {
		runtime.GC()
	}
}

// heapBytes is what the last collection found to be in use.
func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
