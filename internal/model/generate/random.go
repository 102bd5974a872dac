package generate

// Random is a stream of numbers that depends on its seed alone, on every platform and in every release.
// The method is SplitMix64: count in steps of a large odd number, and scramble the count.
type Random struct{ count uint64 }

func NewRandom(seed int) *Random { return &Random{uint64(seed)} }

// IntN returns a number from 0 to n-1. n must be positive.
func (r *Random) IntN(n int) int {
	r.count += 0x9e3779b97f4a7c15
	bits := (r.count ^ r.count>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return int((bits ^ bits>>31) % uint64(n))
}

// between returns a number from low to high, both included.
func (r *Random) between(low, high int) int { return low + r.IntN(high-low+1) }

// order returns the numbers from 0 to n-1, shuffled.
func (r *Random) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := r.IntN(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}
