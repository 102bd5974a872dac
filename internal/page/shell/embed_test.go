package shell_test

import (
	"testing"

	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestWatchKeepsAllThatWasOnShowWhereStorageIsBlocked(t *testing.T) {
	for _, site := range []string{pagetest.Site, pagetest.Site + "?embed"} {
		b := pagetest.NewBrowser(t)
		b.Blocked = true
		v := b.Open(site)
		v.Type("QZ")
		v.Press("Present", "Watch")
		v.Sees("Plain backtracking")
		v.Press("Stop presenting", "Build", "Undo")
		v.HasGrid("QEDF DGAY AEED RFND")
	}
}

func TestAnEmbeddedLessonKeepsItsReplies(t *testing.T) {
	v := pagetest.NewBrowser(t).Open(pagetest.Site + "?embed#lesson=island-4-breadth")
	v.Fill("Your answer", "7")
	v.Submit("")
	v.Press("Next")
	v.Sees("oldest first")
	v.Press("Back")
	v.Sees("Right: 7.")
}
