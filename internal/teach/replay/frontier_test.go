package replay

import (
	"testing"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/stress"
)

func TestTheFirstOfTheFrontierIsWhatTheSearchTakes(t *testing.T) {
	random, all := generate.NewRandom(1), func(int) bool { return true }
	for range 40 {
		p := stress.Small(puzzle.Island, random)
		for _, id := range []string{
			"bfs", "dfs", "greedy", "cheapest", "eager", "dijkstra", "astar", "astar:manhattan:1.5", "astar:ours:2",
		} {
			player := play(id, p)
			f, size := NewFrontier(player.Method.Frontier, &player.Recording), 0
			for n := 1; n <= player.Len(); n++ {
				f.Seek(random.IntN(player.Len()))
				f.Seek(n - 1)
				if f.Size() != size {
					t.Fatalf("%s on %v has %d entries before step %d, want %d", id, p.Grid(), f.Size(), n, size)
				}
				if adds(player.Step(n)) {
					size++
				} else if takes(player.Step(n)) {
					size--
					if first := f.First(1, all, f.Before)[0]; first != f.TakenBy(n) || f.Ahead(first, f.Before) != 0 {
						t.Fatalf("%s on %v takes entry %d at step %d, but %d is first", id, p.Grid(), f.TakenBy(n), n, first)
					}
				}
			}
		}
	}
}
