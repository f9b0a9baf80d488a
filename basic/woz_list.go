package basic

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Cursor is where a Woz BASIC lists to. LIST breaks its lines by the cursor's
// column, so programs narrow the window to get a listing with no breaks.
type Cursor interface {
	Print(text string) // with "\n" for a new line
	Column() int
}

// A page is a Cursor with no right edge.
type page struct{ strings.Builder }

func (p *page) Print(text string) { p.WriteString(text) }
func (p *page) Column() int       { return p.Len() - 1 - strings.LastIndexByte(p.String(), '\n') }

// A wozLister spells out a line as LIST did, with its own spacing and line breaks.
type wozLister struct {
	Cursor
	spaced bool // a keyword or the line number has just left a space
}

func (w *woz) list(l *Line) string {
	var p page
	w.listAt(&p, l)
	return p.String()
}

// ListAt lists a line of a Woz BASIC at a cursor.
func (d *Dialect) ListAt(c Cursor, l *Line) { d.lexicon.(*woz).listAt(c, l) }

func (w *woz) listAt(c Cursor, l *Line) {
	out := wozLister{Cursor: c}
	out.write(fmt.Sprintf("%5d", l.StoredNumber()))
	out.text(" ", w.listWidth, w.listWidth)
	out.spaced = true
	// The characters of a name, string or remark may run five columns further, and so may the token after them.
	textWidth := w.listWidth + 5
	width := math.MaxInt // the first token stays with the space before it
	for i, t := range l.Tokens {
		if i > 0 && includesBracket(l.Tokens[i-1]) {
			continue
		}
		switch kind := t.Kind; {
		case kind == KeywordToken || kind == FunctionToken || t.Text == "^" && kind == SymbolToken:
			out.breakAt(width)
			out.keyword(t)
		case kind == NumberToken || kind == LineNumberToken:
			out.breakAt(width)
			out.write(strconv.Itoa(Decimal(t.Text)))
		case kind == SymbolToken:
			out.breakAt(width)
			out.write(t.Text)
		case kind == RawToken:
			out.text(t.Text, textWidth, textWidth)
		default:
			out.text(t.Text, width, textWidth)
		}
		width = w.listWidth
		if t.Kind == RawToken || t.Kind == NameToken && !Name(t.Text).IsText() {
			width = textWidth
		}
	}
	out.breakAt(width) // the end of the line is a token too, and can leave an empty row
}

func (o *wozLister) write(s string) {
	o.Print(s)
	o.spaced = false
}

// breakAt starts a new row if the cursor has reached a column.
func (o *wozLister) breakAt(width int) {
	if o.Column() >= width {
		o.Print("\n      ")
	}
}

// text writes characters that may be broken anywhere.
func (o *wozLister) text(s string, firstWidth, width int) {
	for i := range len(s) {
		if i == 0 {
			o.breakAt(firstWidth)
		} else {
			o.breakAt(width)
		}
		o.write(s[i : i+1])
	}
}

func (o *wozLister) keyword(t Token) {
	if !o.spaced {
		o.write(" ")
	}
	o.write(t.Text)
	switch {
	case includesBracket(t):
		o.write("(")
	case t.Text[len(t.Text)-1] >= 'A': // the original's test for a letter, which ^ passes too
		o.write(" ")
		o.spaced = true
	}
}
