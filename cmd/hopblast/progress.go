package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/hopblast/hopblast/solver/boggle"
)

const progressInterval = 250 * time.Millisecond

// A progress keeps the user informed during long searches. It lets out the answers that wait in the
// buffer, and on a terminal it keeps one line up to date.
type progress struct {
	answers  *bufio.Writer
	terminal io.Writer // nil when there is none
	due      time.Time
	shown    int // the characters now on the line
}

func newProgress(answers *bufio.Writer, stderr io.Writer) *progress {
	p := &progress{answers: answers, due: time.Now().Add(progressInterval)}
	if isTerminal(stderr) {
		p.terminal = stderr
	}
	return p
}

func (p *progress) update(result boggle.Result, start, now time.Time) {
	if now.Before(p.due) {
		return
	}
	p.due = now.Add(progressInterval)
	_ = p.answers.Flush() // a bufio.Writer keeps its error for the last flush
	if p.terminal != nil && now.Sub(start) >= progressInterval {
		p.show(fmt.Sprintf("%.24s: %s after %.0f s (Ctrl-C stops here)", result.Word, result, now.Sub(start).Seconds()))
	}
}

func (p *progress) clear() {
	if p.shown > 0 {
		p.show("")
	}
}

// show overwrites the line with spaces, which needs no escape codes.
func (p *progress) show(line string) {
	const echo = len("^C")
	_, _ = fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", p.shown+echo), "\r", line)
	p.shown = len(line)
}
