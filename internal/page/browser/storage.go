package browser

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/text/lean"
)

// Storage is where a page can keep things.
type Storage struct {
	Lasting  Store // localStorage
	OfTab    Store // sessionStorage
	Database Database
}

// A Store holds a few megabytes, and answers at once.
type Store interface {
	// Get returns "" for a key that is not there.
	Get(key string) string
	Set(key, value string) (ok bool)
	Delete(key string)
	Keys() []string
}

// Entries are values by their keys.
type Entries = map[string]string

// A Database holds much, is shared by all tabs, and answers later.
type Database interface {
	// Change reads the entries whose keys start with any of the prefixes, and writes those that decide returns.
	// An empty value deletes its key. No other change comes between, and either all of it is made or none.
	Change(prefixes []string, decide func(read Entries) Entries, done func(ok bool))
	// Persist asks the browser not to clear the database when it wants room.
	Persist()
	// Announce sends a message to the other tabs.
	Announce(message string)
}

// Forgetful returns storage that lasts only as long as the program.
func Forgetful() Storage { return Storage{Memory{}, Memory{}, Memory{}} }

// Memory is a [Store] and a [Database] that belongs to one page.
type Memory Entries

// Get returns "" for a key that is not there.
func (m Memory) Get(key string) string { return m[key] }

// Set always succeeds.
func (m Memory) Set(key, value string) bool {
	m[key] = value
	return true
}

// Delete removes a key.
func (m Memory) Delete(key string) { delete(m, key) }

// Keys lists the keys.
func (m Memory) Keys() []string { return lean.Keys(m) }

// Change is done at once.
func (m Memory) Change(prefixes []string, decide func(Entries) Entries, done func(bool)) {
	read := Entries{}
	for key, value := range m {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			read[key] = value
		}
	}
	maps.Copy(m, decide(read))
	maps.DeleteFunc(m, func(_, value string) bool { return value == "" })
	done(true)
}

// Persist has nobody to ask.
func (Memory) Persist() {}

// Announce has nobody to tell.
func (Memory) Announce(string) {}
