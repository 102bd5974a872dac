package store_test

import (
	"testing"

	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func draft(v *pagetest.Tab, text string) {
	v.Follow(pagetest.Site + "#write")
	v.Fill("Lesson text", text)
}

func TestAnyFirstSaveAsksToKeepTheStorage(t *testing.T) {
	v := pagetest.Visit(t)
	if v.Press("Shuffle", "My work"); v.Persisted {
		t.Error("it asked with nothing to keep")
	}
	if draft(v, "# Mine"); !v.Persisted {
		t.Error("it did not ask")
	}
}

func TestOneDocumentThatIsRefusedHoldsUpNoOther(t *testing.T) {
	v := pagetest.Visit(t)
	v.Full = true
	v.Type("X")
	v.Full = false
	draft(v, "# Mine")
	if v.Sees("not being saved"); len(v.Bodies(document.Drafts)) != 1 {
		t.Error("the draft is not stored")
	}
}

func TestWhatALaterReleaseWroteIsLeftAlone(t *testing.T) {
	const key, later = "hopblast/hopblast/#document/stars-island", `{"version":2,"kind":"stars","id":"stars-island","body":"later"}`
	b := pagetest.NewBrowser(t)
	b.Database[key] = later
	v := b.Open(pagetest.Site + "#puzzles=island&level=1")
	v.PlayBest(0)
	if v.Sees("not being saved"); b.Database[key] != later {
		t.Errorf("it is now %s", b.Database[key])
	}
}

func TestTheNetIsEmptyOnceTheDatabaseHasEverything(t *testing.T) {
	v := pagetest.Visit(t)
	v.Hold = true
	for _, letter := range []string{"X", "Y", "Z"} {
		v.Type(letter)
		if !v.App.Store.AtRisk() {
			t.Error("an edit counts as safe before it is anywhere")
		}
		if v.App.Navigator.Write(); v.App.Store.AtRisk() {
			t.Error("an edit in the journal counts as at risk")
		}
	}
	v.Settle()
	if keys := v.Lasting.Keys(); len(keys) != 1 {
		t.Errorf("localStorage has %q", keys)
	}
}

func TestAnEditOfWhatIsInTheBinLeavesThatThere(t *testing.T) {
	v := pagetest.Visit(t)
	v.Type("X")
	v.Press("My work", "Delete GRANDDADDY, DEGRADED and GRADED", "Back")
	v.Type("Y")
	v.Press("My work", "Deleted (1)", "Bring back GRANDDADDY, DEGRADED and GRADED")
	v.HasWork("XEDF", "XYDF")
}
