//go:build site

package main

import _ "embed"

// siteZip is dist/, as packed by `make build`. It stays on disk until serve reads it.
//
//go:embed site.zip
var siteZip []byte
