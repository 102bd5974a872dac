// Package link makes and opens links to the playground.
package link

import (
	"bytes"
	"compress/zlib"
	"io"
	"strings"

	"github.com/hopblast/hopblast/internal/model/record"
)

// DefaultBase is where `hopblast serve` puts the playground.
const DefaultBase = "http://127.0.0.1:8080/"

// Make returns a link that opens the record in the playground at base. Any fragment of base is replaced.
func Make(base string, r record.Record) string {
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + Pack(r.Text())
}

// Pack gives any text as a fragment, or as the value of a part of one.
func Pack(text string) string {
	var compressed bytes.Buffer
	packer := zlib.NewWriter(&compressed)
	_, _ = io.WriteString(packer, text) // writing to memory cannot fail
	_ = packer.Close()
	return record.Fragment(compressed.Bytes())
}

// Text unpacks a link, or only its fragment, for [record.Parse].
// It stops with [record.ErrTooBig] as soon as there are more than limit bytes.
func Text(linkOrFragment string, limit int) (string, error) {
	_, fragment, isLink := strings.Cut(linkOrFragment, "#")
	if !isLink {
		fragment = linkOrFragment
	}
	compressed, err := record.Compressed(fragment)
	if err != nil {
		return "", err
	}
	// A short link can unpack to a thousand times its size, so measure it before making room.
	size, err := unpack(io.Discard, compressed, limit)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(size)
	_, err = unpack(&text, compressed, limit)
	return text.String(), err
}

func unpack(out io.Writer, compressed []byte, limit int) (size int, err error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return 0, record.ErrDamaged
	}
	written, err := io.Copy(out, io.LimitReader(unpacker, int64(limit)+1))
	switch {
	case err != nil:
		return 0, record.ErrDamaged
	case written > int64(limit):
		return 0, record.ErrTooBig
	}
	return int(written), nil
}
