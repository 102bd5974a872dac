package shelf

import (
	"maps"
	"testing"

	"github.com/hopblast/hopblast/internal/page/browser"
)

type fillingStore struct {
	browser.Memory
	full bool
}

func (s *fillingStore) Set(key, value string) bool { return !s.full && s.Memory.Set(key, value) }

func TestWhatIsRefusedIsKeptAndOfferedAgain(t *testing.T) {
	store, key := &fillingStore{browser.Memory{}, true}, Progress+"a"
	s := On(store)
	s.Set(key, "1")
	if len(s.Refused()) != 1 || s.Get(key) != "1" || s.All(Progress)[key] != "1" {
		t.Fatalf("the shelf holds %v", s.All(Progress))
	}
	store.full = false
	s.Retry()
	if len(s.Refused()) > 0 || store.Get(key) != "1" {
		t.Errorf("the store holds %v", store.Memory)
	}
}

func TestRestoringWritesOverNoProgram(t *testing.T) {
	store := browser.Memory{Programs + "a": "newer", "other": "kept"}
	for range 2 {
		On(store).Restore(browser.Entries{Programs + "a": "older", Programs + "b": "gone", "other": "foreign"})
	}
	if want := (browser.Memory{Programs + "a": "newer", Programs + "a+": "older", Programs + "b": "gone", "other": "kept"}); !maps.Equal(store, want) {
		t.Errorf("got %v", store)
	}
}
