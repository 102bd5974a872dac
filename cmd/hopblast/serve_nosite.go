//go:build !site

package main

// siteZip is empty, so that `go build` and `go test` work before the site has been built.
var siteZip string
