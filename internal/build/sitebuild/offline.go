package sitebuild

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/hopblast/hopblast/internal/web/headers"
)

const buildMark = `JSON.parse("{/*build*/}")`

// renderServiceWorker tells the service worker what to keep: the assets, and the files of the top level.
func renderServiceWorker(folder string, site Files) ([]byte, error) {
	template := string(site[serviceWorkerFile])
	if strings.Count(template, buildMark) != 1 {
		return nil, fmt.Errorf("site/%s must hold %s exactly once", serviceWorkerFile, buildMark)
	}
	checksums, others := map[string]string{}, []string{}
	for _, name := range site.Names() {
		switch {
		case strings.HasPrefix(name, assetsDir+"/"):
			sum := sha256.Sum256(site[name])
			checksums[name] = base64.StdEncoding.EncodeToString(sum[:])
		case strings.HasSuffix(name, ".png"): // the browser keeps an installed app's icons by itself
		case name != pageFile && name != serviceWorkerFile && name != headers.File:
			others = append(others, name)
		}
	}
	build, err := json.Marshal(map[string]any{"folder": folder, "assets": checksums, "others": others})
	return []byte(strings.Replace(template, buildMark, string(build), 1)), err
}
