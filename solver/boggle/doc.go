// Package boggle solves Super Boggle: spell a word by jumping from tile to tile, using no tile
// twice, so that the jumps add up to as little as possible. A [Jump] costs the moves that a
// chess king would need.
//
// [Solve] gives the exact answer in one call:
//
//	board, err := boggle.NewBoard("AEDF", "DGAY", "AEED", "RFND")
//	...
//	fmt.Println(boggle.Solve(board, "GRANDDADDY")) // 13
//
// Ordinary words take time and memory in proportion to the tiles times the letters. But a word of
// one repeated letter is a travelling salesman's path, so no method is fast on every board. Where
// time matters, use [SolveContext]: when its context ends, it returns a legal path and a lower
// bound. To watch the two come together, use [Search].
//
// [Read] takes a puzzle as people type it, and [ReadStrict] only as the judge gives it.
//
// The same board and word give the same results on every platform, for as long as an int can count
// the work. A [Board] may be searched by many goroutines at once.
//
// # Reading the source
//
// The search is a series of stages. Each has a file that opens with why it is right, and can be read alone: it is given a
// task and a table, and can only offer a path, raise a bound and spend work. Only the skeleton needs the others, since it
// runs them on tasks of its own. In order:
//
//  1. teach_backtrack.go and teach_bounded.go: the idea, with nothing clever.
//  2. internal/search: what a stage is given, in task.go, progress.go and table.go.
//  3. solve.go, with stock.go and greedy.go: all that most words need.
//  4. backtrack.go and failures.go: the exact search.
//  5. schedule.go: how the stages for hard boards take turns.
//  6. beam.go and polish.go, for shorter paths; repeats.go, clusters.go and skeleton.go, for higher bounds.
//  7. internal/zones: prices on cells, which prove the hardest words.
package boggle
