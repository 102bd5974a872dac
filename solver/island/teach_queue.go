package island

// A wayQueue is a binary heap: no entry comes before its parent, so the first is the next to take.
type wayQueue []queued

type queued struct {
	rank int64
	way  int32
}

// Of equal rank the older way goes first, so that the search spreads through corridors like a wave.
func (a queued) before(b queued) bool { return a.rank < b.rank || a.rank == b.rank && a.way < b.way }

func (q *wayQueue) push(entry queued) {
	heap := append(*q, entry)
	for i := len(heap) - 1; i > 0 && heap[i].before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*q = heap
}

func (q *wayQueue) pop() int32 {
	heap := *q
	first, size := heap[0].way, len(heap)-1
	heap[0], *q = heap[size], heap[:size]
	for i, child := 0, 1; child < size; i, child = child, 2*child+1 {
		if child+1 < size && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(heap[i]) {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	return first
}
