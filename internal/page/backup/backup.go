// Package backup takes the documents to and from a file, a batch at a time. docs/link-format.md describes it.
package backup

import (
	"fmt"
	"io"
	"slices"

	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/store"
)

// A backup is its heading, a line of JSON for each document, and a last line that shows it to be whole.
const (
	heading = "hopblast backup "
	version = "2"
	ending  = "end of backup"
)

// Write backs up every document that is not in the bin, saved or not. It is not ok, and not whole, if any could not be read.
func Write(wait browser.Wait, s *store.Store, out io.Writer) (ok bool) {
	s.Reload()
	wait(s.OnceIdle)
	return !s.Unread() && write(wait, s, s.All(), out)
}

// Rescue backs up only what the database has refused, which takes no reading.
func Rescue(wait browser.Wait, s *store.Store, out io.Writer) (ok bool) {
	return write(wait, s, s.Unsaved(), out)
}

func write(wait browser.Wait, s *store.Store, documents []store.Document, out io.Writer) (ok bool) {
	documents = slices.DeleteFunc(slices.Clone(documents), func(d store.Document) bool { return d.Deleted })
	fmt.Fprintln(out, heading+version)
	for len(documents) > 0 {
		count := 0
		for bytes := 0; count < min(len(documents), store.BatchCount) && bytes < store.BatchBytes; count++ {
			bytes += documents[count].Size
		}
		whole, ok := browser.Await(wait, func(done func([]store.Document, bool)) { s.Read(documents[:count], done) })
		if !ok {
			return false
		}
		for _, d := range whole {
			fmt.Fprintln(out, store.Encode(d))
		}
		documents = documents[count:]
	}
	fmt.Fprintln(out, ending)
	return true
}
