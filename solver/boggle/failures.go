package boggle

// Failures that depend on which cells are in use.
//
// "From cell n at position i, with these cells taken, finishing costs at least so much" stays true
// when more cells are taken, and whatever the order in which they were taken, since that only
// removes paths. So one failure can cut off a great many beginnings.
//
// The failures of each (i, n) form a tree, with a branch for each of their cells in reading order. To find
// one that holds now, follow only the branches whose cells are taken.

import (
	"math/bits"
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

const (
	worthRemembering = 200     // a failure that took less work is as quickly found again
	mostBranches     = 1 << 14 // then all are forgotten, so that memory stays bounded
	rootBits         = 11
	branchWork       = 4
)

type failures struct {
	task     *search.Task
	progress *search.Progress

	roots    []int32  // by a hash of (i, n): the first of the trees that share it
	branches []branch // index 0 stands for none
}

type branch struct {
	key            int32  // a tile; at a root, (i, n)
	child, sibling int32  // the first branch below, and the next beside
	bound, most    uint16 // of the failure that ends here, if any; the greatest here or below
}

func rootKey(i, n int) int32 { return int32(i<<fieldBits | n) }

func (f *failures) root(key int32) *int32 { return &f.roots[uint32(key)*0x9E3779B1>>(32-rootBits)] }

// recall looks for a failure that rules out finishing from (i, n) within the budget.
func (f *failures) recall(trail *search.Trail, i, n, budget int) (why failure, known bool) {
	key := rootKey(i, n)
	if f.roots == nil {
		return why, false
	}
	for t := *f.root(key); t != 0; t = f.branches[t].sibling {
		if f.branches[t].key == key {
			return f.recallBelow(trail, t, budget)
		}
	}
	return why, false
}

func (f *failures) recallBelow(trail *search.Trail, parent int32, budget int) (why failure, known bool) {
	branches := f.branches
	if bound := int(branches[parent].bound); bound > budget {
		return failure{bound: bound}, true
	}
	for t := branches[parent].child; t != 0; t = branches[t].sibling {
		f.progress.Count(branchWork)
		if holder := trail.Holder(int(branches[t].key)); holder >= 0 && int(branches[t].most) > budget {
			why, known = f.recallBelow(trail, t, budget)
			if known {
				why.blockers |= 1 << holder
				return why, true
			}
		}
	}
	return why, false
}

// remember stores a failure from (i, n), whose blockers are positions of the current path.
func (f *failures) remember(trail *search.Trail, i, n int, why failure) {
	if f.roots == nil {
		f.roots, f.branches = make([]int32, 1<<rootBits), make([]branch, 1, mostBranches/64)
	}
	if len(f.branches)+MaxWord > cap(f.branches) {
		f.makeRoom()
	}
	keys := append(make([]int32, 0, MaxWord), rootKey(i, n))
	for rest := why.blockers; rest != 0; rest &= rest - 1 {
		keys = append(keys, int32(f.task.Tile(trail.Path[bits.TrailingZeros64(uint64(rest))])))
	}
	slices.Sort(keys[1:])

	first := f.root(keys[0])
	var here *branch
	for _, key := range keys {
		t := *first
		for t != 0 && f.branches[t].key != key {
			t = f.branches[t].sibling
		}
		if t == 0 {
			f.branches = append(f.branches, branch{key: key, sibling: *first})
			t = int32(len(f.branches) - 1)
			*first = t
		}
		here = &f.branches[t]
		here.most, first = max(here.most, uint16(why.bound)), &here.child
	}
	here.bound = max(here.bound, uint16(why.bound))
	f.progress.Count(len(keys) * search.MoveWork)
}

// makeRoom grows the store at one stroke, so that remember's pointers into it stay good, or else empties it.
func (f *failures) makeRoom() {
	if cap(f.branches) < mostBranches {
		f.branches = append(make([]branch, 0, 4*cap(f.branches)), f.branches...)
		return
	}
	clear(f.roots)
	f.branches = f.branches[:1]
}
