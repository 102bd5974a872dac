//go:build !js

package sitebuild

import "testing"

func TestDataSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x0a\x01\x00"
	got, err := joinDataSegments([]byte(header + other + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"))
	check(t, err)
	if want := header + other + "\x0b\x0c\x01\x00\x41\x00\x0b\x06\x00ab\x00\x00c"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
