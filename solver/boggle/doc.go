// Package boggle solves Super Boggle: spell a word by jumping from tile to tile, using no tile
// twice, so that the jumps add up to as little as possible. A jump costs the moves that a chess
// king would need.
//
// [Solve] gives the exact answer in one call:
//
//	board, err := boggle.NewBoard("AEDF", "DGAY", "AEED", "RFND")
//	...
//	fmt.Println(boggle.Solve(board, "GRANDDADDY")) // 13
//
// Ordinary words take time and memory in proportion to the tiles times the letters. But a word of
// one repeated letter is a travelling salesman's path, so no method is fast on every board. Where
// time matters, use [Search]: it always holds a legal path and a lower bound, and can be stopped
// or paused while it brings the two together.
//
// The same board and word give the same results on every platform. A [Board] may be searched by
// many goroutines at once.
package boggle
