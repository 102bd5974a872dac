package api

import (
	"net/http"
	"runtime"
	"time"
)

// Limits bound what one request may ask for, and how many are served at once.
type Limits struct {
	Bytes     int // in a request's body, or in what a link unpacks to
	Cells     int // on one board or map
	Questions int // words or maps in a request
	Work      int // a request's budget, in the steps of boggle.Result.Work

	SmallBytes, SmallWork int // a request within both has a queue of its own, as long as that for searches

	Searches int           // requests that are searched at once
	Waiting  int           // further requests that wait for their turn
	Patience time.Duration // how long one may wait
	Held     int           // bytes of all the requests and replies under way
}

// Higher values would let more requests pass the large ones, but make the smallest wait longer.
const smallBytes, smallWork = 4 << 10, 2_000_000

// ServerLimits suit a machine of one's own.
func ServerLimits() Limits {
	return Limits{
		Bytes: 4 << 20, Cells: 512 * 512, Questions: 1000, Work: 2_000_000_000,
		SmallBytes: smallBytes, SmallWork: smallWork,
		Searches: max(4, runtime.GOMAXPROCS(0)), Waiting: 64, Patience: 15 * time.Second, Held: 64 << 20,
	}
}

// WorkerLimits suit a Cloudflare Worker, which has 128 MB for all its requests together.
func WorkerLimits() Limits {
	return Limits{
		Bytes: 512 << 10, Cells: 256 * 256, Questions: 500, Work: 500_000_000,
		SmallBytes: smallBytes, SmallWork: smallWork,
		Searches: 2, Waiting: 16, Patience: 15 * time.Second, Held: 4 << 20,
	}
}

// mapCellWork is what a cell of a map is charged. The island search has no answer until it ends, but it visits a
// cell only a few dozen times, whatever the map. So maps pay beforehand, and are then solved to the end.
const mapCellWork = 1000

// MapCells is the most cells that all the maps of a request may have together.
func (l Limits) MapCells() int { return l.Work / mapCellWork }

func (l Limits) tooManyBytes() error {
	return refuse(http.StatusRequestEntityTooLarge, "the puzzle is larger than the limit of %d bytes", l.Bytes)
}

func (l Limits) checkCells(rows, cols int) error {
	return atMost(l.Cells, rows*cols, "cells in one grid")
}

func atMost(limit, count int, what string) error {
	if count > limit {
		return refuse(http.StatusRequestEntityTooLarge, "there are %d %s, and the limit is %d", count, what, limit)
	}
	return nil
}
