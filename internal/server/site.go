// Package server serves the built site over HTTP.
package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// A file is kept in memory both plain and compressed: the whole site is a few megabytes.
type file struct {
	contentType, cacheControl, etag string
	plain, gzipped                  []byte
}

// Site returns a handler for the files that sitebuild.Build writes.
func Site(site fs.FS) (http.Handler, error) {
	files := map[string]file{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files["/"+name], err = load(site, name)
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
		if f, ok := files[name]; ok {
			f.serve(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
	return mux, nil
}

func load(site fs.FS, name string) (file, error) {
	plain, err := fs.ReadFile(site, name)
	if err != nil {
		return file{}, err
	}
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	if _, err := packer.Write(plain); err != nil {
		return file{}, err
	}
	if err := packer.Close(); err != nil {
		return file{}, err
	}
	cacheControl := "no-cache"
	if strings.HasPrefix(name, "assets/") { // Their folder is named after their content.
		cacheControl = "public, max-age=31536000, immutable"
	}
	contentType := cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream")
	if path.Ext(name) == ".webmanifest" { // Go's own table lacks it.
		contentType = "application/manifest+json"
	}
	// The tag is weak because it stands for both the plain and the compressed bytes.
	etag := fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(plain))
	return file{contentType, cacheControl, etag, plain, gzipped.Bytes()}, nil
}

func (f file) serve(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Type", f.contentType)
	header.Set("Cache-Control", f.cacheControl)
	header.Set("ETag", f.etag)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	body := f.plain
	if acceptsGzip(r) {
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
