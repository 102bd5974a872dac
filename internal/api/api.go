// Package api answers puzzles over HTTP. docs/api.md is its reference.
package api

import "net/http"

// New returns the handler for every path under /api/.
func New(Limits) http.Handler { return http.NewServeMux() }
