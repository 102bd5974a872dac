package sitebuild

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var comments, messagesOfStudio = regexp.MustCompile(`(?m)^#.*\n`), regexp.MustCompile(`(?m)^(code|mistake|writing|lessonfile|homework|loader)\..*\n`)

// writeOverlay writes into dir a file for `go build -overlay` that keeps package time out of the page, which saves 45 kB.
// The page never uses it, but packages embed and context import it.
// The catalogue goes in without its comments and, unless it is for the studio, without the messages that only the studio has.
func writeOverlay(source, dir string, trimmed bool) (name string, err error) {
	source, err = filepath.Abs(source)
	if err != nil {
		return "", err
	}
	// Go allows no overlay in its module cache, where `go install` leaves the source. That page is the same, only larger.
	if cache, err := goForWasm(source, "env", "GOMODCACHE"); err != nil || strings.HasPrefix(source, cache+string(filepath.Separator)) {
		return "", err
	}
	catalogue, err := os.ReadFile(filepath.Join(source, "internal/text/en.properties"))
	if err != nil {
		return "", err
	}
	catalogue = comments.ReplaceAll(catalogue, nil)
	if trimmed {
		catalogue = messagesOfStudio.ReplaceAll(catalogue, nil)
	}
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {
		filepath.Join(source, "internal/text/embed.go"):   filepath.Join(dir, "english.go"),
		filepath.Join(source, "solver/boggle/context.go"): "",
		filepath.Join(source, "solver/island/context.go"): "",
	}})
	if err != nil {
		return "", err
	}
	files := Files{"overlay.json": overlay, "english.go": fmt.Appendf(nil, "package text\n\nconst english = %q\n", catalogue)}
	return filepath.Join(dir, "overlay.json"), files.Write(dir)
}
