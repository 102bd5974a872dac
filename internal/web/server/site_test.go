package server

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

const rules = "/assets/*\n  Cache-Control: immutable\n/manifest.webmanifest\n  content-type: application/manifest+json\n"

// program starts as every gzipped file does.
const program = "\x1f\x8b\x08program"

func request(t *testing.T, method, target, acceptEncoding string) *httptest.ResponseRecorder {
	t.Helper()
	handler, err := Site(fstest.MapFS{
		"_headers":             {Data: []byte(rules)},
		"index.html":           {Data: []byte("page")},
		"manifest.webmanifest": {Data: []byte("{}")},
		"notices.txt":          {Data: []byte("notices")},
		"assets/abc/page.bin":  {Data: []byte(program)},
		"assets/abc/loader.js": {Data: []byte("loader")},
		"assets/abc/style.css": {Data: []byte("style")},
		"assets/abc/icon.svg":  {Data: []byte("icon")},
	})
	if err != nil {
		t.Fatal(err)
	}
	w, r := httptest.NewRecorder(), httptest.NewRequest(method, target, nil)
	r.Header.Set("Accept-Encoding", acceptEncoding)
	handler.ServeHTTP(w, r)
	return w
}

func TestUnchangedPageIsNotSentAgain(t *testing.T) {
	tag := request(t, http.MethodGet, "/", "gzip").Header().Get("ETag")
	for page, want := range map[string]int{"page": http.StatusNotModified, "new page": http.StatusOK} {
		handler, err := Site(fstest.MapFS{"_headers": {}, "index.html": {Data: []byte(page)}})
		if err != nil {
			t.Fatal(err)
		}
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)
		r.Header.Set("If-None-Match", tag)
		handler.ServeHTTP(w, r)
		if w.Code != want {
			t.Errorf("%s: got status %d, want %d", page, w.Code, want)
		}
	}
}

func TestTypesAndCaching(t *testing.T) {
	for _, want := range []struct{ target, body, kind, caching string }{
		{"/", "page", "text/html", "no-cache"},
		{"/index.html?from=class", "page", "text/html", "no-cache"},
		{"/manifest.webmanifest", "{}", "application/manifest+json", "no-cache"},
		{"/notices.txt", "notices", "text/plain", "no-cache"},
		{"/assets/abc/page.bin", program, "application/octet-stream", "immutable"},
		{"/assets/abc/loader.js", "loader", "javascript", "immutable"},
		{"/assets/abc/style.css", "style", "text/css", "immutable"},
		{"/assets/abc/icon.svg", "icon", "image/svg+xml", "immutable"},
	} {
		got := request(t, http.MethodGet, want.target, "")
		if got.Body.String() != want.body ||
			!strings.Contains(got.Header().Get("Content-Type"), want.kind) ||
			!strings.Contains(got.Header().Get("Cache-Control"), want.caching) {
			t.Errorf("got %q with %v, want %+v", got.Body, got.Header(), want)
		}
	}
}

func TestRefusalsAreNotCached(t *testing.T) {
	for _, want := range []struct {
		method, target string
		status         int
	}{
		{http.MethodGet, "/assets/old/page.bin", http.StatusNotFound},
		{http.MethodGet, "/assets/abc/", http.StatusNotFound},
		{http.MethodGet, "/_headers", http.StatusNotFound},
		{http.MethodPost, "/", http.StatusMethodNotAllowed},
	} {
		got := request(t, want.method, want.target, "gzip")
		if got.Code != want.status || got.Header().Get("Cache-Control") != "" {
			t.Errorf("got %d with %v, want %+v", got.Code, got.Header(), want)
		}
	}
}

func TestGzippedFileIsSentAsItIs(t *testing.T) {
	got := request(t, http.MethodGet, "/assets/abc/page.bin", "gzip")
	if got.Body.String() != program || got.Header().Get("Content-Encoding") != "" {
		t.Errorf("got %q with %v", got.Body, got.Header())
	}
}

func TestGzipOnlyWhenAccepted(t *testing.T) {
	for offer, want := range map[string]string{
		"": "", "br": "", "gzip;q=0": "", "gzip": "gzip", "br, GZIP; q=0.5": "gzip",
	} {
		got := request(t, http.MethodGet, "/", offer)
		if encoding := got.Header().Get("Content-Encoding"); encoding != want {
			t.Fatalf("offered %q: got the encoding %q, want %q", offer, encoding, want)
		}
		var body io.Reader = got.Body
		if want == "gzip" {
			var err error
			body, err = gzip.NewReader(body)
			if err != nil {
				t.Fatal(err)
			}
		}
		if text, err := io.ReadAll(body); err != nil || string(text) != "page" {
			t.Errorf("offered %q: got %q, %v", offer, text, err)
		}
	}
}

// A countedSite counts how often each file is read. It cannot read one that is named damaged.
type countedSite struct {
	fstest.MapFS
	reads map[string]int
}

func (s countedSite) ReadFile(name string) ([]byte, error) {
	s.reads[name]++
	if name == "damaged" {
		return nil, fs.ErrInvalid
	}
	return s.MapFS.ReadFile(name)
}

func TestFileIsReadOnceAndOnlyWhenAskedFor(t *testing.T) {
	site := countedSite{fstest.MapFS{"_headers": {}, "index.html": {}, "compiler.bin": {}, "damaged": {}}, map[string]int{}}
	handler, err := Site(site)
	if err != nil {
		t.Fatal(err)
	}
	for target, want := range map[string]int{"/": http.StatusOK, "/index.html": http.StatusOK, "/damaged": http.StatusInternalServerError} {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
		if w.Code != want {
			t.Errorf("%s: got status %d, want %d", target, w.Code, want)
		}
	}
	if site.reads["index.html"] != 1 || site.reads["compiler.bin"] != 0 {
		t.Errorf("the files were read so many times: %v", site.reads)
	}
}
