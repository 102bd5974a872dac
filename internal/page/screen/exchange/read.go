package exchange

import (
	"errors"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// Read reads judge input. If that is refused, other is what it reads as for another of the kinds, if any.
func Read(id puzzle.Kind, kinds []*kind.Kind, input string) (p puzzle.Puzzle, other *puzzle.Puzzle, err error) {
	p, err = puzzle.ReadAtMost(id, input, place.MostQuestions)
	for _, k := range kinds {
		if err == nil || k.ID == id {
			continue
		}
		if asOther, otherErr := puzzle.ReadAtMost(k.ID, input, place.MostQuestions); otherErr == nil {
			return p, &asOther, err
		}
	}
	return p, nil, err
}

func OpenAs(other *puzzle.Puzzle, open func(puzzle.Puzzle)) *ui.Node {
	if other == nil {
		return nil
	}
	return widget.Button(".outlined", func() { open(*other) }, text.Say("import.openAs", "puzzle", text.Say(kind.Of(other.Kind).Name)))
}

// ReadFile gives a file's text, unless there is no file. One that is larger than the limit is refused unread.
func ReadFile(file *ui.File, limit int, done func(content string, err error)) {
	switch {
	case file == nil:
	case file.Size > limit:
		done("", errors.New(text.Say("import.tooLarge", "mebibytes", limit>>20)))
	default:
		file.Read(0, file.Size, func(content []byte, ok bool) {
			if !ok {
				done("", errors.New(text.Say("import.unreadable")))
				return
			}
			decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
			done(string(decoded), err)
		})
	}
}

// PointAtFault selects the place in a text box that a reader's error names.
func PointAtFault(keyboard browser.Keyboard, id string, err error) {
	if fault, located := errors.AsType[*grid.Error](err); located {
		keyboard.PointAt(id, fault.Line, fault.Column)
	}
}

// Refusal gives the cause, and the line with the character at fault marked. The source is a file's name, or "".
func Refusal(source string, err error) *ui.Node {
	if err == nil {
		return nil
	}
	cause := err.Error()
	var excerpt *ui.Node
	if fault, located := errors.AsType[*grid.Error](err); located {
		cause = text.Say("import.fault", "line", fault.Line, "column", fault.Column, "cause", fault.Cause)
		excerpt = ui.If(fault.Text != "", marked(fault))
	}
	if source != "" {
		cause = text.Say("import.inFile", "file", source, "cause", cause)
	}
	return ui.El("div.complaint", ui.Role("alert"), ui.El("p", cause), excerpt)
}

func marked(fault *grid.Error) *ui.Node {
	const context = 20
	line := append([]rune(fault.Text), ' ')
	at := min(max(fault.Column-1, 0), len(line)-1)
	end := at + min(fault.Column, 1)
	return ui.El("pre", string(line[max(at-context, 0):at]), ui.El("mark", string(line[at:end])),
		string(line[end:min(at+2*context, len(line))]))
}
