package basic

import (
	"cmp"
	"fmt"
	"strings"
)

// Direct is the number of a line that has none, and so runs at once.
const Direct = -1

// Limits on a line, which keep the parser's time and stack in bounds.
const (
	MaxLineLength = 4096
	MaxNesting    = 100
)

// A Line is one line of BASIC, parsed.
type Line struct {
	Number     int
	Text       string // as written, with its number
	Start      int    // the offset just after the number
	Tokens     []Token
	Statements []*Statement
	Fault      *Fault // the first mistake, if there is one

	stored   []byte // what a Woz or Microsoft BASIC keeps after the number
	verbatim bool   // it was read from those bytes, and could not have been typed
	hidden   bool
	raisedBy int // how far Number is above the stored number, in a line that is out of order
}

// Blank reports whether the line has nothing after its number.
func (l *Line) Blank() bool { return len(l.Tokens) == 0 && l.Fault == nil && !l.verbatim }

// Verbatim reports whether the line was read from stored bytes that no typing would give.
func (l *Line) Verbatim() bool { return l.verbatim }

// Stored is the bytes that a Woz or a Microsoft BASIC keeps after the line's number. They must not be changed.
func (l *Line) Stored() []byte { return l.stored }

// Body is the text after the number and the spaces that follow it.
func (l *Line) Body() string { return strings.TrimLeft(l.Text[l.Start:], " ") }

// A Fault is a mistake in the text of a line.
type Fault struct {
	Kind   FaultKind
	Offset int
	Reason string
}

// A FaultKind tells apart the mistakes that the originals report differently.
type FaultKind int

// The kinds of faults.
const (
	BadSyntax     FaultKind = iota
	BadNumber               // a literal is too large
	BadLineNumber           // the line's own number is too large
	TooLong                 // the line is too long or too deeply nested
)

func faultf(kind FaultKind, offset int, format string, args ...any) *Fault {
	return &Fault{kind, offset, fmt.Sprintf(format, args...)}
}

// Refuses reports whether the dialect turns the line away when it is entered,
// rather than waiting until it is reached.
func (d *Dialect) Refuses(l *Line) bool {
	return l.Fault != nil && !l.verbatim && (d.Strict || l.Fault.Kind == BadLineNumber || l.Fault.Kind == TooLong)
}

// Parse reads one line. It is safe for concurrent use.
func (d *Dialect) Parse(text string) *Line {
	l := &Line{Number: Direct, Text: text}
	s := scanner{text: text}
	if own, ok := d.lexicon.(numberReader); ok {
		own.readNumber(l)
	} else if digits, end := s.digits(); digits != "" {
		l.Number = Decimal(digits)
		l.Start = end
	}
	if stored := d.parseStoredSuffix(l); stored != nil {
		return stored
	}
	l.Fault = cmp.Or(l.Fault, d.outOfBounds(l))
	if l.Fault == nil {
		d.lexicon.parse(d.parser(), l, l.Start)
	}
	return l
}

// A numberReader is a lexicon with its own way of reading a line's number.
type numberReader interface{ readNumber(l *Line) }

// outOfBounds finds what rules a line out before it is read.
func (d *Dialect) outOfBounds(l *Line) *Fault {
	if l.Number > d.LastLine {
		return faultf(BadLineNumber, 0, "line numbers end at %d", d.LastLine)
	}
	if len(l.Text) > MaxLineLength {
		return faultf(TooLong, MaxLineLength, "the line is longer than %d characters", MaxLineLength)
	}
	return nil
}

// tooDeep finds the bracket that nests beyond MaxNesting.
func tooDeep(tokens []Token) *Fault {
	depth := 0
	for _, t := range tokens {
		switch {
		case t.Kind == SeparatorToken:
			depth = 0
		case t.Kind != SymbolToken && t.Kind != KeywordToken:
		case t.Text == ")":
			depth--
		case strings.HasSuffix(t.Text, "("):
			depth++
			if depth > MaxNesting {
				return faultf(TooLong, t.Start, "brackets are nested more than %d deep", MaxNesting)
			}
		}
	}
	return nil
}
