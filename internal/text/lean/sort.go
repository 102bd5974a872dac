package lean

import "sort"

// Sort is slices.SortStableFunc, whose code would be in the page once for each type, at about 6 kB a time.
func Sort[T any](list []T, less func(a, b T) bool) {
	sort.SliceStable(list, func(i, j int) bool { return less(list[i], list[j]) })
}

// Keys returns a map's keys in order.
func Keys(m map[string]string) (keys []string) {
	for key := range m {
		keys = append(keys, key)
	}
	Sort(keys, func(a, b string) bool { return a < b })
	return keys
}
