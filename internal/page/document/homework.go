package document

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
)

// An Assignment is what a document keeps of one: its title, and the value that stands for it in an address.
type Assignment struct {
	Title string `json:"title,omitzero"`
	Link  string `json:"link,omitzero"`
}

// Name is the title, if it has one.
func (a Assignment) Name() string { return cmp.Or(a.Title, text.Say("lesson.homework")) }

// Address leads to it, as [place.Homework] for a pupil or [place.Marks] for the teacher.
func (a Assignment) Address(part string) place.Address { return place.NewAddress(part, a.Link) }

// A Pupil is one name's work on one assignment.
type Pupil struct {
	Assignment Assignment   `json:"assignment"`
	Name       string       `json:"name"`
	Tasks      map[int]Task `json:"tasks,omitzero"`
	// Turn is when the pupil last sat down to it, or left it to another. The latest says whose name is in use.
	Turn int  `json:"turn,omitzero"`
	Left bool `json:"left,omitzero"`
}

// A Task is what a pupil has done about one.
type Task struct {
	Try Try `json:"try,omitzero"`
	// Rivals are finished tries from other copies. Only the puzzle can tell which is the best.
	Rivals []Try      `json:"rivals,omitzero"`
	Hints  int        `json:"hints,omitzero"`
	Game   game.Saved `json:"game,omitzero"` // on the board, which may be a later try
}

// A Try is the one that will be handed in.
type Try struct {
	Numbers   []int `json:"numbers,omitzero"` // as in [homework.Entry]
	Done      bool  `json:"done,omitzero"`
	SawAnswer bool  `json:"sawAnswer,omitzero"`
}

// Homework is a [Pupil]. Two copies are joined task by task.
var Homework = Kind{
	Kind:  store.Kind{ID: "homework", Join: store.Joining(joinPupils)},
	Icon:  widget.IconTasks,
	Check: checkAs[Pupil],
	// Whose name is in use is a matter of this browser alone.
	Restored: func(body string) string {
		p := store.Decode[Pupil](body)
		p.Turn, p.Left = 0, false
		return store.Encode(p)
	},
	Describe: func(d store.Document) Label {
		p, done := store.Decode[Pupil](d.Body), 0
		for _, task := range p.Tasks {
			if task.Try.Done {
				done++
			}
		}
		return Label{Title: p.Assignment.Name(), About: text.Say("mywork.homework.about", "name", p.Name, "count", done)}
	},
}

func init() { Homework.Open = openHomework } // it refers to its own kind

func openHomework(t *page.Tab, d store.Document) {
	assignment := store.Decode[Pupil](d.Body).Assignment
	if assignment.Link == "" {
		t.Overlay.Warn(text.Say("mywork.homework.noLink"))
		return
	}
	turn := NextTurn(t, d.ID[:strings.LastIndex(d.ID, "-")+1])
	ChangePupil(t, d.ID, func(p *Pupil) { p.Turn, p.Left = turn, false })
	t.Visit(assignment.Address(place.Homework))
}

// PupilID takes an assignment's ID and the key of a name, as addresses have it. With no key it starts those of every pupil.
func PupilID(assignment, nameKey string) string { return "homework-" + assignment + "-" + nameKey }

func ChangePupil(t *page.Tab, id string, change func(*Pupil)) {
	store.Update(t.Store, Homework.Kind, id, "", change)
}

// LatestPupil is the one who last sat down to an assignment, or left it. It takes what the IDs of its pupils start with.
func LatestPupil(t *page.Tab, prefix string) (latest Pupil) {
	for _, d := range t.Store.List(Homework.Kind) {
		if !strings.HasPrefix(d.ID, prefix) {
			continue
		}
		if p := store.Body[Pupil](t.Store, d.ID); p.Turn > latest.Turn {
			latest = p
		}
	}
	return latest
}

// NextTurn is later than any other, even if the clock has gone back.
func NextTurn(t *page.Tab, prefix string) int {
	return max(t.Clock.Now(), LatestPupil(t, prefix).Turn+1)
}

func joinPupils(newer, older Pupil) Pupil {
	newer.Assignment, newer.Name = cmp.Or(newer.Assignment, older.Assignment), cmp.Or(newer.Name, older.Name)
	if older.Turn > newer.Turn {
		newer.Turn, newer.Left = older.Turn, older.Left
	}
	for i, task := range older.Tasks {
		newer.Set(i, joinTasks(newer.Tasks[i], task))
	}
	return newer
}

func (p *Pupil) Set(i int, task Task) {
	if p.Tasks == nil {
		p.Tasks = map[int]Task{}
	}
	p.Tasks[i] = task
}

// joinTasks keeps the better try. Help that was had in either copy has been had.
func joinTasks(newer, older Task) Task {
	if older.Try.beats(newer.Try) {
		newer.Try, newer.Rivals = older.Try, nil
	}
	for _, try := range append(older.Rivals, older.Try) {
		same := func(other Try) bool { return slices.Equal(other.Numbers, try.Numbers) }
		if try.Done && !newer.Try.beats(try) && !same(newer.Try) && !slices.ContainsFunc(newer.Rivals, same) {
			newer.Rivals = append(newer.Rivals, try)
		}
	}
	seenBest := newer.Game.SeenBest || older.Game.SeenBest
	if newer.Game.Moves == "" {
		newer.Game = older.Game
	}
	newer.Hints, newer.Game.SeenBest = max(newer.Hints, older.Hints), seenBest
	return newer
}

func (t Try) beats(other Try) bool {
	switch {
	case t.Done != other.Done:
		return t.Done
	case !t.Done:
		return other.Numbers == nil
	}
	return other.SawAnswer && !t.SawAnswer
}
