package shell_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/homework"
)

// A class works on documents of every kind, in several tabs, while storage comes and goes and old backups are restored.
// It only ever adds, so whatever it did must be somewhere in the end.
type class struct {
	*model
	homework, marks string
	assignment      uint32

	serial  int
	done    []deed
	backups []string
}

// A deed is found in the body of a document of its kind.
type deed struct {
	kind document.Kind
	mark string
}

// mark is a word that nobody has used.
func (c *class) mark() string {
	c.serial++
	return fmt.Sprintf("ZZ%c%cZZ", 'A'+c.serial/26, 'A'+c.serial%26)
}

// goTo leaves a tab where it is if it is there already, so that what it shows may be out of date.
func (c *class) goTo(v *pagetest.Tab, fragment, says string) {
	if strings.Contains(pagetest.TextOf(v.App.View()), says) && c.IntN(4) > 0 {
		return
	}
	v.Follow(pagetest.Site + fragment)
	v.Settle()
}

func (c *class) work(v *pagetest.Tab, kind *document.Kind) {
	mark := c.mark()
	switch kind {
	case &document.Puzzles, &document.Programs:
		v.Follow(pagetest.Site)
		v.Settle()
		if v.Press("Super Boggle"); kind == &document.Programs {
			v.Settle()
			v.Press("Code")
			v.Fire("", "edit", ui.Event{Value: v.Source() + mark})
			break
		}
		v.Settle()
		v.Press("Build")
		v.Fill("word", mark)
		v.Submit("Add")
	case &document.Drafts:
		c.goTo(v, "#write", "Write a lesson")
		v.Fill("Lesson text", v.Value("Lesson text", "value")+mark)
	case &document.Marks:
		c.goTo(v, c.marks, "Hand-in codes")
		mark = homework.HandIn{Assignment: c.assignment, Name: mark}.Code()
		v.Fire("", "drop", pagetest.File("code.txt", mark))
	case &document.Grades:
		if classes := v.App.Store.List(kind.Kind); classes != nil {
			c.goTo(v, "#grading="+classes[0].ID, "Drop late or changed programs")
		} else {
			c.goTo(v, "#grading", "Set the assignment")
		}
		v.Fire("", "drop", pagetest.File(mark+".py", "print(1)"))
	case &document.Homework:
		step, name := 1+c.IntN(2), pick(c.model, "Pupil A", "Pupil B", "Pupil C")
		v.Follow(pagetest.Site + c.homework)
		if v.Settle(); strings.Contains(pagetest.TextOf(v.App.View()), "Not you?") {
			v.Press("Not you?")
		}
		v.Fill("", name)
		v.Submit("Start")
		v.Follow(fmt.Sprintf("%s%s&pupil=%s&step=%d", pagetest.Site, c.homework,
			strconv.FormatUint(uint64(homework.NameKey(name)), 36), step))
		v.Settle()
		step = v.App.Place().Address.Int("step") // no later than the first open question
		if strings.Contains(pagetest.TextOf(v.App.View()), "for no mark") {
			v.Press("Show me, for no mark")
		}
		mark = fmt.Sprintf(`"name":"%s".*"%d":\{"try":\{"done":true`, name, step-1)
	case &document.Stars:
		level := 1 + c.IntN(20)
		v.Follow(fmt.Sprintf("%s#puzzles=boggle&level=%d", pagetest.Site, level))
		if v.Settle(); v.App.Place().Game(v.App.Place().MovesNote()).Moves != "" {
			return
		}
		v.PlayBest(0)
		mark = fmt.Sprintf(`"level/%d":\{"stars":3`, level)
	case &document.Progress:
		step := pick(c.model, 1, 4, 5, 6, 7, 9, 10, 11, 12) // these ask nothing
		v.Follow(fmt.Sprintf("%s#lesson=island-7-lecture&step=%d", pagetest.Site, step+1))
		v.Settle()
		v.Press("Close the lesson")
		mark = fmt.Sprintf(`"island-7-lecture":\[(\d+,)*%d\b`, step)
	default:
		c.fail("the model does not know the kind %s", kind.ID)
	}
	c.did(kind.ID + " " + mark)
	c.done = append(c.done, deed{*kind, mark})
}

func (c *class) lacking(b *pagetest.Browser) (lacking []string) {
	documents := b.Documents()
	for _, d := range c.done {
		mark := regexp.MustCompile(d.mark)
		if !slices.ContainsFunc(documents, func(in store.Document) bool { return in.Kind == d.kind.ID && mark.MatchString(in.Body) }) {
			lacking = append(lacking, d.mark)
		}
	}
	return lacking
}

// backUp wants a file with all that the database has, or else none.
func (c *class) backUp(v *pagetest.Tab) {
	v.Settle()
	stored, file := c.lacking(c.browser), v.BackUp()
	if (file == "") != c.browser.Closed {
		c.fail("the backup is %q", file)
	} else if file == "" {
		c.did("unread")
		return
	}
	c.did("backup")
	elsewhere := pagetest.Visit(c.t)
	elsewhere.Restore(file)
	for _, mark := range c.lacking(elsewhere.Browser) {
		if !slices.Contains(stored, mark) {
			c.fail("the backup lacks %s", mark)
		}
	}
	c.backups = append(c.backups, file)
}

func (c *class) step() {
	at := c.IntN(len(c.tabs))
	v := c.tabs[at]
	v.Hold = c.IntN(2) == 0
	switch roll := c.IntN(20); {
	case roll < 12:
		c.work(v, pick(c.model, document.Kinds...))
	case roll < 14:
		c.backUp(v)
	case roll < 16 && c.backups != nil:
		c.did("restore")
		v.Restore(pick(c.model, c.backups...))
	case roll < 17:
		c.did("reload")
		v.Reload()
	case roll < 18:
		c.did("close")
		v.Close()
		c.tabs[at] = c.browser.Open(pagetest.Site)
	default:
		c.browser.Full, c.browser.Closed = c.IntN(4) == 0, c.IntN(3) == 0
		c.did(fmt.Sprint("storage full, closed: ", c.browser.Full, c.browser.Closed))
	}
}

func (c *class) finish() {
	c.browser.Full, c.browser.Closed = false, false
	for _, v := range c.tabs {
		v.Close()
	}
	v := c.browser.Open(pagetest.Site)
	v.Lacks("not being saved")
	if lacking := c.lacking(c.browser); lacking != nil {
		c.fail("%q are lost", lacking)
	}
	codes := strings.Join(c.browser.Bodies(document.Marks), "")
	for _, d := range c.done {
		if d.kind.ID == document.Marks.ID && strings.Count(codes, d.mark) != 1 {
			c.fail("%s comes twice", d.mark)
		}
	}
	for kind, most := range map[*document.Kind]int{&document.Marks: 1, &document.Homework: 3, &document.Stars: 1} {
		if bodies := c.browser.Bodies(*kind); len(bodies) > most {
			c.fail("%q have not been joined", bodies)
		}
	}
}

func TestNoKindOfDocumentIsLostToTabsRestoresOrFailingStorage(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	links, counts := pagetest.ReleasedAs[map[string]string](t, "cff465a/links.json"), map[string]int{}
	code := pagetest.ReleasedAs[map[string]map[string]string](t, "cff465a/codes.json")["Dynamite lesson"]["Pupil A"]
	for seed := range uint64(modelWalks) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			b := pagetest.NewBrowser(t)
			b.Sandbox = pagetest.NoCode
			c := &class{
				homework: links["homework: Dynamite lesson"], marks: links["marks: Dynamite lesson"],
				assignment: homework.Find(code)[0].Assignment,
			}
			c.model = &model{Rand: rand.New(rand.NewPCG(seed, 1)), t: t, browser: b, counts: counts}
			c.tabs = []*pagetest.Tab{b.Open(pagetest.Site), b.Open(pagetest.Site)}
			for range 80 {
				c.step()
			}
			c.finish()
		})
	}
	for _, what := range strings.Fields("puzzle program draft homework marks grades stars backup unread restore reload close storage") {
		if counts[what] < 10 {
			t.Errorf("the walks met %q only %d times", what, counts[what])
		}
	}
}
