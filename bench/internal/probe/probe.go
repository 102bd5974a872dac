// Package probe times the library. The same code runs natively and in the browser.
package probe

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/island"
)

// A Job is a set of puzzles in the judges' formats, timed as one. Reading them is not timed.
type Job struct {
	Name    string
	Boggle  []string
	Islands []string
	Survey  bool          // find the days for every gate and pack, instead of one route
	Limit   time.Duration // for each word or map
	Slices  []int         // if set, where to stop each word, so as to repeat the work of another run
}

// A Report is what a job took.
type Report struct {
	Time         time.Duration // the median of the warm runs
	ColdSlice    time.Duration // the longest slice of the first run
	WarmSlice    time.Duration // the longest slice of the others
	Allocated    uint64        // bytes, in the first run
	Slices       []int         // for each word
	Open         int           // words left unproven
	ResultDigest uint32        // of every distance, bound, path and count of work
}

// Run does a job once to warm up, then up to nine times more, stopping after half a second.
func Run(ctx context.Context, job Job) (Report, error) {
	puzzles, maps, err := Read(job)
	if err != nil {
		return Report{}, err
	}
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	cold := once(ctx, job, puzzles, maps)
	runtime.ReadMemStats(&after)
	report := Report{ColdSlice: cold.longest, Allocated: after.TotalAlloc - before.TotalAlloc,
		Slices: cold.slices, Open: cold.open, ResultDigest: cold.digest()}

	job.Slices, job.Limit = cold.slices, 10*job.Limit
	var times []time.Duration
	for start := time.Now(); len(times) < 9 && time.Since(start) < time.Second/2; {
		warm := once(ctx, job, puzzles, maps)
		if err := errors.Join(cold.err, warm.err, ctx.Err()); err != nil {
			return Report{}, fmt.Errorf("%s: %w", job.Name, err)
		}
		if warm.digest() != report.ResultDigest {
			return Report{}, fmt.Errorf("%s: two runs gave different results", job.Name)
		}
		times = append(times, warm.total)
		report.WarmSlice = max(report.WarmSlice, warm.longest)
	}
	report.Time = Median(times)
	return report, nil
}

// Median sorts the times and returns the middle one, or the lower of the middle two.
func Median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[(len(times)-1)/2]
}

// Read returns a job's puzzles.
func Read(job Job) (puzzles []boggle.Puzzle, maps []island.Map, err error) {
	for _, text := range job.Boggle {
		puzzle, err := boggle.Read(strings.NewReader(text))
		if err != nil {
			return nil, nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	for _, text := range job.Islands {
		more, err := island.Read(strings.NewReader(text))
		if err != nil {
			return nil, nil, err
		}
		maps = append(maps, more...)
	}
	return puzzles, maps, nil
}

// A run is one pass over a job.
type run struct {
	total, longest time.Duration
	sliceStart     time.Time
	slices         []int
	open           int
	results        []any
	err            error
}

func once(ctx context.Context, job Job, puzzles []boggle.Puzzle, maps []island.Map) *run {
	start := time.Now()
	r := &run{sliceStart: start}
	for _, puzzle := range puzzles {
		for _, word := range puzzle.Words {
			if ctx.Err() == nil {
				r.spell(job, puzzle.Board, word)
			}
		}
	}
	var solver island.Solver
	for _, m := range maps {
		r.explore(job, &solver, m)
	}
	r.total = time.Since(start)
	return r
}

// endSlice notes a moment at which the caller could have done something else.
func (r *run) endSlice() time.Time {
	now := time.Now()
	r.longest = max(r.longest, now.Sub(r.sliceStart))
	r.sliceStart = now
	return now
}

func (r *run) spell(job Job, board boggle.Board, word string) {
	deadline, count := r.sliceStart.Add(job.Limit), 0
	var result boggle.Result
	for result = range boggle.Search(board, word) {
		count++
		if r.endSlice().After(deadline) || job.Slices != nil && count == job.Slices[len(r.slices)] {
			break
		}
	}
	r.slices = append(r.slices, count)
	r.results = append(r.results, result)
	if !result.Proven {
		r.open++
	}
}

func (r *run) explore(job Job, solver *island.Solver, m island.Map) {
	deadline, work := r.sliceStart.Add(job.Limit), 0
	solver.Interrupt = func(more int) bool {
		work += more
		return r.endSlice().After(deadline)
	}
	var result any
	var err error
	if job.Survey {
		result, err = solver.Survey(m)
	} else {
		result, err = solver.Solve(m)
	}
	r.endSlice()
	r.results = append(r.results, result, work)
	r.err = errors.Join(r.err, err)
}

// digest prints with %#v, which shows every field where %v would call String.
func (r *run) digest() uint32 { return crc32.ChecksumIEEE(fmt.Appendf(nil, "%#v", r.results)) }
