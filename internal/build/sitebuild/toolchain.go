package sitebuild

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const pagePackage = "./wasm/page"

// goForWasm runs the go command in the folder source, and returns what it printed.
func goForWasm(source string, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir = source
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(out)), nil
}

// CompileWasm compiles a main package of the module in the folder source, with the flags of the page.
// It leaves paths and version control out of the binary, so that the same source gives the same bytes.
func CompileWasm(source, mainPackage, out string) error {
	_, err := goForWasm(source, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		// Inlining makes the download larger, and pays only where the time goes.
		"-gcflags=all=-l", "-gcflags=./solver/...=", "-gcflags=math/...=", "-gcflags=compress/...=", "-gcflags=runtime=",
		"-o", out, mainPackage)
	return err
}

// compileProgram returns the page's program, gzipped, because a plain file server compresses nothing.
func compileProgram(source string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "hopblast")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	wasm := filepath.Join(dir, "page.wasm")
	if err := CompileWasm(source, pagePackage, wasm); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(wasm)
	if err != nil {
		return nil, err
	}
	module, err = joinDataSegments(module)
	return compress(module), err
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only an unknown level fails
	_, _ = packer.Write(data)                                       // writing to memory cannot fail
	_ = packer.Close()
	return packed.Bytes()
}

// readGoScript returns wasm_exec.js, which must come from the Go that compiles the page.
func readGoScript(source string) ([]byte, error) {
	root, err := goForWasm(source, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", goScript))
}

// linkedLicences returns the licence of every other module that the page imports.
// Go's own is in site/notices.txt, because some distributions move it out of GOROOT.
func linkedLicences(source string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := goForWasm(source, "list", "-deps", "-f", format, pagePackage)
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.Lines(listing + "\n")))

	var text []byte
	for _, line := range modules {
		module, dir, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			continue
		}
		notice, err := Notice(module, dir, programFile)
		if err != nil {
			return nil, err
		}
		text = append(text, notice...)
	}
	return text, nil
}

// Notice returns the section of notices.txt for a module, which lies in dir and is linked into program.
func Notice(module, dir, program string) (string, error) {
	for _, name := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
		if licence, err := os.ReadFile(filepath.Join(dir, name)); !os.IsNotExist(err) {
			return fmt.Sprintf("\n==== %s, in %s ====\n\n%s", module, program, licence), err
		}
	}
	return "", fmt.Errorf("%s links %s, which has no licence file in %s", program, module, dir)
}
