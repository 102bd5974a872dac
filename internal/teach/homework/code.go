package homework

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"regexp"
	"strings"

	"github.com/hopblast/hopblast/internal/text"
)

// A code is "HB1-" and then capitals and digits alone, which no chat program or spreadsheet takes for anything else.
// It says how long it is, so it can be picked out of any text, even where a mail program has broken it over lines.

// A HandIn is what a code holds.
type HandIn struct {
	Assignment uint32
	Name       string
	Entries    []Entry
}

const (
	codePrefix = "HB1-"
	// MostNumbers is the most that one entry holds. It keeps a code's length within the two bytes that give it.
	MostNumbers = 500
	headBytes   = 2 + 4 // the length and the assignment
	sumBytes    = 4
)

var encoding = base32.StdEncoding.WithPadding(base32.NoPadding)

func (h HandIn) Code() string {
	body := binary.BigEndian.AppendUint32(make([]byte, 2), h.Assignment)
	body = append(append(body, byte(len(h.Name))), h.Name...)
	for _, e := range h.Entries {
		numbers := e.Numbers[:min(len(e.Numbers), MostNumbers)]
		help := 2 * e.Hints
		if e.SawAnswer {
			help++
		}
		for _, n := range append([]int{help, len(numbers)}, numbers...) {
			body = binary.AppendVarint(body, int64(n))
		}
	}
	binary.BigEndian.PutUint16(body, uint16(len(body)+sumBytes))
	return codePrefix + encoding.EncodeToString(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
}

// A Found is a code in some text. Of one that is damaged or newer, HandIn has at most a name, which may be wrong.
type Found struct {
	HandIn
	Code           string
	Damaged, Newer bool
	Quoted         bool // in a reply to an e-mail
}

var (
	codeStart = regexp.MustCompile(`^(?i)HB\d[-‐‑–]`)
	// A code runs on over line breaks, the marks of a quoted mail, soft hyphens, and breaks in HTML.
	codeRun   = regexp.MustCompile(`^(?i:[A-Z2-7\s>|=\x{a0}\x{ad}\x{200b}]|<w?br ?/?>|&gt;|&nbsp;)*`)
	notInCode = regexp.MustCompile(`(?i)<w?br|&gt|&nbsp|[^A-Z2-7]`)
)

// Find picks out every code.
func Find(pasted string) (found []Found) {
	pasted = text.Narrow(decodeMail(pasted))
	starts := findStarts(pasted)
	for i, start := range starts {
		end := len(pasted)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		run := pasted[start[1]:end]
		f := read(strings.TrimSpace(run)) // as it is stored, which is far quicker
		if f.Damaged {
			run = codeRun.FindString(run)
			f = read(strings.ToUpper(notInCode.ReplaceAllString(run, "")))
		}
		if pasted[start[0]+2] != '1' {
			f = Found{Newer: true}
		}
		if f.Damaged || f.Newer {
			f.Code = pasted[start[0]:start[1]] + run[:strings.IndexAny(run+" ", " \t\r\n")]
		}
		before := pasted[max(start[0]-200, 0):start[0]]
		f.Quoted = strings.IndexAny(strings.TrimSpace(before[strings.LastIndex(before, "\n")+1:]), ">|") == 0
		found = append(found, f)
	}
	return found
}

// findStarts gives where each prefix begins and ends. A pattern is slow to search megabytes with.
func findStarts(pasted string) (starts [][2]int) {
	for at := range len(pasted) - 1 {
		if strings.EqualFold(pasted[at:at+2], "HB") {
			if prefix := codeStart.FindString(pasted[at:min(at+6, len(pasted))]); prefix != "" {
				starts = append(starts, [2]int{at, at + len(prefix)})
			}
		}
	}
	return starts
}

// read takes the letters after the prefix, which may go on past the code's end.
func read(letters string) (f Found) {
	decode := func(bytes int) []byte {
		padded := letters[:min(len(letters), encoding.EncodedLen(bytes))] + "AAAAAAAA"
		data, _ := encoding.DecodeString(padded[:len(padded)/8*8])
		return data[:min(bytes, encoding.DecodedLen(len(letters)), len(data))]
	}
	head := decode(headBytes + 1 + MostNameBytes)
	if len(head) <= headBytes || len(head) <= headBytes+int(head[headBytes]) {
		return Found{Damaged: true}
	}
	name := string(head[headBytes+1:][:head[headBytes]])
	if name == CleanName(name) {
		f.Name = name
	}
	size := int(binary.BigEndian.Uint16(head))
	data, start := decode(size), headBytes+1+len(name)
	if len(data) != size || size < start+sumBytes ||
		crc32.ChecksumIEEE(data[:size-sumBytes]) != binary.BigEndian.Uint32(data[size-sumBytes:]) {
		f.Damaged = true
		return f
	}
	f.Assignment, f.Code = binary.BigEndian.Uint32(data[2:]), codePrefix+encoding.EncodeToString(data)
	entries, whole := readEntries(data[start : size-sumBytes])
	f.Entries, f.Damaged = entries, !whole || f.Name == ""
	return f
}

func readEntries(data []byte) (entries []Entry, whole bool) {
	var numbers []int
	for len(data) > 0 {
		n, size := binary.Varint(data)
		if size <= 0 {
			return nil, false
		}
		numbers, data = append(numbers, int(n)), data[size:]
	}
	for len(numbers) > 0 {
		if len(numbers) < 2 || min(numbers[0], numbers[1]) < 0 || numbers[1] > min(len(numbers)-2, MostNumbers) {
			return nil, false
		}
		end := 2 + numbers[1]
		entries = append(entries, Entry{Hints: numbers[0] / 2, SawAnswer: numbers[0]%2 == 1, Numbers: numbers[2:end]})
		numbers = numbers[end:]
	}
	return entries, true
}
