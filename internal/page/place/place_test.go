package place

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/solver/grid"
)

func board(rows ...string) puzzle.Puzzle {
	return puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{rows}, Words: []string{"A", "B"}}
}

func TestChoosingAWordIsNoStep(t *testing.T) {
	p := New(Work, board("AB"))
	p.Show(1)
	if p.CanUndo() || p.Puzzle().Word() != "B" {
		t.Fatal("choosing a word must show it, and be no step")
	}
	p.Edit(board("C"))
	p.Undo()
	if p.Puzzle().Grid()[0] != "AB" || !p.CanRedo() {
		t.Fatalf("undo gave %v", p.Puzzle())
	}
	p.Edit(board("D"))
	if p.CanRedo() {
		t.Fatal("a new step must end the undone future")
	}
}

func TestAGamesPuzzleIsFixed(t *testing.T) {
	p := New(Game, board("AB"))
	p.Edit(board("C"))
	p.Show(1)
	if p.CanUndo() || !reflect.DeepEqual(p.Puzzle(), board("AB").Showing(1)) {
		t.Errorf("the puzzle is %v", p.Puzzle())
	}
}

func TestASnapshotKeepsEveryStepOfAContestSizedBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	letter := func(grid.Cell) byte { return byte('A' + random.IntN(26)) }
	cell := func() grid.Cell { return grid.Cell{Row: random.IntN(100), Col: random.IntN(90)} }
	p := New(Work, board(puzzle.NewGrid(100, 100, letter)...))
	p.Before = "sample"
	steps := []puzzle.Puzzle{p.Puzzle()}
	for i := range maxSteps + 10 {
		now := p.Puzzle().Showing(i % 2)
		p.Edit(now)
		steps[i] = now
		switch g := now.Grid(); i % 10 {
		case 0:
			p.Edit(now.WithGrid(puzzle.ResizeBoard(g, 100, 100-i/10%2-1)))
		case 1, 2, 3:
			p.Edit(now.WithGrid(g.With(letter(cell()), puzzle.Rectangle(cell(), cell())...)))
		default:
			p.Edit(now.WithGrid(g.With(letter(cell()), puzzle.Line(grid.Cell{Col: i % 90}, grid.Cell{Row: 99, Col: i * 7 % 90})...)))
		}
		steps = append(steps, p.Puzzle())
	}
	s, _ := parseSnapshot(store.Encode(p.snapshot()))
	again := s.Place("id", p.Puzzle())
	for back := 1; back <= maxSteps; back++ {
		if again.Undo(); !reflect.DeepEqual(again.Puzzle(), steps[len(steps)-1-back]) {
			t.Fatalf("step %d back is another puzzle", back)
		}
	}
	if again.CanUndo() || again.Before != "" {
		t.Error("Undo goes on past the oldest step")
	}
	for range maxSteps {
		again.Redo()
	}
	if !again.Puzzle().SameWork(p.Puzzle()) {
		t.Error("Redo does not lead back")
	}
}

func TestADamagedStepChangesNothing(t *testing.T) {
	for _, damaged := range []step{{Head: 99}, {Tail: -1}, {Change: []byte("?")}, stepBetween(board("ABC", "DEF"), board("Z"))} {
		p := New(Work, board("AB"))
		p.history.Undo = []step{damaged}
		if p.Undo(); p.CanUndo() || !p.Puzzle().Kind.Valid(p.Puzzle().Grid()) {
			t.Errorf("%v gave %v", damaged, p.Puzzle())
		}
	}
}

func TestAddresses(t *testing.T) {
	address := Address("").With(ToLesson, "island-1").With("step", "2").With("flag", "")
	if address != "lesson=island-1&step=2&flag" || address.URL("https://a.test/b/?embed#old") != "https://a.test/b/#"+string(address) {
		t.Errorf("got %s", address)
	}
	if inSentence := AddressOf("https://a.test/#lesson=island-1&step=2)."); inSentence.Int("step") != 2 ||
		inSentence.Int(ToLesson) != -1 || inSentence.Has("less") {
		t.Errorf("%s was misread", inSentence)
	}
}

// Tabs have this in their sessionStorage. Never change it.
const frozenSnapshot = `address "lesson=a&step=2"
before "b4"
changed "1700000000000"
given "g"
line "l"
methods "table bounded"
mode "watch"
note/setting/brush "Q"
note/step "7"
origin "Seed 5."
piece "k"
question "1"
record "hopblast 1\nkind boggle\nmode build\nshown 0\ngrid AX\nwords A B\nchosen 1\nend\n"
redo/0 "47 25 Y"
sort "lesson"
start "1x2"
trial "true"
undo/0 "48 5 B\nwords A B\nchosen 0"
version "1"
visit "true"
`

func TestAFrozenSnapshotOpensWhole(t *testing.T) {
	s, found := OpenTrail(browser.Memory{placePrefix + "id": frozenSnapshot}).Snapshot("id")
	r, err := record.Parse(s.Record)
	if !found || err != nil {
		t.Fatalf("found: %v, %v", found, err)
	}
	p, step, brush := s.Place("id", r.Puzzle), 0, ""
	const want = "{boggle [[AB]] 0 [A B] 0} {boggle [[AX]] 0 [A B] 1} {boggle [[YX]] 0 [A B] 1} " +
		"lesson lesson=a&step=2 watch [table bounded] [1,2] g true {Seed 5. true} {k k 1700000000000} b4 7 Q\n"
	again, _ := parseSnapshot(store.Encode(p.snapshot()))
	for _, p := range []*Place{p, again.Place("id", r.Puzzle)} {
		p.Remember("step", &step)
		p.Setting("brush", &brush)
		before, _ := p.history.Undo[0].take(p.Puzzle())
		after, _ := p.history.Redo[0].take(p.Puzzle())
		got := fmt.Sprintln(before, p.Puzzle(), after,
			p.Sort, p.Address, p.Mode, p.Methods, p.Start, p.Given, p.Visit, p.Origin, *p.Hold, p.Before, step, brush)
		if got != want {
			t.Errorf("got  %swant %s", got, want)
		}
	}
}

// smallStore has room for so many bytes.
type smallStore struct {
	browser.Memory
	room int
}

func (s smallStore) Set(key, value string) bool {
	used := len(value) - len(s.Memory[key])
	for _, each := range s.Memory {
		used += len(each)
	}
	return used <= s.room && s.Memory.Set(key, value)
}

func TestTheOldestSnapshotsMakeRoom(t *testing.T) {
	session := smallStore{browser.Memory{}, 2000}
	trail := OpenTrail(session)
	for i := range 20 {
		p := New(Work, board("AB"))
		p.ID = strconv.Itoa(i)
		trail.Add(p)
		trail.Leave(p)
	}
	reloaded := OpenTrail(session)
	for id, want := range map[string]bool{"0": false, "18": true, "19": true} {
		if _, found := reloaded.Snapshot(id); found != want {
			t.Errorf("place %s has a snapshot: %v", id, found)
		}
	}
}
