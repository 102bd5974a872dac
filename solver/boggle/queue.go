package boggle

// The order in which moves are tried.
//
// Any order gives the right answer; a good one gives it sooner. The move with the least jump + rest
// comes first. Among equals the longer jump does, because it leaves less to the table's guess.
// A heap serves better than sorting: on a large board there can be half a million moves, of which
// the first is often the only one needed.

// A move packs its total, its jump and its cell's number, so that a smaller move is a better one.
type move uint64

const (
	fieldBits = 20 // enough to number the cells of the largest board
	fieldMax  = 1<<fieldBits - 1
)

func newMove(total, jump, number int) move {
	return move(total)<<(2*fieldBits) | move(fieldMax-jump)<<fieldBits | move(number)
}

func (m move) jump() int   { return fieldMax - int(m>>fieldBits&fieldMax) }
func (m move) number() int { return int(m & fieldMax) }

// A queue is a binary heap: the move at i is no worse than those at 2i+1 and 2i+2.
// It does without container/heap, which would allocate for every move.
type queue []move

func (q *queue) push(m move) {
	heap := *q
	i := len(heap)
	heap = append(heap, m)
	for ; i > 0 && m < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = m
	*q = heap
}

// pop removes the best move.
func (q *queue) pop() move {
	heap, last := *q, len(*q)-1
	best, sinking := heap[0], heap[last]
	i := 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if sinking < heap[child] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = sinking
	*q = heap[:last]
	return best
}
