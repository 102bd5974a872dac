package browser

import "iter"

// Wait starts something, and returns once that has called done.
type Wait func(start func(done func()))

// InSequence runs steps that wait for the browser as straight-line code. It returns at their first wait.
func InSequence(steps func(wait Wait)) {
	next, _ := iter.Pull(func(yield func(func(done func())) bool) {
		steps(func(start func(done func())) { yield(start) })
	})
	var resume func()
	resume = func() {
		if start, waiting := next(); waiting {
			start(resume)
		}
	}
	resume()
}

func Await[T any](wait Wait, start func(done func(T, bool))) (result T, ok bool) {
	wait(func(done func()) {
		start(func(given T, succeeded bool) {
			result, ok = given, succeeded
			done()
		})
	})
	return result, ok
}
