// Package listing reads and writes programs in the forms that people have them in.
//
// Text is decoded, split into rows, unwrapped and entered as if typed. Whatever
// is skipped, joined or replaced leaves a [Note]. The other forms (monitor dumps,
// tokenized files, disks) are turned into lines of text, so every program
// reaches the parser the same way. With no header, the dialect is the one in
// which the program has the fewest faults and oddities.
package listing

import (
	"fmt"
	"iter"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// MaxFile is the size of the largest file that is read as a program.
const MaxFile = 1 << 20

// A Listing is a program as it came from a file.
type Listing struct {
	Name       string
	Program    *basic.Program
	Header     Header
	Guessed    bool   // nothing but its content told the dialect
	Text       string // the file's own, or for another form, the program as text
	Binary     bool   // the file is not text
	Notes      []Note
	Refused    []*Error // rows that cannot be lines: for their numbers, the lack of them, or an odd character
	places     map[*basic.Line]place
	superseded []place // of lines that later ones replace or delete
	source     []byte  // what its file held, if it has one
	helpText   string  // and its help file
}

// A place is where in a file a line is.
type place struct {
	line   *basic.Line
	pieces []piece
}

// first and last are rows, from 1.
func (p place) first() int { return p.pieces[0].row }
func (p place) last() int  { return p.pieces[len(p.pieces)-1].row }

// An Error is a fault at a place in a file.
type Error struct {
	File        string
	Row, Column int // from 1
	Text        string
	Reason      string
	Character   rune // the one that is not ASCII, if that is the fault
}

// Error gives the place and the reason, then the line with a caret under the place.
func (e *Error) Error() string {
	return fmt.Sprintf("%s\n%s\n%*s", e.Brief(), Escape(e.Text, QuestionMarks), e.Column, "^")
}

// Brief gives just the place and the reason.
func (e *Error) Brief() string {
	return fmt.Sprintf("%s:%d:%d: %s", Legible(e.File), e.Row, e.Column, Legible(e.Reason))
}

// At is an error at an offset in one of the listing's lines.
func (l *Listing) At(line *basic.Line, offset int, reason string) *Error {
	var start piece
	if at, known := l.places[line]; known {
		start = at.pieces[0]
	}
	return &Error{File: l.Name, Row: start.row, Column: start.column + offset + 1, Text: strings.Repeat(" ", start.column) + line.Text, Reason: reason}
}

// Superseded yields the lines that are in the file and not in the program, each with its row:
// those that a later row replaces or deletes, and numbers that stand alone.
func (l *Listing) Superseded() iter.Seq2[*basic.Line, int] {
	return func(yield func(*basic.Line, int) bool) {
		for _, at := range l.superseded {
			if !yield(at.line, at.first()) {
				return
			}
		}
	}
}

// Parse reads a program in any form, mistakes and all. The dialect may be nil.
func Parse(name string, data []byte, dialect *basic.Dialect) (*Listing, error) {
	return parse(name, data, dialect, nil)
}

func parse(name string, data []byte, dialect *basic.Dialect, cache *Cache) (*Listing, error) {
	if l, err := parseStored(name, data, dialect); l != nil || err != nil {
		return l, err
	}
	text, encoding := Decode(data)
	if strings.TrimSpace(text) == "" {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}
	l, err := ParseText(name, text, dialect, cache)
	if err != nil {
		return nil, err
	}
	if len(l.places) == 0 && len(l.Refused) == 0 && l.Header.Dialect == nil {
		return nil, fmt.Errorf("%s: not a BASIC program: it has no numbered lines", name)
	}
	if encoding.hasLitter() {
		l.note(alone, strings.Count(text, "\n")+1, "skipped what follows Ctrl-Z, which ends a file: %s", excerpt(strings.Trim(encoding.padding, "\x00\x1a\r\n")))
	}
	l.source = data
	return l, nil
}

// Read is Parse, for a program that is to be run.
func Read(name string, data []byte, dialect *basic.Dialect) (*Listing, error) {
	l, err := Parse(name, data, dialect)
	if err != nil {
		return nil, err
	}
	if refused := l.FirstRefused(); refused != nil {
		return nil, refused
	}
	return l, nil
}

// FirstRefused is the first line, if any, that the original would have turned away when it was typed.
func (l *Listing) FirstRefused() *Error {
	if len(l.Refused) > 0 {
		return l.Refused[0]
	}
	for _, line := range l.Program.Lines {
		if l.Program.Dialect.Refuses(line) {
			return l.At(line, line.Fault.Offset, line.Fault.Reason)
		}
	}
	return nil
}

// Doubt is what to say when a program stops on an error, if its dialect was a guess.
func (l *Listing) Doubt() string {
	if !l.Guessed {
		return ""
	}
	return fmt.Sprintf("the dialect was guessed to be %s; if that is wrong, name it with --dialect", l.Program.Dialect.Name)
}
