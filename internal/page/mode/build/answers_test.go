package build_test

import (
	"testing"

	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestEachLineIsMarkedAndTheFirstWrongOneOpened(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Check my answers")
	v.Fill("output-text", "13\r\n8\n\n7\nfour")
	v.Submit("Check")
	for range 2 {
		v.Sees("Shortest way to spell GRADED 6 steps")
		v.Sees("Your output: 2 of 5 right.")
		v.Sees("Line 1: 13 rightLine 2: 8 rightLine 3: 7 wrong: it is 6" +
			"Line 4: four not a number or IMPOSSIBLELine 5: nothing wrong: it is IMPOSSIBLE")
		v.Reload()
	}
}

func TestOtherInputIsMarkedInAPlaceOfItsOwnAndSaved(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Check my answers")
	v.Fill("input-text", "2 AB CD 2 AB AD")
	v.Fill("output-text", "1\n2\n3")
	v.Submit("Check")
	v.Sees("1 of 2 right, and 1 line too many.")
	v.Press("Shuffle")
	v.Lacks("Your answers")
	v.HasWork("AB")
}

func check(v *pagetest.Tab, output string) {
	v.Press("Check my answers")
	v.Fill("output-text", output)
	v.Submit("Check")
}

func TestTheWrongLineIsDrawnWhateverWasOnShow(t *testing.T) {
	v := pagetest.Visit(t)
	v.Fill("word", "deaf")
	check(v, "13\n9")
	v.Sees("Shortest way to spell DEGRADED")

	v.Press("Chimp Island", "5 days")
	check(v, "2")
	v.Sees("Fastest way to the treasure 1 day")
}

func TestALineThatIsProvenWrongLateIsOpenedThen(t *testing.T) {
	v := pagetest.Visit(t)
	v.Hold = true
	v.Press("DEGRADED 8")
	v.Type("X") // so that the second word is solved first
	check(v, "1\n1")
	for v.App.Waiting() {
		v.Step()
	}
	v.Sees("Line 2: 1 wrong")
	v.Settle()
	v.Sees("Shortest way to spell GRANDDADDY")
}

func TestDroppedFilesFillTheForm(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Check my answers")
	v.Fire("input-text", "drop", pagetest.File("maps.in", "****\n#7$*\n****"))
	v.Fire("", "drop", pagetest.File("mine.out", "\xff\xfe8\x00\r\x00\n\x00")) // as PowerShell writes it
	v.Submit("Check")
	v.Press("Open it as Chimp Island")
	v.Sees("0 of 1 right.")
	v.Sees("Line 1: 8 wrong: it is 7")
}
