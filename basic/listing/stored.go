package listing

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
)

// A recovery is a program got back from the bytes that an original stored.
type recovery struct {
	*basic.Program
	guessed bool // the form does not tell which Woz BASIC it is
	notes   []Note
}

func (r *recovery) note(format string, args ...any) {
	r.notes = append(r.notes, Note{Text: fmt.Sprintf(format, args...)})
}

// parseStored reads the forms that are not listings in text. For one that is, it returns nil.
func parseStored(name string, data []byte, dialect *basic.Dialect) (*Listing, error) {
	r, err := recoverAny(name, data, dialect)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if r == nil {
		return nil, nil
	}
	return r.listing(name, dialect)
}

func recoverAny(name string, data []byte, dialect *basic.Dialect) (*recovery, error) {
	_, err := disk.Decode(name, data)
	switch {
	case err == nil:
		return nil, fmt.Errorf("this is a disk; name one of its programs as %s:NAME (russet list or CATALOG shows them)", name)
	case !errors.Is(err, disk.ErrNotADisk):
		return nil, err
	}
	if len(data) > MaxFile {
		return nil, errors.New("the file is larger than 1 MiB")
	}
	typed, isTyped, err := readTyped(name, data)
	if err != nil {
		return nil, err
	}
	if isAppleSingle(data) {
		return typed.program(dialect)
	}
	if isWordProcessors(data) {
		return nil, errors.New("this is a word processor's document, not a listing; save it as plain text")
	}
	if err := unsupportedFormat(data); err != nil {
		return nil, err
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.IndexByte(data, 1) >= 0 { // one or the other ends each stored line
		if r, err := recoverTokenized(data); r != nil || err != nil {
			return r, err
		}
	}
	text, _ := Decode(data)
	if format := documentFormat(text); format != "" {
		return nil, fmt.Errorf("this is %s, not a listing; save it as plain text", format)
	}
	if isText(text) {
		return recoverDump(text, dialect)
	}
	if isTyped { // its content is too odd to tell by
		return typed.program(dialect)
	}
	return nil, errors.New("not a BASIC program: it is binary, and neither a whole tokenized program nor a DOS disk")
}

// program reads the tokenized program that a file says it is, or else the listing that it holds.
func (f typedFile) program(dialect *basic.Dialect) (*recovery, error) {
	if d := tokenizerOf(f.dosType()); d != nil {
		return recoverFile(d, splitStored(d, f.data))
	}
	text, _ := Decode(f.data)
	l, err := ParseText("its text", text, dialect, nil)
	if err != nil || !isText(text) || len(l.places) == 0 {
		return nil, fmt.Errorf("not a BASIC program: its type is $%02X, and it holds no listing", f.kind)
	}
	if len(l.Refused) > 0 {
		return nil, l.Refused[0]
	}
	return &recovery{Program: l.Program, guessed: l.Guessed, notes: l.Notes}, nil
}

// tokenizerOf is the BASIC whose programs have a type, or nil.
func tokenizerOf(t disk.FileType) *basic.Dialect {
	switch t.Main() {
	case disk.Integer:
		return basic.Integer()
	case disk.Applesoft:
		return basic.Applesoft()
	}
	return nil
}

// textControls are the control characters that text may have.
const textControls = "\x04\a\b\t\n\f\x1a\x1b"

// isText reports whether few of the characters are ones that text never has.
func isText(text string) bool {
	odd := 0
	for _, c := range []byte(text) {
		if c != 0 && c < ' ' && !strings.ContainsRune(textControls, rune(c)) {
			odd++
		}
	}
	return odd <= 2+len(text)/25 && strings.Count(text, "\x00") <= len(text)/2
}

// listing gives a program the text that stands for it. In another dialect, it is that text that is read.
func (r *recovery) listing(name string, dialect *basic.Dialect) (l *Listing, err error) {
	header := Header{Dialect: r.Dialect}
	if dialect != nil && dialect != r.Dialect {
		header.Dialect = dialect
		l, err = ParseText(name, header.String()+"\n"+Text(r.Program), dialect, nil)
		if err != nil {
			return nil, err
		}
	} else {
		l = &Listing{Name: name, Program: r.Program, Header: header, Guessed: r.guessed, places: map[*basic.Line]place{}}
		l.Text = header.String() + "\n" + Text(r.Program)
		for i, line := range r.Lines {
			l.places[line] = place{line, []piece{{row: 2 + len(bounds(r.Program)) + i}}}
		}
	}
	for _, n := range r.notes {
		l.note(n.kind, n.Row, "%s", n.Text)
	}
	l.Binary = true
	return l, nil
}

// wordAt is the 16-bit number at the start of b, low byte first.
func wordAt(b []byte) int { return int(b[0]) | int(b[1])<<8 }
