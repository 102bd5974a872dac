// Buildsite writes the static site. Run it from the top of the module.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/hopblast/hopblast/internal/build/sitebuild"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write the site to, or nothing for none")
	archive := flag.String("zip", "", "also pack the site into this `file`, or - for standard output")
	flag.Parse()
	log.SetFlags(0)

	if err := build(*out, *archive); err != nil {
		log.Fatal(err)
	}
}

func build(out, archive string) error {
	if !sitebuild.HasCode(".") {
		log.Print("Building without the Code mode, which needs Node.js: with npm installed, make fetches its editor and runtimes.")
	}
	site, err := sitebuild.Build(".")
	if err == nil && out != "" {
		err = sitebuild.Replace(out, site)
	}
	if err != nil || archive == "" {
		return err
	}
	packed, err := site.Zip()
	if err != nil {
		return err
	}
	if archive == "-" {
		_, err = os.Stdout.Write(packed)
		return err
	}
	return os.WriteFile(archive, packed, 0o644)
}
