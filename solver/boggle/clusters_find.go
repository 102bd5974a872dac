package boggle

// Finding the clusters. Any sets of cells would give a true bound, so nothing here can make it wrong
// except a missing exit: each cluster must list every cell outside it that is within its sight.

import "github.com/hopblast/hopblast/solver/boggle/internal/search"

const longestSight = 100 // a half more than this must fit an exit's jump

// A joiner groups the cells of the word's letters, by union and find.
type joiner struct {
	task     *search.Task
	progress *search.Progress
	window   search.Window

	needs    [MaxWord]int // by a letter's name: how many positions have it
	cells    []cell
	first    [MaxWord]int32   // by a letter's name: the index in cells of its number 0
	beside   [MaxWord][]uint8 // by a letter's name: the letters next to it in the word
	parent   []int32          // by index in cells
	looked   []int32          // by root: how many cells its group had when last looked at; -1 if it is too large to run out
	exitTo   []int32          // by index in cells: 1 + where the latest exit to it is in exits
	allExits int
	exits    []exit
}

func findClusters(task *search.Task, progress *search.Progress) (clusters []cluster) {
	j := newJoiner(task, progress)
	longest := progress.Budget() - (len(task.Letters) - 2) // a longer jump is over budget, since the others cost 1 at least
	for _, reach := range reaches {
		if reach > longest || !j.join(reach) {
			break
		}
		for _, group := range j.smallGroups() {
			if j.allExits > mostExits || progress.Over() {
				return clusters
			}
			// A cluster that sees no exit would be charged too little for leaving.
			c := j.describe(group, min(reach+2, longest))
			for len(c.exits) == 0 && c.sight < min(longestSight, longest) {
				c = j.describe(group, c.sight*3/2+1)
			}
			clusters, j.allExits = append(clusters, c), j.allExits+len(c.exits)+len(c.leave)/2
		}
	}
	return clusters
}

func newJoiner(task *search.Task, progress *search.Progress) *joiner {
	j := &joiner{task: task, progress: progress}
	var isBeside [MaxWord]positions
	for i, l := range task.Letters {
		name := uint8(task.Name(i))
		j.needs[name]++
		if int(name) == i {
			j.first[name] = int32(len(j.cells))
			for n := range l.Spots {
				j.cells = append(j.cells, cell{name, int32(n)})
			}
			progress.Spend(len(l.Spots))
		}
		for _, other := range []int{i - 1, i + 1} {
			if 0 <= other && other < len(task.Letters) && isBeside[name]&(1<<task.Name(other)) == 0 {
				isBeside[name] |= 1 << task.Name(other)
				j.beside[name] = append(j.beside[name], uint8(task.Name(other)))
			}
		}
	}
	j.parent, j.looked, j.exitTo = make([]int32, len(j.cells)), make([]int32, len(j.cells)), make([]int32, len(j.cells))
	for c := range j.parent {
		j.parent[c] = int32(c)
	}
	return j
}

func (j *joiner) find(c int32) int32 {
	for j.parent[c] != c {
		j.parent[c] = j.parent[j.parent[c]]
		c = j.parent[c]
	}
	return c
}

// near calls found for each cell within reach of c that could come before or after it in the word.
func (j *joiner) near(c cell, reach int, found func(other int32, jump int)) {
	from := j.task.Letters[c.letter].Spots[c.number]
	for _, name := range j.beside[c.letter] {
		l := j.task.Letters[name]
		runs, _ := j.window.Around(l, from, reach)
		for _, r := range runs {
			for n := r.First; n < r.End; n++ {
				if d := search.Jump(from, l.Spots[n]); d <= reach {
					found(j.first[name]+int32(n), d)
				}
			}
			j.progress.Spend(2 * r.Work())
		}
	}
}

// join puts cells within reach of each other into one group. It reports whether any group was still small.
func (j *joiner) join(reach int) (anySmall bool) {
	for c := int32(0); int(c) < len(j.cells) && j.progress.Spend(search.CellWork); c++ {
		if j.looked[j.find(c)] < 0 {
			continue
		}
		anySmall = true
		j.near(j.cells[c], reach, func(other int32, _ int) {
			a, b := j.find(c), j.find(other)
			j.parent[a] = b
			j.looked[b] = min(j.looked[a], j.looked[b])
		})
	}
	return anySmall && !j.progress.Over()
}

// smallGroups returns the groups that have grown, and yet have too few of some letter to spell the word.
func (j *joiner) smallGroups() (groups [][]cell) {
	// Each root's cells are chained, in the order of j.cells.
	head, next := make([]int32, len(j.cells)), make([]int32, len(j.cells))
	for c := int32(len(j.cells)) - 1; c >= 0 && j.progress.Spend(search.CellWork); c-- {
		root := j.find(c)
		next[c], head[root] = head[root], c+1
	}
	for root := 0; root < len(head) && j.progress.Spend(search.CellWork); root++ {
		if head[root] == 0 || next[head[root]-1] == 0 || j.looked[root] < 0 {
			continue // the table already knows that a lone cell must be left at once
		}
		var group []cell
		var has [MaxWord]int
		for c := head[root]; c != 0 && j.progress.Spend(search.CellWork); c = next[c-1] {
			group = append(group, j.cells[c-1])
			has[j.cells[c-1].letter]++
		}
		small := false
		for name := range j.task.Letters {
			small = small || has[name] < j.needs[name]
		}
		if !small || len(group) > mostCells {
			j.looked[root] = -1
		} else if len(group) != int(j.looked[root]) {
			j.looked[root], groups = int32(len(group)), append(groups, group)
		}
	}
	return groups
}

func (j *joiner) describe(group []cell, sight int) cluster {
	root := j.find(j.first[group[0].letter] + group[0].number)
	j.exits = j.exits[:0]
	for _, from := range group {
		j.near(from, sight, func(other int32, jump int) {
			if j.find(other) == root {
				return
			}
			e := exit{from.letter, j.cells[other].letter, 0, j.cells[other].number}
			if known := int(j.exitTo[other]) - 1; known >= 0 && known < len(j.exits) {
				if old := &j.exits[known]; old.from == e.from && old.to == e.to && old.number == e.number {
					old.jump = min(old.jump, uint8(jump))
					return
				}
			}
			e.jump = uint8(jump)
			j.exits = append(j.exits, e)
			j.exitTo[other] = int32(len(j.exits))
		})
	}
	last := len(j.task.Letters)
	return cluster{group, append([]exit(nil), j.exits...), sight, last, make([]uint16, last)}
}
