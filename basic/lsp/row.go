package lsp

import (
	"cmp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic/listing"
)

// A row is a line of the file, as package listing reads it.
type row struct {
	ascii  string
	places []protocol.Range // for each of those bytes, the character of the file that it stands for
	end    protocol.Position
}

func newRow(index int, text string) row {
	const escape = '\x1b'
	r := row{end: position(index, 0)}
	r.ascii, _ = listing.ASCII(text)
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		form := text[:size]
		switch {
		case c == escape && !strings.HasPrefix(r.ascii[min(len(r.places), len(r.ascii)):], text[:min(2, len(text))]): // a terminal's colour, which is dropped
			size = max(size, strings.IndexAny(text, "mK")+1)
			form = ""
		case c < ' ' || c > '~':
			form, _ = listing.ASCII(form)
		}
		start := r.end
		r.end.Character += uint32(width(text[:size]))
		for range len(form) {
			r.places = append(r.places, protocol.Range{Start: start, End: r.end})
		}
		text = text[size:]
	}
	r.ascii = r.ascii[:min(len(r.ascii), len(r.places))]
	return r
}

// span is the place of the ASCII from one offset to another.
func (r row) span(start, end int) protocol.Range { return spanOf(r.places, start, end, r.end) }

// before is the ASCII that comes before a position.
func (r row) before(at protocol.Position) string {
	for i := range len(r.ascii) {
		if compare(r.places[i].End, at) > 0 {
			return r.ascii[:i]
		}
	}
	return r.ascii
}

// spanOf joins the places from one index to another. Any index past them stands for the position last.
func spanOf(places []protocol.Range, start, end int, last protocol.Position) protocol.Range {
	switch {
	case start >= len(places):
		return protocol.Range{Start: last, End: last}
	case end <= start:
		return protocol.Range{Start: places[start].Start, End: places[start].Start}
	}
	return protocol.Range{Start: places[start].Start, End: places[min(end, len(places))-1].End}
}

func position(row, column int) protocol.Position {
	return protocol.Position{Line: uint32(row), Character: uint32(column)}
}

func compare(a, b protocol.Position) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Character, b.Character))
}

// width is the length of text in the protocol's columns, which are units of UTF-16.
func width(text string) int {
	n := 0
	for _, c := range text {
		n += utf16.RuneLen(c)
	}
	return n
}
