//go:build !site

package main

// siteZip is nil in a plain `go build` or `go install`, which cannot build the site. Then serve does.
var siteZip []byte
