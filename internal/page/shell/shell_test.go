package shell_test

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/shell"
)

func TestTheFirstPaintIsTheSolvedSample(t *testing.T) {
	html := shell.FirstPaint()
	for _, want := range []string{"13 steps", "impossible: no H, L or O", ">+2</text>"} {
		if !strings.Contains(html, want) {
			t.Errorf("it lacks %q", want)
		}
	}
}

func TestAnOlderAnswerIsNeverShownAsCurrent(t *testing.T) {
	for name, want := range map[string]string{"Super Boggle": "Impossible", "Chimp Island": "2 days"} {
		v := pagetest.Visit(t)
		v.Press(name)
		v.Hold = true
		v.Drag(2, 2, 2, 3)
		v.Sees("Solving…")
		v.Settle()
		v.Sees(want)
	}
}

func TestALateReplyIsDropped(t *testing.T) {
	v := pagetest.Visit(t)
	v.Hold = true
	v.Press("Clear")
	if v.RunWorker() == 0 {
		t.Fatal("the worker never replied")
	}
	v.Press("Undo")
	v.Settle()
	v.Sees("13 steps")
}

func TestAWorkerThatKeepsCrashingIsLeftAloneUntilAsked(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Chimp Island")
	v.Crash()
	v.Sees("1 day")
	v.Crash()
	v.Crash()
	v.Sees("Solving…")
	v.Press("Try again")
	v.Sees("1 day")
}

func TestExports(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Export", "in the contest’s format", "one to a line", "sharp at any size")
	for name, want := range map[string]string{
		".in": "4\nAEDF\nDGAY\n", ".out": "13\n8\n6\n4\nIMPOSSIBLE\n", ".svg": "GRANDDADDY: 13 steps",
	} {
		if got := v.Saved["hopblast-boggle"+name]; !strings.Contains(got, want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
}
