package boggle_test

import (
	"fmt"
	"iter"
	"log"

	"github.com/hopblast/hopblast/solver/boggle"
)

func ExampleSolve() {
	board, err := boggle.NewBoard("AEDF", "DGAY", "AEED", "RFND")
	if err != nil {
		log.Fatal(err)
	}
	result := boggle.Solve(board, "faded")
	fmt.Println(result.Word, result.Distance, result.Path)
	// Output: FADED 4 [[1,4] [2,3] [1,3] [1,2] [2,1]]
}

func ExampleSolve_impossible() {
	board, err := boggle.NewBoard("AEDF", "DGAY", "AEED", "RFND")
	if err != nil {
		log.Fatal(err)
	}
	result := boggle.Solve(board, "GAGGLE")
	fmt.Println(result)
	for _, short := range result.Short {
		fmt.Printf("%c: needs %d, has %d\n", short.Letter, short.Needs, short.Has)
	}
	// Output:
	// IMPOSSIBLE
	// G: needs 3, has 1
	// L: needs 1, has 0
}

// A budget of work, unlike a time limit, gives the same answer on every machine.
func ExampleSearch() {
	board, err := boggle.NewBoard("AEDF", "DGAY", "AEED", "RFND")
	if err != nil {
		log.Fatal(err)
	}
	var best boggle.Result
	for best = range boggle.Search(board, "GRANDDADDY") {
		if best.Work > 100_000_000 {
			break // best.Path is legal, though perhaps not shortest
		}
	}
	fmt.Println(best.Distance, best.Proven)
	// Output: 13 true
}

// With iter.Pull the search waits between calls, and then goes on from where it was.
func ExampleSearch_pauseAndResume() {
	board, err := boggle.NewBoard("AEDF", "DGAY", "AEED", "RFND")
	if err != nil {
		log.Fatal(err)
	}
	next, stop := iter.Pull(boggle.Search(board, "GRANDDADDY"))
	defer stop()

	result, _ := next()
	fmt.Println("at once:", result)
	// Draw the path, or see to something else.
	for !result.Proven {
		result, _ = next()
	}
	fmt.Println("in the end:", result)
	// Output:
	// at once: 9..15
	// in the end: 13
}
