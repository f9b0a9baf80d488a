package basic

import (
	"fmt"
	"strconv"
	"strings"
)

// A wozLister spells out a line as LIST did, with its own spacing and line breaks.
type wozLister struct {
	strings.Builder
	column int
	spaced bool // a keyword or the line number has just left a space
}

func (w *woz) list(l *Line) string {
	var out wozLister
	out.write(fmt.Sprintf("%5d ", l.Number))
	out.spaced = true
	textWidth := w.listWidth + 5
	for i, t := range l.Tokens {
		if i > 0 && includesBracket(l.Tokens[i-1]) {
			continue
		}
		switch kind := t.Kind; {
		case kind == KeywordToken || kind == FunctionToken || t.Text == "^" && kind == SymbolToken:
			out.breakAt(w.listWidth)
			out.keyword(t)
		case kind == NumberToken || kind == LineNumberToken:
			out.breakAt(w.listWidth)
			out.write(strconv.Itoa(Decimal(t.Text)))
		case kind == RawToken:
			out.text(t.Text, textWidth, textWidth)
		default:
			out.text(t.Text, w.listWidth, textWidth)
		}
	}
	if l.Tokens[len(l.Tokens)-1].Kind == RawToken {
		out.breakAt(textWidth)
	} else {
		out.breakAt(w.listWidth) // the end of the line is a token too, and can leave an empty row
	}
	return out.String()
}

func (o *wozLister) write(s string) {
	o.WriteString(s)
	o.column += len(s)
	o.spaced = false
}

func (o *wozLister) breakAt(width int) {
	if o.column >= width {
		o.WriteString("\n      ")
		o.column = 6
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
	switch o.write(t.Text); {
	case includesBracket(t):
		o.write("(")
	case t.Text[len(t.Text)-1] >= 'A': // the original's test for a letter, which ^ passes too
		o.write(" ")
		o.spaced = true
	}
}
