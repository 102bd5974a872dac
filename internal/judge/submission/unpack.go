package submission

// Zips are listed, and only the files that are needed are unpacked. The sizes in a listing may be lies, but
// archive/zip fails as soon as a file gives more than its listed size. So to limit those limits the work.

import (
	"archive/zip"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/text"
)

// An entry is a file, loose or in a zip. In its path that zip is like a folder.
type entry struct {
	path string
	twin int // how many before it have the same path, and so came from somewhere else
	size uint64
	sum  uint32
	read func() ([]byte, Refusal)
}

func (e entry) name() string      { return path.Base(e.path) }
func (e entry) extension() string { return strings.ToLower(path.Ext(e.path)) }
func (e entry) stem() string      { return strings.TrimSuffix(e.name(), path.Ext(e.path)) }
func (e entry) isZip() bool       { return e.extension() == ".zip" }

// systemLitter is what macOS and Windows leave beside files.
var systemLitter = regexp.MustCompile(`(^|/)(__MACOSX/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)`)

func isLitter(e entry) bool { return systemLitter.MatchString(e.path) }

// unpack lists what was handed over, with each zip of a class opened.
func unpack(files []File) (entries []entry, err error) {
	size := 0
	for _, f := range files {
		size += len(f.Data)
	}
	if err := CheckSize(len(files), size); err != nil {
		return nil, err
	}
	met := map[string]int{}
	for _, f := range files {
		e := entry{path: cleanPath(f.Path), twin: met[f.Path], size: uint64(len(f.Data)), sum: crc32.ChecksumIEEE(f.Data)}
		met[f.Path]++
		e.read = func() ([]byte, Refusal) { return f.Data, Refusal{} }
		listed, err := e.asClass(len(files) == 1)
		if err != nil {
			return nil, err
		}
		entries = append(entries, listed...)
		if err := checkEntries(entries); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(entries, isLitter), nil
}

// asClass gives the files of a zip, unless it seems to be one student's. Then a fault in it will cost only that row.
func (e entry) asClass(alone bool) ([]entry, error) {
	if !e.isZip() || isNamed(e) && !alone {
		return []entry{e}, nil
	}
	inside, refusal := e.list()
	if alone && refusal.Cause != "" {
		return nil, errors.New(refusal.String())
	}
	switch {
	case slices.ContainsFunc(inside, isNamed): // a course system's download, whatever it is called
		return inside, nil
	case isNamed(e):
		return []entry{e}, nil
	case !alone && (inside == nil || checkEntries(inside) != nil): // empty, damaged or too large
		return []entry{e}, nil
	}
	return inside, nil
}

func checkEntries(entries []entry) error {
	room := uint64(MostUnpacked)
	for _, e := range entries {
		if e.size > room {
			return errUnpacked()
		}
		room -= e.size
	}
	return CheckSize(len(entries), 0)
}

func errUnpacked() error {
	return errors.New(text.Say("submission.tooLargeUnpacked", "mebibytes", MostUnpacked>>20))
}

// list gives the files of a zip.
func (e entry) list() (entries []entry, refusal Refusal) {
	if e.size > MostBytes {
		return nil, e.refused("submission.largeFile")
	}
	data, refusal := e.read()
	if refusal.Cause != "" {
		return nil, refusal
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, e.refused("submission.damaged")
	}
	met := map[string]int{}
	for _, f := range archive.File {
		if strings.HasSuffix(f.Name, "/") || strings.HasSuffix(f.Name, `\`) {
			continue
		}
		inside := entry{path: e.path + "/" + cleanPath(f.Name), twin: e.twin + met[f.Name], size: f.UncompressedSize64, sum: f.CRC32}
		met[f.Name]++
		inside.read = func() ([]byte, Refusal) { return inside.unzip(f) }
		entries = append(entries, inside)
	}
	return entries, Refusal{}
}

func (e entry) unzip(f *zip.File) (data []byte, refusal Refusal) {
	const encrypted = 1
	if f.Flags&encrypted != 0 {
		return nil, e.refused("submission.encrypted")
	}
	r, err := f.Open()
	if err == nil {
		data, err = io.ReadAll(r)
	}
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		return nil, e.refused("submission.archive")
	case err != nil:
		return nil, e.refused("submission.damaged")
	}
	return data, Refusal{}
}

// cleanPath keeps a path inside its zip. PowerShell parts folders with a backslash, which in GBK may be half a character.
func cleanPath(p string) string {
	if utf8.ValidString(p) {
		p = strings.ReplaceAll(p, `\`, "/")
	}
	return path.Clean("/" + p)[1:]
}
