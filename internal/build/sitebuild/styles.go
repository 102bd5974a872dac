package sitebuild

import (
	"encoding/binary"
	"path"
	"slices"
)

// stylesSection holds the style sheets that the first paint does not need. They travel in a program, which is compressed
// on any host, as a custom section that loader.js reads.
const stylesSection = "styles"

// takeStyles removes those of a folder from the assets.
func takeStyles(assets Files, folder string) (styles []byte) {
	for _, name := range assets.Names() {
		if path.Dir(name) == folder {
			styles = append(styles, assets[name]...)
			delete(assets, name)
		}
	}
	return styles
}

func stylesAsSection(styles []byte) []byte {
	const customSection = 0
	content := slices.Concat([]byte{byte(len(stylesSection))}, []byte(stylesSection), styles)
	return append(binary.AppendUvarint([]byte{customSection}, uint64(len(content))), content...)
}
