package backup_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/store"
)

// Visitors have these on their disks. Never change them.
const (
	board  = "hopblast 1\nkind boggle\nmode build\nshown 0\ngrid CA. XTQ\nwords CAT END\nchosen 1\nend\n"
	island = "hopblast 1\nkind island\nmode build\nshown 1\ngrid *** #$* ***\ngrid ***** A.9$* *****\nend\n"
	first  = "hopblast backup 1\npiece 900 \"Cat, \\\"é\\\"\"\n" + board + "piece 800 \"\"\n" + island + "end of backup\n"
)

func restore(t *testing.T, file string) *pagetest.Tab {
	v := pagetest.Visit(t)
	v.Restore(file)
	return v
}

func TestVersion2IsWrittenAsItIsFrozen(t *testing.T) {
	frozen, err := os.ReadFile("testdata/version2.txt")
	if err != nil {
		t.Fatal(err)
	}
	v := pagetest.Visit(t)
	v.Time = 2e12
	v.Restore(string(frozen))
	v.Sees("Everything in the backup is back")
	if again := v.BackUp(); again != string(frozen) {
		t.Errorf("backed up again, it is\n%s", again)
	}
}

func TestABackupAsPeopleSaveItRestoresWhole(t *testing.T) {
	second := restore(t, first).BackUp()
	for _, file := range []string{first, second} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
		for name, saved := range map[string]string{
			"as written": file, "CRLF": strings.ReplaceAll(file, "\n", "\r\n"), "CR": strings.ReplaceAll(file, "\n", "\r"), "UTF-16": wide,
			"marked": "\ufeff" + file, "spaced": "\n" + strings.ReplaceAll(file, "\n", " \n\n"), "unended": strings.TrimSpace(file),
		} {
			v := restore(t, saved)
			v.Restore(saved)
			v.Sees("All 2 puzzles")
			if again := v.BackUp(); again != second {
				t.Errorf("%s: backed up again, it is %q", name, again)
			}
		}
	}
}

func TestEveryCutOfABackupIsNoticed(t *testing.T) {
	for file, wholeMark := range map[string]string{first: "\nend", restore(t, first).BackUp(): `"}`} {
		for end := len("hopblast backup 1"); end < len(file)-1; end++ {
			v := restore(t, file[:end])
			v.Sees("The file is cut short")
			if got, want := len(v.Work()), min(strings.Count(file[:end], wholeMark), 2); got != want {
				t.Errorf("cut at %d: %d puzzles are back, want %d", end, got, want)
			}
		}
	}
}

func TestDamageCostsOnlyItsOwnLine(t *testing.T) {
	v := restore(t, strings.Replace(restore(t, first).BackUp(), "XTQ", "XTR", 1))
	v.Sees("Restored 1 item. The file is damaged")
	v.HasWork("*****")
}

func TestWhatIsNoBackupIsRefused(t *testing.T) {
	for file, want := range map[string]string{"": "not a backup", board: "not a backup", "hopblast backup 3\n": "newer version"} {
		restore(t, file).Sees(want)
	}
}

func many(count int) string {
	var file strings.Builder
	for i := range count {
		fmt.Fprintf(&file, "piece %d \"\"\n%s", i+1,
			strings.Replace(board, "END", fmt.Sprintf("%c%c%c", 'A'+i%26, 'A'+i/26%26, 'A'+i/676), 1))
	}
	return "hopblast backup 1\n" + file.String() + "end of backup\n"
}

func TestARestoreGoesInBatchesAndShowsItsProgress(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("My work")
	v.Hold = true
	v.Fire("", "change", pagetest.File("backup.txt", many(2000)))
	v.Step()
	v.Sees("Restoring the backup…")
	v.Lacks("All 2,000")
	v.Settle()
	v.Sees("All 2,000 puzzles")
	if len(v.Work()) != 2000 || v.Writes != 2000/store.BatchCount {
		t.Errorf("%d puzzles came in %d transactions", len(v.Work()), v.Writes)
	}
}

func TestARestoreThatIsRefusedSaysSo(t *testing.T) {
	v := pagetest.Visit(t)
	v.Full = true
	v.Restore(many(500))
	v.Sees("The restore has stopped")
	v.Full = false
	v.Restore(many(500))
	v.Sees("All 500 puzzles")
	v.Lacks("not being saved")
}
