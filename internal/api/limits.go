package api

// Limits bound what one request may ask for, and how many are served at once.
type Limits struct {
	Bytes int // in a request's body
}

// ServerLimits suit a machine of one's own.
func ServerLimits() Limits { return Limits{Bytes: 4 << 20} }

// WorkerLimits suit a Cloudflare Worker, which has 128 MB for all its requests together.
func WorkerLimits() Limits { return Limits{Bytes: 1 << 20} }
