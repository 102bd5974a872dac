// Draw writes the benchmark's hard Super Boggle boards as judge files, named KIND-SEED.in:
//
//	go run ./bench/draw [-seed 1] [-draws 3] FOLDER
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/hopblast/hopblast/bench/internal/boards"
)

func main() {
	log.SetFlags(0)
	first := flag.Uint64("seed", 1, "the first seed")
	draws := flag.Uint64("draws", 3, "boards of each kind")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: draw [-seed N] [-draws N] FOLDER")
	}
	if err := os.MkdirAll(flag.Arg(0), 0o755); err != nil {
		log.Fatal(err)
	}
	for _, kind := range boards.Kinds {
		for seed := *first; seed < *first+*draws; seed++ {
			file := filepath.Join(flag.Arg(0), fmt.Sprintf("%s-%d.in", kind.Name(), seed))
			if err := os.WriteFile(file, []byte(kind.Draw(seed).String()), 0o644); err != nil {
				log.Fatal(err)
			}
		}
	}
}
