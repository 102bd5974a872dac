package grading

import (
	"errors"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/submission"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A dropZone takes what a class handed in.
type dropZone struct {
	reading int // drops
	refusal string
}

// take gives the submissions in some files, or else says why not. Files that are past the limits are not read.
func (z *dropZone) take(e *ui.Event, about puzzle.Kind, done func([]submission.Submission)) {
	z.reading, z.refusal = z.reading+1, ""
	browser.InSequence(func(wait browser.Wait) {
		all, err := readFiles(wait, e, about)
		z.reading--
		if err != nil {
			z.refusal = err.Error()
		} else {
			done(all)
		}
	})
}

func readFiles(wait browser.Wait, e *ui.Event, about puzzle.Kind) ([]submission.Submission, error) {
	given, ok := browser.Await(wait, func(done func([]*ui.File, bool)) { e.AllFiles(submission.MostFiles, done) })
	if !ok {
		return nil, errors.New(text.Say("import.unreadable"))
	}
	bytes := 0
	for _, file := range given {
		bytes += file.Size
	}
	if err := submission.CheckSize(len(given), bytes); err != nil {
		return nil, err
	}
	var files []submission.File
	for _, file := range given {
		if !submission.Needs(file.Path) {
			files = append(files, submission.File{Path: file.Path})
			continue
		}
		data, ok := browser.Await(wait, func(done func([]byte, bool)) { file.Read(0, file.Size, done) })
		if !ok {
			return nil, errors.New(text.Say("import.inFile", "file", file.Name, "cause", text.Say("import.unreadable")))
		}
		files = append(files, submission.File{Path: file.Path, Data: data})
	}
	return submission.Read(files, about)
}

func (z *dropZone) view(title text.Key, take func(*ui.Event)) *ui.Node {
	return ui.El("div.drop-zone", ui.El("strong", text.Say(title)),
		ui.El("div.row", widget.FileButton(text.Say("grading.files"), take, ui.Flag("multiple", true)),
			widget.FileButton(text.Say("grading.folder"), take, ui.Flag("webkitdirectory", true))),
		ui.If(z.reading > 0, widget.Loading()),
		ui.If(z.refusal != "", ui.El("div", ui.Attr(ui.Reveal, z.refusal), widget.Complaint(z.refusal))),
		ui.El("p.quiet", text.Say("grading.limits", "mebibytes", submission.MostBytes>>20, "files", submission.MostFiles,
			"unpacked", submission.MostUnpacked>>20, "kibibytes", submission.MostSource>>10)))
}
