package check

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
)

// These are written as a student would, and share no code with the checker. Each has the mistake that it is named for.

func abs(n int) int { return max(n, -n) }

func printed(answers []int) (Output, error) {
	var out strings.Builder
	for _, answer := range answers {
		if answer == math.MaxInt {
			out.WriteString("IMPOSSIBLE\n")
		} else {
			out.WriteString(strconv.Itoa(answer) + "\n")
		}
	}
	return Output{Text: out.String()}, nil
}

func boggleSolution(bug string) Program {
	return func(_ context.Context, input string) (Output, error) {
		fields := strings.Fields(input)
		n, _ := strconv.Atoi(fields[0])
		tiles := strings.Join(fields[1:n+1], "")
		var answers []int
		for _, word := range fields[n+2:] {
			answers = append(answers, spell(tiles, n, word, bug))
		}
		return printed(answers)
	}
}

func spell(tiles string, n int, word, bug string) int {
	jump := func(a, b int) int {
		if bug == "manhattan" {
			return abs(a/n-b/n) + abs(a%n-b%n)
		}
		return max(abs(a/n-b/n), abs(a%n-b%n))
	}
	cells, rest := make([][]int, len(word)), make([][]int, len(word))
	for i := len(word) - 1; i >= 0; i-- {
		if strings.Count(tiles, word[i:i+1]) < strings.Count(word, word[i:i+1]) && bug != "reuse" || bug == "25 letters" && word[i] == 'Z' {
			return math.MaxInt
		}
		rest[i] = make([]int, len(tiles))
		for c := range tiles {
			if tiles[c] != word[i] {
				continue
			}
			cells[i] = append(cells[i], c)
			if i < len(word)-1 {
				rest[i][c] = 1e6
				for _, d := range cells[i+1] {
					if d != c {
						rest[i][c] = min(rest[i][c], jump(c, d)+rest[i+1][d])
					}
				}
			}
		}
	}
	best, used := math.MaxInt, make([]bool, len(tiles))
	var try func(i, from, cost int)
	try = func(i, from, cost int) {
		if i == len(word) {
			best = cost
			return
		}
		step := func(c int) int { return min(i, 1) * jump(from, c) }
		rank := func(c int) int { return step(c) + rest[i][c] }
		free := slices.DeleteFunc(slices.Clone(cells[i]), func(c int) bool { return used[c] || i > 0 && c == from })
		if bug == "greedy" && i > 0 {
			free = []int{slices.MinFunc(free, func(a, b int) int { return step(a) - step(b) })}
		}
		slices.SortFunc(free, func(a, b int) int { return rank(a) - rank(b) })
		for _, c := range free {
			if cost+rank(c) < min(best, 1e6) {
				used[c] = bug != "reuse"
				try(i+1, c, cost+step(c))
				used[c] = false
			}
		}
	}
	try(0, 0, 0)
	return best
}

func islandSolution(bug string) Program {
	return func(_ context.Context, input string) (Output, error) {
		var answers []int
		blocks := strings.Split(input, "\n\n")
		for i, block := range blocks[:len(blocks)-1] {
			days := dig(strings.Fields(block), bug)
			if bug == "leftover" && i > 0 {
				days = min(days, answers[i-1])
			}
			answers = append(answers, days)
		}
		return printed(answers)
	}
}

func pack(gate byte, bug string) int {
	sticks := strings.IndexByte("#"+alphabet, gate)
	switch {
	case bug == "off by one" && sticks > 0:
		return sticks - 1
	case bug == "up to 9":
		return min(sticks, 9)
	case bug == "20 letters" && sticks > 20:
		return -1
	case bug == "largest pack":
		return min(sticks, 25)
	}
	return sticks
}

func dig(rows []string, bug string) int {
	type state struct{ row, col, sticks int }
	buckets, seen, queued := [][]state{nil}, map[state]bool{}, map[state]int{}
	plainQueue := bug == "plain queue" || bug == "steps"
	push := func(days int, s state) {
		if _, again := queued[s]; again {
			return
		}
		if plainQueue || bug == "marks queued" {
			queued[s] = days
		}
		if plainQueue {
			days = 0
		}
		for len(buckets) <= days {
			buckets = append(buckets, nil)
		}
		buckets[days] = append(buckets[days], s)
	}
	for r, row := range rows {
		for c := range row {
			if sticks := pack(row[c], bug); sticks >= 0 {
				push(0, state{r, c, sticks})
			}
		}
	}
	for bucket := 0; bucket != len(buckets); bucket++ {
		for len(buckets[bucket]) > 0 {
			if bug == "marks queued" { // as a heap of tuples breaks ties
				slices.SortFunc(buckets[bucket], func(a, b state) int { return cmp.Or(a.row-b.row, a.col-b.col, a.sticks-b.sticks) })
			}
			s, days := buckets[bucket][0], bucket
			buckets[bucket] = buckets[bucket][1:]
			if plainQueue {
				days = queued[s]
			}
			key := s
			if bug == "visited" {
				key.sticks = 0
			}
			if rows[s.row][s.col] == '$' {
				return days
			} else if seen[key] {
				continue
			}
			seen[key] = true
			for _, d := range [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
				next := state{s.row + d[0], s.col + d[1], s.sticks}
				if next.row < 0 || next.col < 0 || next.row == len(rows) || next.col == len(rows[0]) {
					continue
				}
				switch char := rows[next.row][next.col]; {
				case bug == "steps" && strings.IndexByte(".$123456789", char) >= 0:
					push(days+1, next)
				case bug == "digits to 5" && char > '5':
				case char == '.', char == '$', bug == "gates" && pack(char, "") >= 0:
					push(days, next)
				case char >= '1' && char < '9', char == '9' && bug != "hardest block":
					if s.sticks == 0 || bug != "early" {
						push(days+int(char-'0'), next)
					}
					next.sticks--
					if next.sticks >= 0 {
						push(days, next)
					}
				}
			}
		}
	}
	return math.MaxInt
}
