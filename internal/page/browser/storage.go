package browser

import (
	"maps"
	"slices"
	"strings"
)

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

type Entries = map[string]string

// A Database holds much, is shared by all tabs, and answers later. A key that ends in '/' stands for all that start with it.
type Database interface {
	Read(keys []string, done func(read Entries, ok bool))
	// Change writes what decide makes of some entries. An empty value deletes its key.
	// No other change comes between, and either all of it is made or none. Decide may be asked again.
	Change(keys []string, decide func(read Entries) Entries, done func(ok bool))
	// Persist asks the browser not to clear the database when it wants room.
	Persist()
	// Announce sends a message to the other tabs.
	Announce(message string)
}

// Prefixed is the part of a store whose keys start alike.
type Prefixed struct {
	Store  Store
	Prefix string
}

func (p Prefixed) Get(key string) string      { return p.Store.Get(p.Prefix + key) }
func (p Prefixed) Set(key, value string) bool { return p.Store.Set(p.Prefix+key, value) }
func (p Prefixed) Delete(key string)          { p.Store.Delete(p.Prefix + key) }

func (p Prefixed) Keys() (keys []string) {
	for _, key := range p.Store.Keys() {
		if rest, within := strings.CutPrefix(key, p.Prefix); within {
			keys = append(keys, rest)
		}
	}
	return keys
}

// Forgetful returns storage that lasts only as long as the program.
func Forgetful() Storage { return Storage{Memory{}, Memory{}, Memory{}} }

// Memory is a [Store] and a [Database] that belongs to one page, and answers at once.
type Memory Entries

func (m Memory) Get(key string) string { return m[key] }

func (m Memory) Set(key, value string) bool {
	m[key] = value
	return true
}

func (m Memory) Delete(key string) { delete(m, key) }
func (m Memory) Keys() []string    { return slices.Sorted(maps.Keys(m)) }

func (m Memory) Read(keys []string, done func(Entries, bool)) {
	read := Entries{}
	for _, key := range keys {
		if value, found := m[key]; found {
			read[key] = value
		} else if strings.HasSuffix(key, "/") {
			for _, rest := range (Prefixed{m, key}).Keys() {
				read[key+rest] = m[key+rest]
			}
		}
	}
	done(read, true)
}

func (m Memory) Change(keys []string, decide func(Entries) Entries, done func(bool)) {
	m.Read(keys, func(read Entries, _ bool) {
		for key, value := range decide(read) {
			m[key] = value
			if value == "" {
				delete(m, key)
			}
		}
	})
	done(true)
}

func (Memory) Persist()        {}
func (Memory) Announce(string) {}
