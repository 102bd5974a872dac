package sitebuild

import (
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// minify takes the comments and spaces out of scripts and style sheets, which a plain file server would send as they are.
// Our own names and syntax stay, so errors still read well, and a script for old browsers stays one.
func minify(assets Files) error {
	loaders := map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS}
	for name, content := range assets {
		loader, known := loaders[path.Ext(name)]
		if !known {
			continue
		}
		result := api.Transform(string(content), api.TransformOptions{
			Loader: loader, MinifyWhitespace: true, MinifySyntax: name == goScript, MinifyIdentifiers: name == goScript,
		})
		if len(result.Errors) > 0 {
			return fmt.Errorf("site/%s: %s", name, result.Errors[0].Text)
		}
		assets[name] = result.Code
	}
	return nil
}
