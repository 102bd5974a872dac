//go:build icu && !js

package translation

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/hopblast/hopblast/internal/text"
)

// corners are what a translator may write, though no catalogue has them yet.
var corners = text.Catalogue{
	"common.thousands": ",",
	"hash":             "#1 is '#', and {n, plural, other {# is '#'{n}}}",
	"hash in select":   "{n, plural, other {{on, select, true {# on} other {off}} #}}",
	"apostrophes":      "l'île, l''{who}, '{who}', '{it''s}' and an end'",
	"quoted brace":     "{on, select, true {'}' {who}} other {'{' isn''t}} and on",
	"open quotation":   "a '{b",
	"other first":      "{n, plural, other {many} one {one} =1 {just one} =0 {none}} {on, select, other {no} true {yes}}",
	"spaces":           "{ n , plural , one{a}other{ b } } { who } { n , number }",
}

// `make test-messages` runs this, with the npm package that it needs.
func TestMessagesAgreeWithIntlMessageFormat(t *testing.T) {
	defer text.Use("")
	agree(t, text.English, text.Original())
	for _, language := range append(ours(t), Translation{Tag: text.English, Messages: corners}) {
		text.Use(language.Lines())
		agree(t, language.Tag, language.Messages)
	}
}

func agree(t *testing.T, tag string, messages text.Catalogue) {
	order, _ := json.Marshal(map[string]any{"tag": tag, "messages": messages})
	referee := exec.Command("node", "../../../scripts/format-messages.js")
	referee.Stdin, referee.Stderr = bytes.NewReader(order), os.Stderr
	out, err := referee.Output()
	var cases []struct {
		Key    text.Key
		Values map[string]any
		Want   string
	}
	if err != nil || json.Unmarshal(out, &cases) != nil || len(cases) < len(messages) {
		t.Fatalf("%d cases for %d messages in %s: %v", len(cases), len(messages), tag, err)
	}
	failed := map[text.Key]bool{}
	for _, c := range cases {
		var values []any
		for name, value := range c.Values {
			if n, isNumber := value.(float64); isNumber {
				value = int(n)
			}
			values = append(values, name, value)
		}
		if got := text.Say(c.Key, values...); got != c.Want && !failed[c.Key] {
			failed[c.Key] = true
			t.Errorf("%s in %s with %v: got %q, want %q", c.Key, tag, c.Values, got, c.Want)
		}
	}
	t.Log(len(cases), "cases in", tag)
}
