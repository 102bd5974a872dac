package homework

import (
	"encoding/base64"
	"encoding/hex"
	"regexp"
	"strings"
)

// The source of an e-mail may be dropped as a file, or pasted in part. So its encodings are undone wherever they stand.
var (
	base64Part = regexp.MustCompile(`(?i:Content-Transfer-Encoding: *base64)\s*?\n(?:.*\S.*\n)*\r?\n((?:[A-Za-z0-9+/=]+\r?(?:\n|$))+)`)
	quotedByte = regexp.MustCompile(`=([0-9A-F]{2}|[ \t]*\r?\n)`)
)

func decodeMail(source string) string {
	if strings.Contains(strings.ToLower(source), "base64") {
		source = base64Part.ReplaceAllStringFunc(source, func(part string) string {
			decoded, _ := base64.StdEncoding.DecodeString(base64Part.FindStringSubmatch(part)[1]) // what comes before a fault still counts
			return "\n" + string(decoded) + "\n"
		})
	}
	return quotedByte.ReplaceAllStringFunc(source, func(quoted string) string {
		decoded, _ := hex.DecodeString(quoted[1:]) // a soft break gives nothing
		return string(decoded)
	})
}
