package sitebuild

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"path"
	"time"
)

// Archives hold their files in order, with one fixed date and no owner, so that builds reproduce.
var archiveDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (f Files) Zip() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range f.Names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: archiveDate}
		if path.Ext(name) == ".bin" { // compressed already
			header.Method = zip.Store
		}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// Tar packs the files into a .tar.gz, in which the one called program may be run.
func (f Files) Tar(program string) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, name := range f.Names() {
		header := &tar.Header{Name: name, Size: int64(len(f[name])), Mode: 0o644, ModTime: archiveDate}
		if path.Base(name) == program {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return packed.Bytes(), err
}
