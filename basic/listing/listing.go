// Package listing reads and writes programs in the forms that people have them in.
//
// Text is decoded, split into rows, unwrapped and entered as if typed. Whatever
// is skipped or guessed at leaves a [Note]. The other forms (monitor dumps,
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
	Refused    []*Error // lines whose numbers the dialect does not have
	places     map[*basic.Line]place
	superseded []place // of lines that later ones replace or delete
	source     []byte  // what its file held, if it has one
}

// A place is where in a file a line starts.
type place struct {
	line        *basic.Line
	row, indent int
	rows        int // how many it takes
}

// A Note says what was skipped or guessed at.
type Note struct {
	File string
	Row  int // from 1, or 0 for the whole file
	Text string
}

func (n Note) String() string {
	if n.Row == 0 {
		return n.File + ": " + n.Text
	}
	return fmt.Sprintf("%s:%d: %s", n.File, n.Row, n.Text)
}

// An Error is a fault at a place in a file.
type Error struct {
	File        string
	Row, Column int // from 1
	Text        string
	Reason      string
}

// Error gives the place and the reason, then the line with a caret under the place.
func (e *Error) Error() string {
	reason := Escape(e.Reason, QuestionMarks)
	text := Escape(e.Text, QuestionMarks)
	return fmt.Sprintf("%s:%d:%d: %s\n%s\n%*s", e.File, e.Row, e.Column, reason, text, e.Column, "^")
}

// At is an error at an offset in one of the listing's lines.
func (l *Listing) At(line *basic.Line, offset int, reason string) *Error {
	at := l.places[line]
	return &Error{l.Name, at.row, at.indent + offset + 1, strings.Repeat(" ", at.indent) + line.Text, reason}
}

// Superseded yields the lines that are in the file and not in the program, each with its row:
// those that a later row replaces or deletes, and numbers that stand alone.
func (l *Listing) Superseded() iter.Seq2[*basic.Line, int] {
	return func(yield func(*basic.Line, int) bool) {
		for _, at := range l.superseded {
			if !yield(at.line, at.row) {
				return
			}
		}
	}
}

// Parse reads a program in any form, mistakes and all. The dialect may be nil.
func Parse(name string, data []byte, dialect *basic.Dialect) (*Listing, error) {
	if l, err := parseStored(name, data, dialect); l != nil || err != nil {
		return l, err
	}
	text, _ := Decode(data)
	if strings.TrimSpace(text) == "" {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}
	l, err := ParseText(name, text, dialect, nil)
	if err == nil && len(l.places) == 0 && l.Header.Dialect == nil {
		return nil, fmt.Errorf("%s: not a BASIC program: it has no numbered lines", name)
	}
	if err == nil {
		l.source = data
	}
	return l, err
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
