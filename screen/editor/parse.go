package editor

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A parsedRow is a row as the lexer sees it: in ASCII, and without its margin.
type parsedRow struct {
	*basic.Line
	indent  int
	offsets []int // for each byte of the ASCII and its end, the place in the row; nil if they are the same
}

// A parseCache keeps the rows that have been parsed lately, by their text.
type parseCache struct {
	rows map[string]*parsedRow
	size int // of their texts
}

// maxParsed bounds that size, since the cache gains a row with each key.
const maxParsed = 200_000

func (c *parseCache) add(text string, p *parsedRow) {
	if c.rows == nil || c.size > maxParsed {
		*c = parseCache{rows: map[string]*parsedRow{}}
	}
	c.rows[text] = p
	c.size += len(text)
}

func (e *Editor) parse(r *row) *parsedRow {
	if p := e.parsed.rows[r.text]; p != nil {
		return p
	}
	plain, _ := listing.ASCII(r.text)
	body := strings.TrimLeft(plain, margin)
	p := &parsedRow{Line: e.dialect.Parse(strings.TrimRight(body, " ")), indent: len(plain) - len(body)}
	if plain != r.text {
		for at, c := range r.text {
			width := 1
			if c < ' ' || c >= utf8.RuneSelf-1 {
				form, _ := listing.ASCII(string(c))
				width = len(form)
			}
			p.offsets = append(p.offsets, slices.Repeat([]int{at}, width)...)
		}
		p.offsets = append(p.offsets, len(r.text))
	}
	e.parsed.add(r.text, p)
	return p
}

// inRow turns an offset in the line into one in the row.
func (p *parsedRow) inRow(offset int) int {
	offset = p.indent + min(max(offset, -p.indent), len(p.Text))
	if p.offsets == nil {
		return offset
	}
	return p.offsets[min(offset, len(p.offsets)-1)]
}

// placeIn is the position of an offset in a row's line.
func (e *Editor) placeIn(row, offset int) position {
	return e.clamp(position{row, e.parse(e.rows[row]).inRow(offset)})
}

// tokenAtCursor finds a token of one of these kinds under the cursor, or else just before it.
func (e *Editor) tokenAtCursor(kinds ...basic.Kind) (found basic.Token, ok bool) {
	p := e.parse(e.current())
	for _, t := range p.Tokens {
		if slices.Contains(kinds, t.Kind) && p.inRow(t.Start) <= e.cursor.at && e.cursor.at <= p.inRow(t.End) {
			found, ok = t, true
		}
	}
	return found, ok
}

// wordAround returns the ends of the word at a position. That is the lexer's token if it can be, since a keyword needs no space around it.
func (e *Editor) wordAround(at position) (from, to int) {
	r := e.rows[at.row]
	if r.number() == basic.Direct {
		return ui.WordAround(r.text, at.at)
	}
	p := e.parse(r)
	for _, t := range p.Tokens {
		if t.Kind != basic.StringToken && t.Kind != basic.RawToken && p.inRow(t.Start) <= at.at && at.at < p.inRow(t.End) {
			return p.inRow(t.Start), p.inRow(t.End)
		}
	}
	return ui.WordAround(r.text, at.at)
}
