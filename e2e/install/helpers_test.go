//go:build install && unix

package install

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return data
}

func write(t *testing.T, file string, data []byte) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(file), 0o755))
	check(t, os.WriteFile(file, data, 0o644))
}

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &complaints)
	}
	return string(out)
}

// clone commits the source as it stands to a new repository, tags it with version, and clones that by its URL.
func clone(t *testing.T) string {
	origin, dir := t.TempDir(), t.TempDir()
	run(t, origin, "git", "init", "--bare")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull) // The user's own may sign commits, or run hooks.
	git := []string{"--git-dir", origin, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@example.org"}
	for _, command := range []string{"add --all", "commit --message=Source", "tag " + version} {
		run(t, "../..", "git", append(git, strings.Fields(command)...)...)
	}
	run(t, dir, "git", "clone", "file://"+origin, ".")
	return dir
}

// lendCode gives a clone what npm has installed for Code. Its dates are kept, so that Clang is not compressed again.
func lendCode(t *testing.T, source string) {
	const modules = "site/code/node_modules"
	run(t, "../..", "cp", "-RpL", modules, filepath.Join(source, modules))
	check(t, os.Chtimes(filepath.Join(source, modules, ".package-lock.json"), time.Now(), time.Now()))
}

// solve gives the program the sample of each puzzle, in a folder of its own.
func solve(t *testing.T, program string) {
	t.Helper()
	for _, puzzle := range []string{"boggle", "island"} {
		cmd := exec.Command(program, puzzle)
		cmd.Dir, cmd.Env, cmd.Stdin = t.TempDir(), []string{}, bytes.NewReader(read(t, "../../testdata", puzzle, "sample.in"))
		if got, err := cmd.Output(); err != nil || !bytes.Equal(got, read(t, "../../testdata", puzzle, "sample.out")) {
			t.Errorf("%s says %q, %v", cmd, got, err)
		}
	}
}

// use tries both puzzles and `hopblast serve`, and returns the page.
func use(t *testing.T, program string, env ...string) []byte {
	t.Helper()
	solve(t, program)
	cmd := exec.Command(program, "serve", "--addr", "127.0.0.1:0")
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), env...)
	page := visit(t, cmd)
	if !cmd.ProcessState.Success() {
		t.Errorf("after Ctrl+C: %v", cmd.ProcessState)
	}
	return page
}

// visit starts a command that serves, tries the site and the API, stops it as Ctrl+C does, and returns the page.
func visit(t *testing.T, cmd *exec.Cmd) []byte {
	t.Helper()
	cmd.Stderr, cmd.SysProcAttr = t.Output(), &syscall.SysProcAttr{Setpgid: true}
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	defer func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGINT) // It may have ended.
		_ = cmd.Wait()                                     // The caller has its state.
	}()
	home := ""
	for lines := bufio.NewScanner(out); home == "" && lines.Scan(); {
		home = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
	}
	if home == "" {
		t.Fatalf("%s ended without serving", cmd)
	}

	page := fetch(t, http.MethodGet, home, "")
	if !bytes.HasPrefix(pageProgram(t, home, page), []byte("\x00asm")) {
		t.Error("page.bin does not hold WebAssembly")
	}
	if got := fetch(t, http.MethodPost, home+"api/v1/boggle", "2 CA XT 1 CAT"); !strings.Contains(got, `"distance":2`) {
		t.Errorf("the API says %s", got)
	}
	return []byte(page)
}

// pageProgram downloads and unpacks the program of the build that a page names.
func pageProgram(t *testing.T, home, page string) []byte {
	t.Helper()
	_, asset, _ := strings.Cut(page, `"assets/`)
	build, _, _ := strings.Cut(asset, "/")
	unpacker, err := gzip.NewReader(strings.NewReader(fetch(t, http.MethodGet, home+"assets/"+build+"/page.bin", "")))
	check(t, err)
	module, err := io.ReadAll(unpacker)
	check(t, err)
	return module
}

func fetch(t *testing.T, method, url, body string) string {
	t.Helper()
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	check(t, err)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", url, response.Status, err)
	}
	return string(answer)
}
