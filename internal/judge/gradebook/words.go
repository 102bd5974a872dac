package gradebook

import (
	"strings"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/text"
)

// StageName gives one of [check.Stages] in the visitor's language.
func StageName(stage string) string {
	first, _, _ := strings.Cut(stage, " ")
	return text.Say("code.stage", "stage", first)
}

func (t Trouble) String() string {
	if t.Cause == "" {
		return ""
	}
	return withDetail(text.Say(t.Cause), t.Detail)
}

func (f *Failure) String() string {
	if f.How == Wrong {
		return text.Say("code.printed", "yours", f.Got, "want", f.Want)
	}
	if f.Cause != "" {
		return withDetail(text.Say(f.Cause), f.Detail)
	}
	return withDetail(text.Say("gradebook.failure", "how", string(f.How)), f.Detail)
}

func withDetail(said, detail string) string {
	if detail == "" {
		return said
	}
	return text.Say("gradebook.detail", "said", said, "detail", detail)
}

// Note tells the teacher what went wrong. It is empty if nothing did.
func (r Row) Note() string {
	note := r.finding()
	if r.Late {
		note = text.Sentences(text.Say("gradebook.late"), note)
	}
	return note
}

// finding is the reason why the row has less than all the points. What the page cannot tell at one stage hides no fault at another.
func (r Row) finding() string {
	switch {
	case r.Refusal.Cause != "":
		return r.Refusal.String()
	case r.Mark == nil:
		return text.Say("gradebook.waits")
	case r.Mark.Trouble.Cause == "":
		return r.fault()
	case r.Failure() == nil:
		return r.Mark.Trouble.String()
	}
	return text.Sentences(r.fault(), text.Say("gradebook.elsewhere"), r.Mark.Trouble.String())
}

// fault is the named mistake, if there is one.
func (r Row) fault() string {
	switch right, fast := r.Points(); {
	case len(r.Mark.Mistakes) > 0:
		var said []string
		for i, mistake := range r.Mark.Mistakes {
			said = append(said, text.Say("code.mistake", "first", i == 0, "mistake", mistake.String()))
		}
		return text.Sentences(said...)
	case r.Failure() != nil:
		return r.Failure().String()
	case fast < right:
		return text.Say("gradebook.failure", "how", string(Slow))
	}
	return ""
}

// Feedback is a few lines of plain text for the student. The link opens [Row.Failure], and may be empty.
func Feedback(r Row, link string) string {
	lines := []string{withDetail(strings.TrimSpace(r.Student+" "+r.ID), r.File)} // two students may have one name
	if right, fast := r.Points(); r.Judged() {
		lines = append(lines, text.Say("gradebook.score", "points", right+fast, "most", MostPoints))
	}
	for i, name := range check.Stages {
		if stage, known := r.Stage(i); known && i < len(r.Mark.Stages) {
			lines = append(lines, text.Say("gradebook.stage", "stage", StageName(name), "verdict", stage.verdict()))
		}
	}
	finding := r.finding()
	if finding != "" {
		lines = append(lines, finding)
	}
	if f := r.Failure(); f != nil {
		if said := f.String(); !strings.Contains(finding, said) {
			lines = append(lines, said)
		}
		if link != "" {
			lines = append(lines, text.Say("gradebook.link"), link)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func (s Stage) verdict() string {
	switch {
	case s.Fast:
		return "fast"
	case s.Right:
		return "right"
	case s.Failure != nil:
		return string(s.Failure.How)
	}
	return ""
}
