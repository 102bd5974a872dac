package store

import (
	"encoding/json"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
)

// version is that of the stored form, which docs/link-format.md describes.
const version = 1

// A Document is one thing in My work. The zero Document stands for one that is not there.
type Document struct {
	Version int         `json:"version"`
	Kind    string      `json:"kind"`
	ID      string      `json:"id"`
	Puzzle  puzzle.Kind `json:"puzzle,omitzero"` // that it is about, if only one
	Title   string      `json:"title,omitzero"`  // or else its kind names it
	Changed int         `json:"changed"`         // in milliseconds since 1970
	Deleted bool        `json:"deleted,omitzero"`
	Sum     string      `json:"sum"` // tells one body from another
	Size    int         `json:"size"`
	Body    string      `json:"body,omitzero"`
}

// A Kind is what the store must know of some documents.
type Kind struct {
	ID string
	// Large bodies stay in the database until [Store.Read] is asked for one.
	Large bool
	// Join makes one body of two that have grown apart. Without it both are kept, each as a document of its own.
	Join func(newer, older string) string
}

func (k Kind) New(id, body string) Document {
	return Document{Version: version, Kind: k.ID, ID: id, Sum: Sum(body), Size: len(body), Body: body}
}

func (k Kind) Joined(newer, older Document) Document {
	if older.Changed > newer.Changed {
		newer, older = older, newer
	}
	joined := k.New(newer.ID, k.Join(newer.Body, older.Body))
	joined.Puzzle, joined.Changed = newer.Puzzle, newer.Changed
	return joined
}

// Sum tells texts apart in a few letters and digits.
func Sum(text string) string {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return strconv.FormatUint(sum.Sum64(), 36)
}

// Newer reports whether a later release wrote the document, in a form that this one must leave alone.
func (d Document) Newer() bool { return d.Version > version }

// A Hold is an editor's on the document that it last read or wrote. The zero Hold has none yet.
type Hold struct {
	ID      string `json:"id"`
	Sum     string `json:"sum"`
	Changed int    `json:"changed"`
}

// Hold lets an editor go on with the document.
func (d Document) Hold() *Hold { return &Hold{d.ID, d.Sum, d.Changed} }

// Encode writes a struct as a body.
func Encode(value any) string {
	body, _ := json.Marshal(value) // bodies hold only strings, numbers and booleans
	return string(body)
}

// Decode gives as much of a body as can be read.
func Decode[T any](body string) (value T) {
	_ = json.Unmarshal([]byte(body), &value)
	return value
}

// Joining makes a [Kind.Join] for bodies that are structs.
func Joining[T any](join func(newer, older T) T) func(newer, older string) string {
	return func(newer, older string) string { return Encode(join(Decode[T](newer), Decode[T](older))) }
}

// Puzzles are the documents whose body is a record.
var Puzzles = Kind{ID: "puzzle", Large: true}

// OfPuzzle returns a puzzle as a document. Its sum is the fingerprint, so that showing another word or map changes nothing.
func OfPuzzle(p puzzle.Puzzle) Document {
	body := record.Record{Puzzle: p}.Text()
	about := puzzle.Kind(strings.Clone(string(p.Kind))) // or it would keep the whole text that it was read from in memory
	return Document{Version: version, Kind: Puzzles.ID, Puzzle: about, Sum: p.Fingerprint(), Size: len(body), Body: body}
}
