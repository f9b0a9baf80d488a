package lsp

import (
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A source is one version of a document. It relates the lines of the program to the text of the file,
// in which a line may be indented, in lower case, spelt with other characters or spread over several rows.
type source struct {
	*listing.Listing
	failure error    // why the text could not be read, which leaves the program empty
	rows    []string // as the client has them
	starts  []start  // in the order of the file
}

// A start is where a line begins: the index of a row, and an offset in its ASCII.
type start struct {
	line        *basic.Line
	row, offset int
}

func newSource(text string, l *listing.Listing, failure error) *source {
	s := &source{Listing: l, failure: failure, rows: strings.Split(text, "\n")}
	for _, line := range l.Program.Lines {
		s.starts = append(s.starts, s.startOf(line))
	}
	slices.SortFunc(s.starts, func(a, b start) int { return a.row - b.row })
	return s
}

func (s *source) startOf(line *basic.Line) start {
	at := s.At(line, 0, "")
	return start{line, at.Row - 1, at.Column - 1}
}

// row returns the row at an index, or an empty one if there is none.
func (s *source) row(index int) row {
	if index < 0 || index >= len(s.rows) {
		return newRow(index, "")
	}
	return newRow(index, s.rows[index])
}

// A placement has the place in the file of each byte of a line's text. A space that stands for a break between rows has no width.
type placement []protocol.Range

// place follows a line's text through the rows. A listing tells only where each line starts.
func (s *source) place(line *basic.Line) placement {
	first := s.startOf(line)
	r := s.row(first.row)
	offset := first.offset
	last := r.span(offset, offset).Start
	places := make(placement, 0, len(line.Text))
	for len(places) < len(line.Text) {
		rest := line.Text[len(places):]
		switch inRow := offset < len(r.ascii); {
		case inRow && strings.EqualFold(r.ascii[offset:offset+1], rest[:1]):
			places = append(places, r.places[offset])
			last = r.places[offset].End
			offset++
		case rest[0] == ' ':
			places = append(places, protocol.Range{Start: last, End: last})
		case inRow && r.ascii[offset] == ' ':
			offset++
		default:
			var found bool
			r, offset, found = s.continuation(int(r.end.Line)+1, rest)
			if !found {
				return append(places, protocol.Range{Start: last, End: last})
			}
		}
	}
	return places
}

// continuation finds the row, from an index on, with which the rest of a line starts. Comments may come first.
func (s *source) continuation(index int, rest string) (r row, offset int, found bool) {
	rest = withoutSpaces(rest)
	for ; index < len(s.rows); index++ {
		r = s.row(index)
		for _, margin := range []string{" ", " >"} { // a mail program marks what it quotes
			piece := strings.TrimLeft(r.ascii, margin)
			if piece != "" && strings.HasPrefix(rest, withoutSpaces(piece)) {
				return r, len(r.ascii) - len(piece), true
			}
		}
	}
	return r, 0, false
}

func withoutSpaces(text string) string { return strings.ToUpper(strings.ReplaceAll(text, " ", "")) }

// span is the place of the text from one offset to another.
func (p placement) span(start, end int) protocol.Range { return spanOf(p, start, end, p[len(p)-1].End) }

// numberOf is the place of a line's own number.
func (s *source) numberOf(line *basic.Line) protocol.Range { return s.place(line).span(0, line.Start) }

// A word is a token, or a line's own number, and its place.
type word struct {
	basic.Token
	line  *basic.Line
	place protocol.Range
}

// words returns a line's number and its tokens.
func words(line *basic.Line) []basic.Token {
	number := basic.Token{Kind: basic.LineNumberToken, Text: line.Text[:line.Start], End: line.Start}
	return append([]basic.Token{number}, line.Tokens...)
}

// wordAt finds the word under a cursor, or else the one just before it. Signs do not count.
func (s *source) wordAt(at protocol.Position) (w word, found bool) {
	after, _ := slices.BinarySearchFunc(s.starts, int(at.Line)+1, func(a start, row int) int { return a.row - row })
	if after == 0 {
		return w, false
	}
	line := s.starts[after-1].line
	places := s.place(line)
	for _, t := range slices.Backward(words(line)) {
		if t.Kind == basic.SymbolToken || t.Kind == basic.SeparatorToken || t.Start == t.End {
			continue
		}
		place := places.span(t.Start, t.End)
		if compare(place.Start, at) <= 0 && compare(at, place.End) <= 0 {
			return word{t, line, place}, true
		}
	}
	return w, false
}
