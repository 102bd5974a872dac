package friend_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

// The best is 2 days: in on the left, dig the 2 and blast the 9. The gate on the right takes 7, and blasting the 2 takes 9.
const (
	rows    = "******* A.2.9$* *.***7* *****.# *******"
	island  = "1 island\n" + rows + "\n"
	inSeven = "4x7-4x6-3x6-2x6"
	inTwo   = "2x1-2x2-2x3-2x4-2x5b-2x6"
)

func linkTo(written string) string { return pagetest.Site + "#challenge=" + link.Pack(written) }

func tap(v *pagetest.Tab, cells ...int) {
	for ; len(cells) > 0; cells = cells[2:] {
		v.Drag(cells[0], cells[1])
	}
}

func playInSeven(v *pagetest.Tab) { tap(v, 4, 7, 3, 6, 2, 6) }

func playInNine(v *pagetest.Tab) {
	tap(v, 2, 1, 2, 3)
	v.Keys("b")
	tap(v, 2, 5, 2, 6)
}

// ownGame is one whose answer has not been on show.
func ownGame(b *pagetest.Browser) *pagetest.Tab {
	return b.Open(pagetest.Site + "#" + link.Pack("hopblast 1\nkind island\nmode play\nshown 0\ngrid "+rows+"\nend\n"))
}

func built(b *pagetest.Browser) *pagetest.Tab {
	v := b.Open(pagetest.Site)
	v.Import(strings.ReplaceAll(rows, " ", "\n"))
	v.Press("Play")
	return v
}

func send(v *pagetest.Tab, button, name string) (url string) {
	v.Press(button)
	v.Fill("name", name)
	v.Submit("")
	v.Press("Close")
	return v.Clipboard
}

func drawsRival(v *pagetest.Tab) bool {
	s, _ := v.App.Scene()
	return strings.Contains(s.SVG("", scene.Light).String(), "#1d4ed8")
}

func TestAChallengeGoesOutAndComesBack(t *testing.T) {
	challenger := ownGame(pagetest.NewBrowser(t))
	challenger.Lacks("Challenge a friend")
	playInSeven(challenger)
	rival := pagetest.NewBrowser(t).Open(send(challenger, "Challenge a friend", "Player A"))
	rival.Sees("A challenge")
	rival.Sees("Player A did it in 7 days.")
	rival.Sees("0 days to beat: 7")
	rival.PlayBest(0)
	rival.Sees("2 days. You win by 5!")
	rival.Lacks("Try again")
	reply := send(rival, "Send my result back", "Player B")

	for want, v := range map[string]*pagetest.Tab{
		"Player B wins by 5! Player B, solid: 2 days You, dashed: 7 days":      challenger.Open(reply),
		"You win by 5! You, solid: 2 days Player A, dashed: 7 days":            rival.Open(reply),
		"Player B wins by 5! Player B, solid: 2 days Player A, dashed: 7 days": pagetest.NewBrowser(t).Open(reply),
	} {
		v.Keys("Backspace", "h", "ArrowLeft")
		v.Key(ui.Event{Key: "z", Command: true})
		v.Reload()
		if v.Sees(want); !drawsRival(v) {
			t.Errorf("%s: only one path is drawn", want)
		}
	}
	rival.HasWork()
	rival.Press("Today's puzzle")
	rival.Sees("so far")
}

// These were made by the first release that had challenges, and must open for ever.
func TestFrozenLinks(t *testing.T) {
	const (
		challenge = "v1.eJwyVMgszknMS-HSggAFRz0jPUsVLQUtPS0tLXMtBbConrICVJ7LpMJc16TCTNe4wkzXqMJMwTEvERAAAP__7twOmg"
		reply     = "v1.eJwyVEjKT0_PSVVwdgzhcnYMiVCIiIgI4TKsMNQ1rDDSNaowgbMNK4wzFJ5u6H-2eREgAAD__6NYEUM"
	)
	v := pagetest.NewBrowser(t).Open(pagetest.Site + "#challenge=" + challenge)
	v.Sees("Ana did it in 7 days.")
	v.HasGrid(rows)
	v.Follow(pagetest.Site + "#challenge=" + reply)
	v.Sees("\u2068小波\u2069, solid: 2 steps, with help The challenger, dashed: 3 steps")

	b := pagetest.NewBrowser(t)
	b.Lasting["hopblast/hopblast/#challenges"] = `{"version":1,"name":"Player B","entries":[` +
		`{"id":"1kutu9ztac14c","game":{"moves":"2_4x7_4x6-3x6","helped":true,"seenBest":true,"hints":1}}]}`
	v = b.Open(pagetest.Site + "#challenge=" + challenge)
	tap(v, 2, 6)
	v.Press("Send my result back")
	pagetest.NewBrowser(t).Open(b.Clipboard).Sees("Player B, solid: 7 days, with help")
}

func TestALinkOutlastsAChatProgram(t *testing.T) {
	url := linkTo(island + inSeven)
	for _, mangled := range []string{url + ").", strings.Replace(url, "=", "%3D", 1), url[:60] + "%20" + url[60:], url + "&utm=1"} {
		pagetest.NewBrowser(t).Open(mangled).Sees("Your friend did it in 7 days.")
	}
}

func TestALinkThatCannotBeTrustedSaysWhy(t *testing.T) {
	const damaged, illegal, newer = "cut short or damaged", "do not finish its puzzle by the rules", "newer version"
	refused := map[string]string{
		linkTo(island + "4x7-4x6-3x6"):                              illegal, // unfinished
		linkTo(island + "4x7-2x6"):                                  illegal, // a leap
		linkTo(island + "4x7-4x6-3x6b-2x6"):                         illegal, // without a stick
		linkTo(island + inSeven + "-2x5"):                           illegal, // past the end
		linkTo(island + inSeven + "\n9x9"):                          illegal,
		linkTo("1 boggle ABA\nAB\n1x1-1x2-1x1"):                     illegal,
		linkTo(island):                                              illegal,
		linkTo("1 boggle\nAB\n1x1"):                                 damaged,
		linkTo("1 boggle A B\nAB\n1x1"):                             damaged,
		linkTo("1 chess\nAB\n1x1"):                                  damaged,
		linkTo("1 island\n*** *\n1x1"):                              damaged,
		linkTo(island + inSeven + "\n" + inTwo + "\n" + inTwo):      damaged,
		linkTo("2 anything"):                                        newer,
		pagetest.Site + "#challenge=v2.AAAA":                        newer,
		linkTo(island + inSeven + " " + strings.Repeat("a", 5<<20)): "limit of 4 MiB",
	}
	whole := strings.NewReplacer("%2D", "-", "%5F", "_").Replace(linkTo(island + inSeven))
	for end := len(pagetest.Site + "#challenge"); end < len(whole); end += 5 {
		refused[whole[:end]] = damaged
	}
	v := pagetest.Visit(t)
	v.Import("2\nAB\nCD")
	for url, want := range refused {
		v.Follow(url)
		v.Sees(want)
		v.HasGrid("AB CD")
	}
}

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"<b>*x*</b> {name}":        "<b>*x*</b> {name}",
		"A\u202e\tna\x00":          "A na",
		"\u200b\u200b":             "Your friend",
		"دانا":                     "\u2068دانا\u2069",
		strings.Repeat("long", 99): strings.Repeat("long", 6),
	} {
		v := pagetest.NewBrowser(t).Open(linkTo(island + inSeven + " " + name))
		playInNine(v)
		if got := v.Headline(); got != "9 days. "+want+" wins by 2!" {
			t.Errorf("%q gives %q", name, got)
		}
	}
}

func TestNothingShowsTheAnswerBeforeTheEnd(t *testing.T) {
	url := linkTo(island + inTwo)
	v := pagetest.NewBrowser(t).Open(url)
	s, _ := v.App.Scene()
	rival := pagetest.NewBrowser(t).Open(linkTo(island + inSeven))
	if other, _ := rival.App.Scene(); !reflect.DeepEqual(s, other) {
		t.Error("the picture depends on the challenger's path")
	}
	for _, way := range []string{"Build", "Watch", "Show the best", "dashed"} {
		v.Lacks(way)
	}
	if shared := v.ShareLink(); shared != url {
		t.Errorf("Share gives %s", shared)
	}
	v.Press("Export")
	v.Sees("Judge input Hidden while you play")
}

func TestHelpStaysWithTheChallenge(t *testing.T) {
	url := linkTo(island + inSeven)
	for name, peek := range map[string]func(*pagetest.Tab) *pagetest.Tab{
		"a hint, then another try": func(v *pagetest.Tab) *pagetest.Tab {
			v.Press("Hint")
			playInNine(v)
			v.Press("Try again")
			return v
		},
		"a hint in another tab": func(v *pagetest.Tab) *pagetest.Tab {
			v.Open(url).Press("Hint")
			return v
		},
		"the challenger's path": func(v *pagetest.Tab) *pagetest.Tab {
			if playInNine(v); drawsRival(v) {
				t.Error("the path to beat shows unasked")
			}
			if v.Press("Show both paths"); !drawsRival(v) {
				t.Error("the path to beat does not show")
			}
			v.Press("Try again")
			return v.Open(url)
		},
		"another friend's path on the same puzzle": func(v *pagetest.Tab) *pagetest.Tab {
			other := v.Open(linkTo(island + inTwo + " Player C"))
			playInNine(other)
			other.Press("Show both paths")
			return v
		},
		"the answer in Build": func(v *pagetest.Tab) *pagetest.Tab {
			v.Import(strings.ReplaceAll(rows, " ", "\n"))
			v.Go(-1)
			return v
		},
		"somebody's reply": func(v *pagetest.Tab) *pagetest.Tab {
			v.Open(linkTo(island + inSeven + "\n" + inTwo))
			return v
		},
	} {
		t.Run(name, func(t *testing.T) {
			v := peek(pagetest.NewBrowser(t).Open(url))
			v.PlayBest(0)
			v.Sees("You win by 5, with help.")
			pagetest.NewBrowser(t).Open(send(v, "Send my result back", "")).Sees("Your friend wins by 5, with help.")
		})
	}

	v := pagetest.NewBrowser(t).Open(url)
	playInNine(v)
	v.Press("Try again")
	playInSeven(v)
	v.Sees("7 days. It is a tie!")
	v.Lacks("with help")

	v = ownGame(pagetest.NewBrowser(t))
	v.Press("Hint")
	playInNine(v)
	v.Press("Try again")
	v.PlayBest(0)
	pagetest.NewBrowser(t).Open(send(v, "Challenge a friend", "Player A")).Sees("Player A did it in 2 days, with help.")
}

func TestAChallengerOwnsUpToEarlierHelp(t *testing.T) {
	marked := func(v *pagetest.Tab) bool {
		written, _ := link.Text(strings.Replace(send(v, "Challenge a friend", ""), "challenge=", "", 1), 1000)
		return strings.HasSuffix(written, "h")
	}
	v := pagetest.NewBrowser(t).Open(pagetest.Site + "#puzzles=island&level=3")
	v.Press("Hint") // in words
	v.PlayBest(0)
	v.Press("Try again")
	if v.PlayBest(0); !marked(v) {
		t.Error("a level's hint is lost by trying again")
	}
	v = v.Open(pagetest.Site + "#make=island")
	v.Press("Play it, then challenge", "Hint", "Back to editing", "Play it, then challenge")
	if v.PlayBest(0); !marked(v) {
		t.Error("a maker's hint is lost by going back")
	}

	v = ownGame(pagetest.NewBrowser(t))
	playInSeven(v)
	v.Open(linkTo(island + inSeven + "\n" + inTwo))
	if v.Reload(); marked(v) {
		t.Error("a reply spoils the score that came before it")
	}
	v.Press("Try again")
	if v.PlayBest(0); !marked(v) {
		t.Error("a rematch passes the reply's path off as its own")
	}

	b := pagetest.NewBrowser(t)
	b.Lasting["hopblast/hopblast/#help"] = `{"version":1,"questions":[{"question":"iwk3ghzfn9li","given":true,"unaided":7}]}`
	v = ownGame(b)
	playInSeven(v)
	asBefore := marked(v)
	v.Press("Try again")
	if v.PlayBest(0); asBefore || !marked(v) {
		t.Errorf("stored help on %s is misread", v.App.Place().QuestionKey())
	}
}

func TestEachChallengeKeepsItsOwnGame(t *testing.T) {
	first, second := linkTo(island+inSeven+" Player A"), linkTo(island+inTwo+" Player C")
	v := built(pagetest.NewBrowser(t))
	v.Follow(first)
	tap(v, 4, 7, 3, 6)
	v.Reload()
	v.Sees("7 days to beat: 7")
	v.Follow(second)
	v.Sees("0 days to beat: 2")
	v.Go(-1)
	v.Sees("7 days to beat: 7")
	v.Open(first).Sees("7 days to beat: 7")
	v.Go(-1)
	v.Sees("0 days so far")
	v.HasWork("*******")
}

func TestAPhoneSendsByItsShareSheetAndRemembersTheName(t *testing.T) {
	b := pagetest.NewBrowser(t)
	var sent []string
	works := true
	b.Device.Touch, b.ShareSheet = true, func(text, url string) bool {
		sent = append(sent, text, url)
		return works
	}
	v := ownGame(b)
	playInSeven(v)
	send(v, "Challenge a friend", " Player A ")
	want := []string{"I did this Chimp Island puzzle in 7 days. Can you beat that?", linkTo(island + inSeven + " Player A")}
	if !reflect.DeepEqual(sent, want) {
		t.Fatalf("sent %q", sent)
	}

	v = b.Open(pagetest.Site + "#puzzles=boggle&level=1")
	v.PlayBest(0)
	v.Lacks("Show the best")
	if v.Press("Challenge a friend"); len(sent) != 4 || b.Clipboard != "" {
		t.Fatalf("one press sent %q, and copied %q", sent, b.Clipboard)
	}
	works = false
	v.Submit("")
	v.Sees("Copied.")
	pagetest.NewBrowser(t).Open(b.Clipboard).Sees("Player A did it in")
}

func TestShareSaysThatItShowsTheAnswerAndOffersAChallenge(t *testing.T) {
	v := built(pagetest.NewBrowser(t))
	v.Press("Build", "Share")
	v.Sees("This link shows the answer.")
	v.Lacks("Copy embed code")
	v.Press("Play")
	v.Sees("This link hides the answer.")
	v.Press("Play it, then challenge")
	playInSeven(v)
	v.Press("Share", "Challenge a friend")
	v.Sees("The score to beat: 7 days, with help.")

	v.Press("Close", "Build")
	v.Import("*****\n#.*$*\n*****")
	v.Press("Share")
	v.Lacks("then challenge")
}
