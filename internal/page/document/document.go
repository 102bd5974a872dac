// Package document has the kinds of thing in My work, a file each: what one holds, how two copies merge, and how it is listed.
package document

import (
	"cmp"
	"encoding/json"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

var Kinds = []*Kind{&Puzzles, &Programs, &Drafts, &Homework, &Marks, &Grades, &Stars, &Progress}

type Kind struct {
	store.Kind
	Icon string
	// Check makes a document from a body that came in a file, if that is sound.
	Check func(body string) (d store.Document, sound bool)
	// Restored, unless it is nil, gives what of such a body is to be merged in.
	Restored func(body string) string
	Describe func(store.Document) Label
	Open     func(*page.Tab, store.Document)
}

// A Label is what a list says of a document. Picture is a puzzle to draw in place of the kind's icon.
type Label struct {
	Title, About string
	Picture      *puzzle.Puzzle
}

// Rules are what the store is to know of the kinds.
func Rules() (rules []store.Kind) {
	for _, k := range Kinds {
		rules = append(rules, k.Kind)
	}
	return rules
}

// KindOf is nil for a document of a later release.
func KindOf(d store.Document) *Kind {
	for _, k := range Kinds {
		if k.ID == d.Kind && !d.Newer() {
			return k
		}
	}
	return nil
}

// Title is the one that its owner gave a document, or else its kind's.
func Title(d store.Document) string { return cmp.Or(d.Title, KindOf(d).Describe(d).Title) }

// checkAs is a [Kind.Check] for bodies that are structs.
func checkAs[T any](body string) (store.Document, bool) {
	return store.Kind{}.New("", body), json.Unmarshal([]byte(body), new(T)) == nil
}

func puzzleName(id puzzle.Kind) string {
	if k := kind.Of(id); k != nil {
		return text.Say(k.Name)
	}
	return string(id)
}

// DeleteButton puts the document of some name in the bin, and offers it back.
func DeleteButton(t *page.Tab, id, name string) *ui.Node {
	toBin := func() {
		t.Store.SetDeleted(id, true)
		t.Overlay.Offer(text.Say("mywork.gone"), text.Say("mywork.bringBack"), func() { t.Store.SetDeleted(id, false) })
	}
	return widget.IconButton(text.Say("mywork.deleteOne", "name", name), widget.IconBin, toBin, widget.Once)
}

// List is a short one, for the screen that works on such documents. It is nil if there are none.
func List(t *page.Tab, title string, documents []store.Document) *ui.Node {
	rows := ui.Each(documents, func(d store.Document) *ui.Node {
		name := Title(d)
		return ui.El("li",
			widget.Button(".choice", func() { KindOf(d).Open(t, d) },
				ui.El("span.name", name), " ", ui.El("span.value", t.Clock.Date(d.Changed))),
			DeleteButton(t, d.ID, name))
	})
	return ui.If(rows != nil, ui.El("section.documents", ui.El("h2", title), ui.El("ul", rows)))
}
