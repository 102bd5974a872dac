package text

import "testing"

func TestFormat(t *testing.T) {
	const days = "{n, plural, =0 {no time} one {# day for {who}} other {# days}}"
	for _, c := range []struct {
		message string
		values  []any
		want    string
	}{
		{"{b}, then {a}", []any{"a", 1234, "b", "x"}, "x, then 1234"},
		{"{n, number}", []any{"n", 1234567}, "1,234,567"},
		{days, []any{"n", 0}, "no time"},
		{days, []any{"n", 1, "who", "Bob"}, "1 day for Bob"},
		{days, []any{"n", 1000}, "1,000 days"},
		{"{on, select, true {Lit {n, plural, one {once} other {# times}}} other {Dark}}.", []any{"on", true, "n", 3}, "Lit 3 times."},
		{"{side, select, top {Up} other {Across}}", []any{"side", "left"}, "Across"},
		{"''{char}'' isn't # or '{'", []any{"char", "A"}, "'A' isn't # or {"},
		{"{typed} stays text", []any{"typed", "{n} # ''"}, "{n} # '' stays text"},
	} {
		if got := format(c.message, c.values, ""); got != c.want {
			t.Errorf("%s: got %q, want %q", c.message, got, c.want)
		}
	}
}

func TestLists(t *testing.T) {
	for got, want := range map[string]string{
		And(nil): "", And([]string{"A"}): "A", And([]string{"A", "B"}): "A and B", Or([]string{"A", "B", "C"}): "A, B or C",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
