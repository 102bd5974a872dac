package main

import (
	"fmt"

	"github.com/hopblast/hopblast/solver/boggle"
)

func main() {
	board, err := boggle.NewBoard("CA", "XT")
	if err != nil {
		panic(err)
	}
	fmt.Println(boggle.Solve(board, "CAT").Distance)
}
