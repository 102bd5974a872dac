package shell_test

import (
	"os"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestTheThemeIsTheSystemsUntilOneIsChosen(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Device.Dark = true
	v, other := b.Open(pagetest.Site), b.Open(pagetest.Site)
	for _, choice := range []string{"Light", "Dark", "Light", "System"} {
		v.Press("More", choice)
		v.Fire("ThemeSystemLightDark", "click", ui.Event{}) // as the click goes on outward
		v.Reload()
		other.App.ReadTheme()
		if want := choice != "Light"; v.App.Dark() != want || other.App.Dark() != want {
			t.Errorf("after %s, dark is %v here and %v in another tab", choice, v.App.Dark(), other.App.Dark())
		}
	}
}

func TestATouchScreenIsToldOfNoKeysOrClicks(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Device.Touch = true
	v := b.Open(pagetest.Site)
	for _, button := range []string{"Build", "More tools", "Fill", "Erase", "Play", "Watch", "Chimp Island", "Play", "Watch", "Rules"} {
		v.Press(button)
		for _, word := range []string{"Click", "key", "Key", "Space", "Enter.", "Backspace"} {
			v.Lacks(word)
		}
	}
}

func TestThePhonesStylesUseThePagesQuery(t *testing.T) {
	styles, err := os.ReadFile("../../../site/style/phone.css")
	if err != nil || !strings.Contains(string(styles), "@media "+browser.NarrowQuery+" {") {
		t.Errorf("phone.css lacks the query (%v)", err)
	}
}
