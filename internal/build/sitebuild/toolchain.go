package sitebuild

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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
