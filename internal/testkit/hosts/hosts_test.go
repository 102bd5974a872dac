//go:build hosts && unix

// These tests need what `make test-api` builds. Each runs against both hosts.
package hosts

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
)

const root, hopblast = "../../..", "../../../bin/hopblast"

// A tester is a host in the hands of one test.
type tester struct {
	*testing.T
	*Host
}

var starters = []func() (*Host, error){
	func() (*Host, error) { return Server(hopblast) },
	func() (*Host, error) { return Worker(root) },
}

func TestBothHosts(t *testing.T) {
	for _, start := range starters {
		host := must(start())
		t.Cleanup(host.Stop)
		for name, test := range map[string]func(tester){
			"answers": answers, "bad input": badInput, "too much": tooMuch, "routes": routes, "pictures": pictures,
			"budget": budget, "slow uploads": slowUploads, "side by side": sideBySide,
		} {
			t.Run(host.Name+"/"+name, func(t *testing.T) { test(tester{t, host}) })
		}
	}
}

// Each has a host to itself, because nothing tells a client when a queue has emptied.
func TestCrowds(t *testing.T) {
	for _, start := range starters {
		for name, test := range map[string]func(tester){"full queue": fullQueue, "clients leave": clientsLeave} {
			host := must(start())
			t.Run(host.Name+"/"+name, func(t *testing.T) {
				t.Cleanup(host.Stop)
				test(tester{t, host})
			})
		}
	}
}

func TestWorkerKeepsItsInstanceUntilItCrashes(t *testing.T) {
	w := tester{t, must(Worker(root))}
	defer w.Stop()
	for want := 1; want <= 2; want++ {
		for range 3 {
			w.post(200, "boggle", "1 A 1 A")
		}
		if got := must(w.Ask("crash")); got != want {
			t.Fatalf("%d instances were started, want %d", got, want)
		}
		w.post(500, "boggle", "1 A 1 A")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(name string) string {
	return string(must(os.ReadFile(filepath.Join(root, "testdata", name))))
}

func command(input string, args ...string) []byte {
	cmd := exec.Command(hopblast, args...)
	cmd.Stdin = strings.NewReader(input)
	return must(cmd.Output())
}

type problem struct {
	Error, Cause string
	Line, Column int
}

// expect also checks what every reply must have.
func (t tester) expect(status int, method, path string, body io.Reader) (r Reply, p problem) {
	t.Helper()
	r, err := t.Send(t.Context(), method, path, body)
	if err != nil || r.Status != status {
		t.Fatalf("%s %.60s: got %d %.200s, %v; want %d", method, path, r.Status, r.Body, err, status)
	}
	if r.Header.Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("%s %.60s is closed to other origins", method, path)
	}
	if status >= 400 && (json.Unmarshal(r.Body, &p) != nil || p.Cause == "" || r.Header.Get("Content-Type") != "application/json") {
		t.Errorf("%s %.60s: the error is not JSON with a cause: %s", method, path, r.Body)
	}
	return r, p
}

func (t tester) post(status int, path, body string) (Reply, problem) {
	t.Helper()
	return t.expect(status, "POST", path, strings.NewReader(body))
}

// files calls try with the puzzle and the name, less ".in", of each test file that matches.
func (t tester) files(pattern string, try func(puzzle, name string)) {
	paths := must(filepath.Glob(root + "/testdata/" + pattern + ".in"))
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(strings.TrimPrefix(path, root+"/testdata/"), ".in")
		try(filepath.Dir(name), name)
	}
}

func answers(t tester) {
	for _, pattern := range []string{
		"*/sample", "*/typed-*", "*/rule-*", "boggle/easy-*", "boggle/hard-tour-*", "island/small", "island/mixed",
	} {
		t.files(pattern, func(puzzle, name string) {
			input := read(name + ".in")
			r, _ := t.post(200, puzzle, input)
			if got, err := r.JudgeOutput(puzzle, input); got != read(name+".out") {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
			objects := bytes.ReplaceAll(bytes.TrimSpace(command(input, puzzle, "--json")), []byte("\n"), []byte(","))
			if string(r.Body) != fmt.Sprintf("{\"results\":[%s]}\n", objects) {
				t.Errorf("%s: the results are not those of --json", name)
			}
		})
	}
	if r, _ := t.post(200, "boggle", "AB\nCD\n"); string(r.Body) != "{\"results\":[]}\n" {
		t.Errorf("a board with no words gives %s", r.Body)
	}
}

func badInput(t tester) {
	t.files("*/refused-*", func(puzzle, name string) {
		if _, p := t.post(400, puzzle, read(name+".in")); p.Line < 1 {
			t.Errorf("%s: %+v has no line", name, p)
		}
	})
	if _, p := t.post(400, "boggle", "2\nAB\nC?\n"); p.Line != 3 || p.Column != 2 || !strings.Contains(p.Error, p.Cause) {
		t.Errorf("got %+v, want line 3, column 2", p)
	}
}

func tooMuch(t tester) {
	l, smallMap := t.Limits, "*#*\n*$*\n***\n\n"
	rows := func(count int) string { return strings.Repeat(strings.Repeat(".", 1024)+"\n", count) }
	full := "1 A 1 A" + strings.Repeat(" ", l.Bytes-7)
	t.post(200, "boggle", full)
	t.post(200, "island", strings.Repeat(smallMap, l.Questions))
	for _, c := range [][3]string{
		{"boggle", full + " ", "bytes"},
		{"island", strings.Repeat("*", 16<<20), "bytes"},
		{"boggle", rows(l.Cells/1024 + 1), "one grid"},
		{"island", rows(l.Cells/1024 + 1), "one grid"},
		{"boggle", "1\nA\n" + strings.Repeat("AB\n", l.Questions+1), "words"},
		{"island", strings.Repeat(smallMap, l.Questions+1), "maps"},
		{"island", strings.Repeat(rows(3)+"\n", l.MapCells()/3072+1), "all the maps"},
	} {
		if _, p := t.post(413, c[0], c[1]); !strings.Contains(p.Cause, c[2]) {
			t.Errorf("the cause %q does not name %s", p.Cause, c[2])
		}
	}
	t.expect(413, "POST", "boggle", io.MultiReader(strings.NewReader(full+" "))) // of no declared length

	board := func(rows int) string {
		board := slices.Repeat([]string{strings.Repeat("A", 1024)}, rows)
		return PicturePath(puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{board}})
	}
	t.expect(413, "GET", board(l.Cells/1024+1), nil)
	if _, p := t.expect(413, "GET", board(l.Bytes/1024), nil); !strings.Contains(p.Cause, "bytes") {
		t.Errorf("a link that unpacks to too much gives %q", p.Cause)
	}
}

func routes(t tester) {
	t.post(404, "chess", "")
	if r, _ := t.expect(405, "GET", "boggle", nil); r.Header.Get("Allow") != "POST" {
		t.Errorf("Allow is %q", r.Header.Get("Allow"))
	}
	t.post(405, "picture.svg", "")
	r, _ := t.expect(204, "OPTIONS", "island", nil)
	if !strings.Contains(r.Header.Get("Access-Control-Allow-Methods"), "POST") || r.Header.Get("Access-Control-Allow-Headers") != "*" {
		t.Errorf("the preflight allows too little: %v", r.Header)
	}
}

func pictures(t tester) {
	for _, input := range []string{read("boggle/sample.in"), read("island/sample.in"), "2\nCA\nXT\n1\nCAT\n", "AB\nCD\n"} {
		whole, want := strings.TrimSpace(string(command(input, "link"))), command(input, "draw")
		_, fragment, _ := strings.Cut(whole, "#")
		for _, link := range []string{fragment, strings.Replace(whole, "#", "%23", 1)} {
			r, _ := t.expect(200, "GET", "picture.svg?link="+link, nil)
			if !bytes.Equal(r.Body, want) {
				t.Errorf("the picture of %s is not that of hopblast draw", link)
			}
			if r.Header.Get("Content-Type") != "image/svg+xml" || r.Header.Get("Content-Security-Policy") != "default-src 'none'; sandbox" {
				t.Errorf("the picture comes with %v", r.Header)
			}
		}
		t.expect(200, "HEAD", "picture.svg?link="+fragment, nil)
		t.expect(400, "GET", "picture.svg?link="+fragment[:len(fragment)-8], nil)
		t.expect(400, "GET", "picture.svg?link="+whole, nil) // a client keeps what follows '#' to itself
	}
}

// endless holds a word that no budget proves, then an easy one.
func endless() string {
	return strings.Join(strings.Fields(read("boggle/frontier-strokes-100.in"))[:101], "\n") + "\n2\n" + strings.Repeat("AB", 32) + "\nAB\n"
}

func budget(t tester) {
	r, _ := t.post(200, "boggle", endless())
	if lines := strings.Fields(must(r.JudgeOutput("boggle", endless()))); !strings.Contains(lines[0], "..") || lines[1] != "1" {
		t.Errorf("got %q, want a range and then 1", lines)
	}
}

// crowd sends so many endless searches at once. Their clients stay until the context ends.
func (t tester) crowd(ctx context.Context, count int) <-chan Reply {
	replies := make(chan Reply, count)
	input := endless()
	for range count {
		go func() {
			r, _ := t.Send(ctx, "POST", "boggle", strings.NewReader(input))
			replies <- r
		}()
	}
	return replies
}

func fullQueue(t tester) {
	first := <-t.crowd(t.Context(), t.Limits.Searches+t.Limits.Waiting+8)
	if first.Status != http.StatusServiceUnavailable || first.Header.Get("Retry-After") == "" {
		t.Errorf("the first reply is %d %v", first.Status, first.Header)
	}
}

// clientsLeave keeps one place in the queue free, so the last request gets in however late the host sees the others go.
func clientsLeave(t tester) {
	count := t.Limits.Searches + t.Limits.Waiting - 1
	sent := make(chan struct{}, count)
	trace := &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { sent <- struct{}{} }}
	ctx, leave := context.WithCancel(httptrace.WithClientTrace(t.Context(), trace))
	defer leave()
	t.crowd(ctx, count)
	for range count {
		<-sent
	}
	notSmall := strings.Repeat(" ", t.Limits.SmallBytes)
	t.post(400, "boggle", "?"+notSmall) // Puzzles are read in turn, so by this refusal the crowd is queueing for its searches.
	leave()
	// Had their searches gone on, the queue's patience would run out before this one's turn.
	t.post(200, "boggle", "1 A 1 A"+notSmall)
}

func slowUploads(t tester) {
	var uploads sync.WaitGroup
	var pipes []*io.PipeWriter
	for range t.Limits.Searches + 1 {
		from, to := io.Pipe()
		pipes = append(pipes, to)
		uploads.Go(func() {
			r, _ := t.Send(t.Context(), "POST", "boggle", from)
			if got, err := r.JudgeOutput("boggle", "2 AB CD"); got != "1\n" {
				t.Errorf("a slow upload got %q, %v", got, err)
			}
		})
		must(io.WriteString(to, "2 AB CD "))
	}
	t.post(200, "boggle", "1 A 1 A")
	for _, to := range pipes {
		must(io.WriteString(to, "1 AD"))
		to.Close()
	}
	uploads.Wait()
}

func sideBySide(t tester) {
	var clients sync.WaitGroup
	for _, name := range slices.Repeat([]string{"boggle/hard-tour-10", "island/far", "boggle/sample", "island/rock"}, 3) {
		clients.Go(func() {
			input := read(name + ".in")
			r, _ := t.Send(t.Context(), "POST", filepath.Dir(name), strings.NewReader(input))
			if got, err := r.JudgeOutput(filepath.Dir(name), input); got != read(name+".out") {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
		})
	}
	clients.Wait()
}
