// Package papers lists the lessons and the homework on a shelf.
package papers

import (
	"cmp"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/internal/text/lean"
)

// A List is given these.
type List struct {
	Shelf   *shelf.Shelf
	Clock   browser.Clock
	Overlay *overlay.Layer
	Visit   func(place.Address)
}

// A Paper is an entry of the shelf with the fields "title", "address" and "changed".
type Paper struct {
	Key string
	record.Fields
}

// Under returns those with a prefix, the newest first.
func Under(s *shelf.Shelf, prefix string) (papers []Paper) {
	entries := s.All(prefix)
	for _, key := range lean.Keys(entries) {
		if f := record.ParseFields(entries[key]); f["address"] != "" {
			papers = append(papers, Paper{key, f})
		}
	}
	lean.Sort(papers, func(a, b Paper) bool { return a.Int("changed") > b.Int("changed") })
	return papers
}

// View is nil if there are none.
func (l List) View(title, prefix string) *ui.Node {
	var rows []*ui.Node
	for _, p := range Under(l.Shelf, prefix) {
		name := cmp.Or(p.Fields["title"], text.Say("common.untitled"))
		remove := func() {
			l.Shelf.Delete(p.Key)
			l.Overlay.Offer(text.Say("mywork.gone"), text.Say("mywork.bringBack"), func() { l.Shelf.Set(p.Key, p.Text()) })
		}
		rows = append(rows, ui.El("li",
			widget.Button(".choice", func() { l.Visit(place.Address(p.Fields["address"])) }, ui.El("span.name", name), " ", ui.El("span.value", l.Clock.Date(p.Int("changed")))),
			widget.IconButton(text.Say("mywork.deleteOne", "name", name), widget.IconBin, remove, widget.Once)))
	}
	return ui.If(rows != nil, ui.El("section.papers", ui.El("h2", title), ui.El("ul", rows)))
}
