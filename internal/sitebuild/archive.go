package sitebuild

import (
	"archive/zip"
	"bytes"
	"os"
)

// Archive packs the built site in dir into a zip file. It stores no dates, so that builds reproduce.
func Archive(dir, file string) error {
	site, err := readFiles(dir)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range site.names() {
		entry, err := archive.Create(name)
		if err != nil {
			return err
		}
		if _, err := entry.Write(site[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(file, packed.Bytes(), 0o644)
}
