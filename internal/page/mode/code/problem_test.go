package code_test

import (
	"testing"

	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestAVerdictLeadsToItsExplanationAndBack(t *testing.T) {
	b, _ := newBrowser(t)
	for source, step := range map[string]string{
		"eager": "Mistake: blasting whenever you can", "first only": "Mistake: left over", "dijkstra": "Right, but not yet fast",
	} {
		v := openCode(b)
		write(v, source)
		v.Press("Test")
		verdict := pagetest.TextOf(v.App.View())
		for _, back := range []func(){func() { v.Go(-1) }, func() { v.Press("Go to my program") }, func() { v.Press("Close the lesson") }} {
			v.Press("The editorial explains this")
			v.Sees(step)
			back()
			hasSource(t, v, source)
			if now := pagetest.TextOf(v.App.View()); now != verdict {
				t.Errorf("the page said\n%s\nand now says\n%s", verdict, now)
			}
		}
	}
}

func TestAnAssignmentOffersNoSolutionWhateverIsDoneInIt(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	v.Press("Start from", "Plain, and right every time.", "Show me a right one")
	right := v.Source()
	v.Follow(pagetest.Site + "#assignment=island")
	v.Sees("Your assignment: a program for Chimp Island.")
	if v.Source() == right {
		t.Error("the right starter is still on show")
	}
	test := func(source, verdict string) func() {
		return func() {
			write(v, source)
			v.Press("Test")
			v.Sees(verdict)
		}
	}
	for _, do := range []func(){
		v.Reload, func() { v.Drag(2, 2) }, v.Reload, test("eager", "A known mistake"), test("dijkstra", "Not yet fast"),
		func() { v.Press("Shuffle") }, v.Reload,
	} {
		do()
		v.Lacks("editorial")
		v.Press("Start from")
		v.Sees("A tempting try")
		v.Lacks("A right one")
		v.Press("Close", "The problem")
		v.Sees("A line for each map")
		v.Sees("as an assignment, so it has no editorial")
		v.Lacks("Hints and editorial")
		v.Press("Solve it in Code")
	}
	v.Press("Super Boggle", "Code", "Start from")
	v.Sees("A right one")
}
