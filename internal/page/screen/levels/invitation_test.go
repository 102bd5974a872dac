package levels_test

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestTheInvitationFollowsTheStreakInATabLeftOpen(t *testing.T) {
	v := open(t, "")
	v.Sees("13 steps")
	v.Press("Today's puzzle")
	v.PlayBest(0)
	v.Go(-1)
	v.Sees("Done for today")

	setClock(t, v.Browser, "UTC", "2026-12-30 00:01")
	v.Settle()
	v.Sees("Today's puzzle is waiting: keep your 1-day streak")
	v.Open(pagetest.Site + "#puzzles=boggle&day=today").PlayBest(0)
	v.Settle()
	v.Sees("Done for today")

	setClock(t, v.Browser, "UTC", "2026-12-31 23:59")
	v.Settle()
	v.Sees("keep your 2-day streak")
	setClock(t, v.Browser, "UTC", "2027-01-01 00:01")
	v.Settle()
	v.Sees("Yesterday's puzzle can still save your 2-day streak")
	setClock(t, v.Browser, "UTC", "2027-01-02 00:01")
	v.Settle()
	v.Lacks("streak")
	if v.Press("Today's puzzle"); !strings.HasSuffix(v.URL(), "#puzzles=boggle&day=2027-01-02") {
		t.Errorf("it leads to %s", v.URL())
	}
}

func TestTheInvitationLeadsToThePuzzleWhoseStreakIsAtStake(t *testing.T) {
	v := open(t, "puzzles=island&day=today")
	v.PlayBest(0)
	setClock(t, v.Browser, "UTC", "2026-12-30 09:00")
	v = v.Open(pagetest.Site)
	v.Press("Super Boggle")
	v.Press("Today's puzzle is waiting: keep your 1-day streakKeep your streak of 1") // the style sheet shows one of the two
	if !strings.HasSuffix(v.URL(), "#puzzles=island&day=2026-12-30") {
		t.Errorf("it leads to %s", v.URL())
	}
}

func TestTheInvitationLeadsToYesterdayWhileThatCanSaveTheStreak(t *testing.T) {
	v := open(t, "puzzles=boggle&day=today")
	v.PlayBest(0)
	setClock(t, v.Browser, "UTC", "2026-12-31 09:00")
	v = v.Open(pagetest.Site)
	v.Press("Yesterday's puzzle can still save your 1-day streakKeep your streak of 1")
	v.PlayBest(0)
	v.Go(-1)
	v.Sees("Today's puzzle is waiting: keep your 2-day streak")
}

func TestTheInvitationInterruptsNothing(t *testing.T) {
	for _, end := range []string{"?embed", "#lesson=boggle-1-greedy", "#puzzles=island&level=1"} {
		pagetest.NewBrowser(t).Open(pagetest.Site + end).Lacks("Today's puzzle")
	}
	for _, buttons := range [][]string{{"Play"}, {"More", "Present"}} {
		v := open(t, "")
		v.Sees("Today's puzzle")
		v.Press(buttons...)
		v.Lacks("Today's puzzle")
	}
}
