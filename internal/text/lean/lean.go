// Package lean is the little of fmt and of sorting that the page needs.
//
// Importing fmt adds about 160 kB to the gzipped page.
// So the packages that the page links, the solvers among them, format their text here.
package lean

import (
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Sprintf is fmt.Sprintf for the verbs %s, %d, %v, %c, %q and %%, with no flags, and for the values that [Sprint] takes.
// Any other verb, or one without a value, comes out as "%!". `make lint` has vet match the verbs with the values.
func Sprintf(format string, args ...any) string {
	var out strings.Builder
	for {
		before, after, _ := strings.Cut(format, "%")
		out.WriteString(before)
		switch {
		case after == "":
			return out.String()
		case after[0] == '%':
			out.WriteByte('%')
		case len(args) == 0:
			out.WriteString(unsupported)
		default:
			out.WriteString(apply(after[0], args[0]))
			args = args[1:]
		}
		format = after[1:]
	}
}

const unsupported = "%!"

type stringer interface{ String() string }

func apply(verb byte, arg any) string {
	switch verb {
	case 's', 'v':
		return Sprint(arg)
	case 'd':
		return plain(arg)
	case 'c':
		return string(character(arg))
	case 'q':
		return quote(arg)
	}
	return unsupported
}

func quote(arg any) string {
	_, isError := arg.(error)
	_, isStringer := arg.(stringer)
	if isError || isStringer || reflect.ValueOf(arg).Kind() == reflect.String {
		return strconv.Quote(Sprint(arg))
	}
	return strconv.QuoteRune(character(arg))
}

func character(integer any) rune {
	code, err := strconv.ParseInt(plain(integer), 10, 32)
	if err != nil {
		return utf8.RuneError
	}
	return rune(code)
}

// Sprint is fmt.Sprint for a string, an integer, a bool, an error or a value with a String method.
// It writes a float to four decimal places at most, and of any other value only the type.
func Sprint(value any) string {
	switch value := value.(type) {
	case error:
		return value.Error()
	case stringer:
		return value.String()
	}
	return plain(value)
}

// plain writes a value without calling its methods. A type switch would miss named types, which vet lets through.
func plain(arg any) string {
	value := reflect.ValueOf(arg)
	switch {
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	case value.CanUint():
		return strconv.FormatUint(value.Uint(), 10)
	case value.CanFloat():
		return string(AppendDecimal(nil, value.Float(), 4))
	case value.Kind() == reflect.Bool:
		return strconv.FormatBool(value.Bool())
	}
	return value.String()
}

// AppendDecimal rounds a number to so many places, and leaves out zeros at the end.
func AppendDecimal(text []byte, n float64, places int) []byte {
	one := int64(math.Pow10(places))
	scaled := int64(math.Round(n * float64(one)))
	if scaled < 0 {
		text, scaled = append(text, '-'), -scaled
	}
	text = strconv.AppendInt(text, scaled/one, 10)
	scaled %= one
	if scaled != 0 {
		text = append(text, '.')
	}
	for scaled != 0 {
		one /= 10
		text, scaled = append(text, byte('0'+scaled/one)), scaled%one
	}
	return text
}
