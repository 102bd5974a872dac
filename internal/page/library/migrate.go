package library

import (
	"math"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/text/lean"
)

// migrate moves work from localStorage, where version 1 kept it under hopblast/KIND/NUMBER, the highest being the newest.
// A key is removed only once its puzzle is in the database.
func (l *Library) migrate() (unreadable int) {
	type numbered struct {
		key    string
		number int
	}
	var found []numbered
	for _, key := range l.storage.Lasting.Keys() {
		parts := strings.Split(key, "/")
		if len(parts) != 3 || parts[0] != "hopblast" {
			continue
		}
		number, err := strconv.Atoi(parts[2])
		if err != nil {
			continue
		}
		if l.storage.OfTab.Get("hopblast/"+parts[1]+"/own") == parts[2] {
			number = math.MaxInt // this tab had it on show, and will again
		}
		found = append(found, numbered{key, number})
	}
	lean.Sort(found, func(a, b numbered) bool { return a.number > b.number })

	now := l.clock.Now()
	for age, old := range found {
		r, err := record.Parse(l.storage.Lasting.Get(old.key))
		if err != nil {
			unreadable++
			continue
		}
		// They had no dates, so these only keep them in order.
		l.bringIn(r.Puzzle, "", now-age, func() { l.storage.Lasting.Delete(old.key) })
	}
	return unreadable
}

// bringIn saves a piece that comes from elsewhere than a place.
func (l *Library) bringIn(p puzzle.Puzzle, name string, changed int, saved func()) {
	key := p.Fingerprint()
	l.begin(&move{Claim: Claim{key, key, changed}, puzzle: p, name: name, terms: joining, saved: saved})
}
