package main

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"time"

	"github.com/hopblast/hopblast/solver/boggle"
)

// These trade speed for memory, of which the judge allows 16 MB. No answer depends on them.
const (
	mostSearches = 4         // at once; each takes some memory before it can be asked to make way
	mostTiles    = 256 * 256 // on a larger board that is megabytes, so words go one at a time
	wordsAhead   = 128       // results that may wait for their turn to be printed
	roomyHeap    = 3_600_000 // bytes; above this, only the word that is due may take a long search
	shortSearch  = 500_000   // steps of work
)

// A speller solves the words of one board, several at a time.
//
// The word that is due, the next to be printed, is searched as if it were alone. The words after it are searched
// only while memory is plentiful. One that has to make way starts afresh when it is due, with its time in full.
type speller struct {
	board   boggle.Board
	timeout time.Duration // for each word; 0 for none
	meter   *progress     // only for the word that is due
	crowded func() bool
}

// A spelling is the search for one word.
type spelling struct {
	word      string
	due, done chan struct{} // each is closed when it becomes true
	result    boggle.Result
}

func newSpeller(board boggle.Board, timeout time.Duration, meter *progress) *speller {
	return &speller{board, timeout, meter, func() bool { return heapBytes() > roomyHeap }}
}

// results yields the result of each word, in order.
func (s *speller) results(ctx context.Context, words []string) iter.Seq[boggle.Result] {
	searches := min(runtime.GOMAXPROCS(0), mostSearches, len(words))
	if searches > 1 && s.board.Rows()*s.board.Cols() <= mostTiles {
		return s.together(ctx, words, searches)
	}
	return func(yield func(boggle.Result) bool) {
		for _, word := range words {
			if !yield(s.alone(ctx, word)) {
				return
			}
		}
	}
}

func (s *speller) alone(ctx context.Context, word string) boggle.Result {
	defer s.meter.clear()
	result, _ := s.search(ctx, word, func() bool { return true })
	return result
}

func (s *speller) together(ctx context.Context, words []string, searches int) iter.Seq[boggle.Result] {
	return func(yield func(boggle.Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		unbegun, unprinted := make(chan *spelling, wordsAhead), make(chan *spelling, wordsAhead)
		var workers sync.WaitGroup
		for range searches {
			workers.Go(func() {
				for next := range unbegun {
					s.finish(ctx, next)
				}
			})
		}
		defer workers.Wait()
		defer cancel()
		defer close(unbegun)
		for queued, printed := 0, 0; printed < len(words); printed++ {
			for ; queued < min(printed+wordsAhead, len(words)); queued++ {
				next := &spelling{word: words[queued], due: make(chan struct{}), done: make(chan struct{})}
				unbegun <- next
				unprinted <- next
			}
			next := <-unprinted
			close(next.due) // from here until it is done, the meter and the output are its worker's
			<-next.done
			s.meter.clear()
			if !yield(next.result) {
				return
			}
		}
	}
}

func (s *speller) finish(ctx context.Context, w *spelling) {
	defer close(w.done)
	result, madeWay := s.search(ctx, w.word, w.isDue)
	if madeWay {
		select {
		case <-w.due:
		case <-ctx.Done():
		}
		result, _ = s.search(ctx, w.word, w.isDue)
	}
	w.result = result
}

func (w *spelling) isDue() bool {
	select {
	case <-w.due:
		return true
	default:
		return false
	}
}

func (s *speller) search(ctx context.Context, word string, isDue func() bool) (result boggle.Result, madeWay bool) {
	start := time.Now()
	for result = range boggle.Search(s.board, word) {
		awaitCollector()
		now := time.Now()
		switch {
		case ctx.Err() != nil || s.timeout > 0 && now.Sub(start) >= s.timeout:
			return result, false
		case isDue():
			s.meter.update(result, start, now)
		case !result.Proven && result.Work > shortSearch && s.crowded():
			return result, true
		}
	}
	return result, false
}
