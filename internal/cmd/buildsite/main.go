// Buildsite writes the static site. Run it from the top of the module.
package main

import (
	"flag"
	"log"

	"github.com/hopblast/hopblast/internal/sitebuild"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write the site to")
	archive := flag.String("zip", "", "also pack the site into this `file`")
	flag.Parse()
	log.SetFlags(0)

	if err := sitebuild.Build(".", *out); err != nil {
		log.Fatal(err)
	}
	if *archive != "" {
		if err := sitebuild.Archive(*out, *archive); err != nil {
			log.Fatal(err)
		}
	}
}
