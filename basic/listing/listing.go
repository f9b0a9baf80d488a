// Package listing reads programs from files.
package listing

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A Listing is a program as it came from a file.
type Listing struct {
	Name    string
	Program *basic.Program
	Header  Header
	rows    map[*basic.Line]int // where in the file each line stood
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
	return fmt.Sprintf("%s:%d:%d: %s\n%s\n%*s", e.File, e.Row, e.Column, e.Reason, e.Text, e.Column, "^")
}

// Read parses a text listing. Its header gives the dialect, unless that is given.
func Read(name string, data []byte, dialect *basic.Dialect) (*Listing, error) {
	l := &Listing{Name: name, rows: map[*basic.Line]int{}}
	rows := strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
	for i, text := range rows {
		if text = strings.TrimSpace(text); text == "" || i == 0 && strings.HasPrefix(text, "#!") {
			continue
		}
		if l.Program == nil {
			isHeader, err := l.Header.parse(text)
			if err != nil {
				return nil, &Error{name, i + 1, 1, text, err.Error()}
			}
			l.Program = &basic.Program{Dialect: cmp.Or(dialect, l.Header.Dialect, basic.Apple1())}
			if isHeader {
				continue
			}
		}
		line := l.Program.Dialect.Parse(text)
		l.rows[line] = i + 1
		switch {
		case line.Number == basic.Direct:
			return nil, l.At(line, 0, "the line has no number")
		case l.Program.Dialect.Refuses(line):
			return nil, l.At(line, line.Fault.Offset, line.Fault.Reason)
		}
		l.Program.Enter(line)
	}
	if l.Program == nil {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}
	return l, nil
}

// At is an error at an offset in one of the listing's lines.
func (l *Listing) At(line *basic.Line, offset int, reason string) *Error {
	return &Error{l.Name, l.rows[line], offset + 1, line.Text, reason}
}
