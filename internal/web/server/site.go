// Package server serves the built site over HTTP.
package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hopblast/hopblast/internal/web/headers"
)

// A file is kept in memory both plain and compressed, but only once it has been asked for, since few want the large runtimes of Code.
// gzipped is nil if the file is itself in that format, as the page's program is.
type file struct {
	headers        map[string]string
	plain, gzipped []byte
}

// Site returns a handler for the files of sitebuild.Build. Like a static host, it applies their _headers.
func Site(site fs.FS) (http.Handler, error) {
	text, err := fs.ReadFile(site, headers.File)
	if err != nil {
		return nil, err
	}
	rules, err := headers.Parse(string(text))
	if err != nil {
		return nil, err
	}
	files := map[string]func() (file, error){}
	err = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != headers.File {
			files["/"+name] = sync.OnceValues(func() (file, error) { return load(site, name, rules) })
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path
		if strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if loaded, ok := files[name]; !ok {
			http.NotFound(w, r)
		} else if f, err := loaded(); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		} else {
			f.serve(w, r)
		}
	})
	return mux, nil
}

func load(site fs.FS, name string, rules headers.Rules) (file, error) {
	plain, err := fs.ReadFile(site, name)
	if err != nil {
		return file{}, err
	}

	// As on a static host, a file that no rule speaks of gets the type of its name, and is asked for again at each use.
	all := map[string]string{
		"Content-Type":  cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"),
		"Cache-Control": "no-cache",
		"Vary":          "Accept-Encoding",
		// The tag is weak because it stands for both the plain and the compressed bytes.
		"ETag": fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain)),
	}
	ruled, err := rules.For("/" + name)
	maps.Copy(all, ruled)
	return file{all, plain, compress(plain)}, err
}

func compress(plain []byte) []byte {
	if http.DetectContentType(plain) == "application/x-gzip" {
		return nil
	}
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	_, _ = packer.Write(plain) // writing to memory cannot fail
	_ = packer.Close()
	return gzipped.Bytes()
}

func (f file) serve(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	for name, value := range f.headers {
		header.Set(name, value)
	}
	body := f.plain
	if f.gzipped != nil && acceptsGzip(r) {
		header.Set("Content-Encoding", "gzip")
		body = f.gzipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, options, _ := mime.ParseMediaType(offer); coding == "gzip" {
			weight, _ := strconv.ParseFloat(cmp.Or(options["q"], "1"), 64)
			return weight > 0
		}
	}
	return false
}
