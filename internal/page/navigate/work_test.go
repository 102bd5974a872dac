package navigate_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/solver/grid"
)

const sample = "AEDF DGAY AEED RFND"

func TestShufflesAndClicksStoreNothingAndPushNothingOut(t *testing.T) {
	v := pagetest.Visit(t)
	v.Type("MINEWORK")
	v.Press("Clear")
	v.Type("SECONDONE")
	for range 25 {
		v.Press("Shuffle", "Undo")
		v.HasGrid("SECO NDON E... ....")
		v.Open(pagetest.Site).Press("HELLO impossible: no H or L")
	}
	v.Press("Examples", "It takes 8.", "My work", "4 × 4, 5 words")
	v.HasWork("MINE", "SECO")
	if !v.Persisted {
		t.Error("the browser was never asked to keep the storage")
	}
}

func TestUndoGoesBackThroughShuffleClearAndImport(t *testing.T) {
	v := pagetest.Visit(t)
	v.Type("X")
	v.Press("Clear")
	v.Import("2 CA XT 1 CAT")
	v.Reload()
	for _, step := range [][2]string{
		{"Undo", ".... .... .... ...."}, {"Undo", "XEDF DGAY AEED RFND"}, {"Redo", ".... .... .... ...."}, {"Redo", "CA XT"},
	} {
		v.Press(step[0])
		v.HasGrid(step[1])
	}
	v.Press("Undo", "Undo", "Undo", "Undo")
	v.HasGrid(sample)
	v.HasWork("CA")
}

func TestTheSameFileIsStoredOnce(t *testing.T) {
	v := pagetest.Visit(t)
	for range 13 {
		v.Fire("", "drop", pagetest.File("a.in", "2 CA XT 1 CAT"))
		v.Press("Shuffle")
	}
	v.HasWork("CA")
}

func TestWhileSavingFailsASignOffersTheWorkAsAFile(t *testing.T) {
	v := pagetest.Visit(t)
	v.Full = true
	v.Type("XY")
	v.Press("Shuffle")
	v.Go(-1)
	v.Reload()
	v.HasGrid("XYDF DGAY AEED RFND")
	v.Sees("Your work is not being saved")
	v.Press("Save it as a file")
	elsewhere := pagetest.Visit(t)
	elsewhere.Fire("", "drop", pagetest.File("work.txt", v.Saved["hopblast-my-work.txt"]))
	elsewhere.HasWork("XYDF")

	v.Full = false
	v.Press("Try again")
	v.Lacks("not being saved")
	v.HasWork("XYDF")
}

func TestAnEditOutlastsAReloadThatComesBeforeItIsSaved(t *testing.T) {
	v := pagetest.Visit(t)
	v.Type("X")
	v.Hold = true
	v.Type("Y")
	v.Reload()
	v.HasGrid("XYDF DGAY AEED RFND")
	v.HasWork("XYDF")
}

func TestAnEditOutlastsATabThatClosesBeforeItIsSaved(t *testing.T) {
	v := pagetest.Visit(t)
	v.Hold = true
	v.Type("XY")
	v.App.Navigator.Write()
	v.Open(pagetest.Site).HasGrid("XYDF DGAY AEED RFND")
}

func TestQuickEditsDoNotPileUpInTheDatabase(t *testing.T) {
	v := pagetest.Visit(t)
	v.Hold = true
	v.Type("ABCDEFGHIJKLMNOP")
	v.Settle()
	v.HasWork("ABCD")
	if v.Writes != 2 {
		t.Errorf("the database was written %d times", v.Writes)
	}
}

func TestTwoTabsEachKeepTheirOwnWork(t *testing.T) {
	first := pagetest.Visit(t)
	first.Type("X")
	second := first.Open(pagetest.Site)
	second.Type("XY")
	first.HasWork("XEDF", "XYDF")
	first.Reload()
	first.HasGrid("XEDF DGAY AEED RFND")
}

func TestBreakItTwiceIsOneStepFromTheVisitorsBoard(t *testing.T) {
	v := pagetest.Visit(t)
	v.Type("X")
	v.Press("Watch")
	v.Fill("Method", "0")
	v.Press("Break it", "Break it")
	v.Sees("Undo brings your board back")
	v.Press("Undo")
	v.HasGrid("XEDF DGAY AEED RFND")
	v.HasWork("XEDF")
}

func TestAShuffleOnItsWayYieldsToAnEdit(t *testing.T) {
	v := pagetest.Visit(t)
	v.Hold = true
	v.Press("Shuffle")
	v.Type("X")
	v.Settle()
	v.HasGrid("XEDF DGAY AEED RFND")
}

// Version 1 left this in visitors' browsers. Never change it.
var (
	frozenLasting = browser.Memory{
		"hopblast/boggle/1": "hopblast 1\nkind boggle\nmode build\nshown 0\ngrid CA. XTQ\nwords CAT END\nchosen 1\nend\n",
		"hopblast/island/1": "hopblast 1\nkind island\nmode build\nshown 1\ngrid *** #$* ***\ngrid ***** A.9$* *****\nend\n",
		"hopblast/island/2": "hopblast 1\nkind island\nmode build\nshown 0\ngrid **** #7$* ****\nend\n",
		"hopblast/tab":      "boggle",
	}
	frozenOfTab = browser.Memory{"hopblast/island/own": "1", "hopblast/tab": "island", "hopblast/mode": "play"}
)

func TestStorageOfVersion1OpensWhole(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Lasting = maps.Clone(frozenLasting)
	v := b.OpenWith(pagetest.Site, "", maps.Clone(frozenOfTab))
	v.HasGrid("***** A.9$* *****")
	v.Sees("0 days so far")
	v.Press("Super Boggle")
	v.Sees("Shortest way to spell END")
	v.HasWork("****", "*****", "CA.")
}

func TestWorkThatCannotBeReadIsLeftAsItIs(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Lasting["hopblast/boggle/1"] = "hopblast 99\nwho knows"
	v := b.Open(pagetest.Site)
	v.Sees("It has been left as it is")
	v.Type("X")
	if !strings.Contains(b.Lasting["hopblast/boggle/1"], "who knows") {
		t.Errorf("localStorage holds %q", b.Lasting)
	}
}

func TestEveryStepOutlastsAReloadAtContestSizes(t *testing.T) {
	v := pagetest.Visit(t)
	original := puzzle.EmptyMap(100, 100).With('A', grid.Cell{Row: 1}).With('$', grid.Cell{Row: 98, Col: 98})
	v.Import(strings.Join(original, "\n"))
	v.Press("Wall")
	for col := range 20 {
		v.Drag(3, 4*col+3, 98, 4*col+3)
	}
	v.Press("Watch", "Build")
	v.Reload()
	for range 20 {
		v.Press("Undo")
	}
	v.HasGrid(strings.Join(original, " "))
}

func TestAnImportedFileThatIsSavedAlreadyIsEditedAsACopy(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("2 CA XT 1 CAT")
	other := v.Open(pagetest.Site + "#puzzles=boggle&level=1")
	v.Close()
	other.Import("2 CA XT 1 CAT")
	other.HasWork("CA")
	other.Type("B")
	other.HasWork("BA", "CA")
}

func TestSitesInTwoFoldersKeepTheirWorkApart(t *testing.T) {
	v := pagetest.Visit(t)
	v.Type("X")
	below := v.OpenWith(pagetest.Site+"course/index.html", "", v.Session())
	below.HasGrid(sample)
	below.Type("Y")
	v.HasWork("XEDF")
	v.Open(pagetest.Site + "course/?lang=en").HasGrid("YEDF DGAY AEED RFND")
}

func TestWorkThatOnlyTheTabStillHasIsSavedAfterAReload(t *testing.T) {
	v := pagetest.Visit(t)
	v.Full = true
	v.Type("X")
	session := v.Session()
	v.Close()
	clear(v.Lasting) // as if that had been full too
	v.Full = false
	v.OpenWith(pagetest.Site, "", session).HasWork("XEDF")
}

func TestTheSampleDoesNotStandInSilentlyForWorkThatCannotBeRead(t *testing.T) {
	v := pagetest.Visit(t)
	v.Type("X")
	v.Closed = true
	v.Open(pagetest.Site).Sees("could not be read")
}
