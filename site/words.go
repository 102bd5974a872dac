// Package site gives the command line the page's word list. Only a file in this folder can embed it.
package site

import _ "embed"

// Words is the packed word list that `make words` writes.
//
//go:embed words.txt
var Words string
