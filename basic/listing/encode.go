package listing

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
)

// A savedRow is a row of the file that an [Encoding] came from.
type savedRow struct {
	text       string
	bytes, end string // of the text, and of the line end after it
}

// Encode saves text as the file was saved: what has not changed keeps its bytes, and each row its own line end.
// If the encoding cannot hold the text, it is UTF-8.
func (e Encoding) Encode(text string) []byte {
	saved, padding := e.savedRows()
	rows := strings.Split(text, "\n")
	lineFeed, _ := e.encode("\n")
	newline := cmp.Or(saved[0].end, lineFeed)
	data := []byte(e.bom)
	for i, model := range models(saved, rows) {
		encoded, ok := e.encodeRow(model, rows[i])
		if !ok {
			return Encoding{body: e.characters(), padding: e.padding}.Encode(text)
		}
		data = append(data, encoded...)
		if i+1 < len(rows) {
			data = append(data, cmp.Or(model.end, newline)...)
		}
	}
	if e.hasLitter() && rows[len(rows)-1] != "" { // Ctrl-Z ends the text only at the start of a row
		data = append(data, newline...)
	}
	return append(data, padding...)
}

// savedRows splits the file into its rows and the padding after them. There is always a row.
func (e Encoding) savedRows() (rows []savedRow, padding string) {
	text := strings.TrimSuffix(e.characters(), e.padding)
	rest := remainder{e, e.body}
	start := 0
	for _, end := range append(lineEnd.FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		r := savedRow{text: text[start:end[0]]}
		r.bytes = rest.take(r.text)
		r.end = rest.take(text[end[0]:end[1]])
		rows = append(rows, r)
		start = end[1]
	}
	return rows, rest.bytes
}

// A remainder is bytes of a file that have not been matched with their text yet.
type remainder struct {
	Encoding
	bytes string
}

// take removes the bytes from which some text was decoded.
func (r *remainder) take(text string) string {
	size := len(text)
	switch space, _ := r.encode(" "); {
	case len(space) == 2:
		size = min(2*len(utf16.Encode([]rune(text))), len(r.bytes)) // the last may be half a character
	case r.charset != nil:
		size = utf8.RuneCountInString(text)
	}
	taken := r.bytes[:size]
	r.bytes = r.bytes[size:]
	return taken
}

// encodeRow encodes only what differs from the model, since some bytes would not come back from their text.
func (e Encoding) encodeRow(model savedRow, text string) (string, bool) {
	if model.text == text {
		return model.bytes, true
	}
	if exact, _ := e.encode(model.text); exact == model.bytes {
		return e.encode(text)
	}
	var encoded strings.Builder
	rest := remainder{e, model.bytes}
	done := 0
	for _, edit := range udiff.Strings(model.text, text) {
		added, ok := e.encode(edit.New)
		if !ok {
			return "", false
		}
		encoded.WriteString(rest.take(model.text[done:edit.Start]))
		encoded.WriteString(added)
		rest.take(model.text[edit.Start:edit.End])
		done = edit.End
	}
	return encoded.String() + rest.bytes, true
}

func (e Encoding) encode(text string) (string, bool) {
	switch {
	case e.highBit:
		return string(mask([]byte(text), func(b byte) byte { return b | 0x80 })), !slices.ContainsFunc([]byte(text), hasTopBit)
	case e.charset != nil:
		encoded, err := e.charset.NewEncoder().String(text)
		return encoded, err == nil
	}
	return text, true
}

// models finds for each row the saved one that it came from: the nearest with its text, or
// with its text but for the digits. A row that is like none takes after the one in its place.
func models(saved []savedRow, rows []string) []savedRow {
	same, alike := map[string][]int{}, map[string][]int{}
	for i, r := range saved {
		same[r.text] = append(same[r.text], i)
		alike[withoutDigits(r.text)] = append(alike[withoutDigits(r.text)], i)
	}
	renumbered := slices.EqualFunc(saved, rows, func(r savedRow, text string) bool { return withoutDigits(r.text) == withoutDigits(text) })
	if renumbered { // a row may now have the very text that another had
		return saved
	}
	found := make([]savedRow, len(rows))
	next := 0
	for i, text := range rows {
		candidates := same[text]
		if candidates == nil {
			candidates = alike[withoutDigits(text)]
		}
		at := nearest(candidates, min(next, len(saved)-1))
		found[i] = saved[at]
		next = at + 1
	}
	return found
}

// nearest returns the one of some sorted numbers that is nearest to n, or n if there are none.
func nearest(sorted []int, n int) int {
	switch i, _ := slices.BinarySearch(sorted, n); {
	case len(sorted) == 0:
		return n
	case i == len(sorted) || i > 0 && n-sorted[i-1] < sorted[i]-n:
		return sorted[i-1]
	default:
		return sorted[i]
	}
}

func withoutDigits(text string) string {
	return strings.Map(func(c rune) rune {
		if '0' <= c && c <= '9' {
			return -1
		}
		return c
	}, text)
}
