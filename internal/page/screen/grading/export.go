package grading

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/text"
)

func (c *class) saveCSV() {
	c.DownloadCSV(c.title(), func(separator rune) string { return gradebook.CSV(c.rows(), separator) })
	c.warnOfGaps()
}

func (c *class) saveFeedback() {
	rule := "\n" + strings.Repeat("-", 40) + "\n\n"
	c.Download(c.title(), ".txt", "text/plain", strings.Join(ui.Each(ui.Each(c.keys, c.book().Row), c.feedback), rule))
	c.warnOfGaps()
}

// warnOfGaps is there because a gradebook may take an empty total for work that is excused.
func (c *class) warnOfGaps() {
	var gaps []string
	if c.waiting > 0 {
		gaps = append(gaps, text.Say("grading.unfinished", "count", c.waiting))
	}
	if c.undecided > 0 {
		gaps = append(gaps, text.Say("grading.undecided", "count", c.undecided))
	}
	if gaps != nil {
		c.Overlay.Warn(text.Sentences(gaps...))
	}
}

// feedback has a link that opens as the assignment does, on the student's own program and the puzzle that it fails on.
func (c *class) feedback(row gradebook.Row) string {
	link := ""
	if failure := row.Failure(); failure != nil {
		link = c.URL(c.withProgram(row, failure).With(place.Assignment, string(c.book().Tests.Kind)))
	}
	return gradebook.Feedback(row, link)
}
