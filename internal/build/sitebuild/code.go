package sitebuild

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// codeDir is the folder of Code, in site/ and among the assets. Its files load, and are stored for use offline, at first use.
const codeDir = "code"

// runtimes lists what the languages of Code run on: a package of site/code/package.json, and the files to take from it.
var runtimes = []struct {
	language, npmPackage string
	files                []string
}{
	{"python", "pyodide", []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"}},
	{"cpp", "@yowasp/clang/gen", []string{
		"bundle.js", "llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar",
	}},
}

// HasCode reports whether npm has installed what Code needs in the module in the folder source.
func HasCode(source string) bool {
	_, err := os.Stat(filepath.Join(source, "site", codeDir, "node_modules", ".package-lock.json"))
	return err == nil
}

// addCode adds the scripts of Code to a build's assets, and its runtimes and notices to the site.
func addCode(source string, assets, site Files) error {
	dir, err := filepath.Abs(filepath.Join(source, "site", codeDir))
	if err != nil {
		return err
	}
	described := map[string]any{}
	for _, r := range runtimes {
		described[r.language], err = addRuntime(r.language, filepath.Join(dir, "node_modules"), r.npmPackage, r.files, site)
		if err != nil {
			return err
		}
	}
	worker, err := bundle(dir, "inside/worker.js", nil)
	if err != nil {
		return err
	}
	assets[codeDir+"/code.js"], err = bundle(dir, "code.js", map[string]any{"RUNTIMES": described, "WORKER_SOURCE": string(worker)})
	if err != nil {
		return err
	}
	notices, err := packageNotices(dir)
	site[noticesFile] = append(site[noticesFile], notices...)
	return err
}

// addRuntime puts files into a folder that is named after them alone, so that browsers keep them from one build to the next.
// It returns what runner.js must know of them.
func addRuntime(language, modules, npmPackage string, names []string, site Files) (map[string]any, error) {
	packed, sizes := Files{}, map[string]int{}
	for _, name := range names {
		content, err := compressOnce(modules, path.Join(npmPackage, name))
		if err != nil {
			return nil, err
		}
		packed[name+".bin"], sizes[name] = content, len(content)
	}
	folder := language + "-" + hash(packed)
	site.add(path.Join(assetsDir, folder), packed)
	return map[string]any{"folder": folder, "sizes": sizes}, nil
}

// compressOnce keeps its result among the modules, since Clang takes long to compress. `npm ci` removes it with its source.
func compressOnce(modules, name string) ([]byte, error) {
	source := filepath.Join(modules, name)
	info, err := os.Stat(source)
	if err != nil {
		return nil, err
	}
	kept := fmt.Sprintf("%s.%d-%d.gz", source, info.Size(), info.ModTime().Unix())
	if packed, err := os.ReadFile(kept); err == nil {
		return packed, nil
	}
	content, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	packed := compress(content)
	// Another build may be reading it, so it appears whole. Where it cannot be written, the next build is only slower.
	if draft := fmt.Sprint(kept, os.Getpid()); os.WriteFile(draft, packed, 0o644) == nil {
		_ = os.Rename(draft, kept)
	}
	return packed, nil
}

// bundle joins a file with all that it imports, and fills in constants.
func bundle(dir, entry string, constants map[string]any) ([]byte, error) {
	defined := map[string]string{}
	for name, value := range constants {
		literal, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		defined[name] = string(literal)
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: dir, EntryPoints: []string{entry}, Bundle: true, Format: api.FormatESModule, Define: defined,
		Loader:           map[string]api.Loader{".py": api.LoaderText, ".h": api.LoaderText},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("site/%s/%s: %s", codeDir, entry, result.Errors[0].Text)
	}
	return result.OutputFiles[0].Contents, nil
}
