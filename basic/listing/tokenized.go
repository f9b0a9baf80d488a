package listing

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/russet-basic/russet/basic"
)

// A record is a line as it lies in memory.
type record struct {
	number int
	stored []byte
}

// A storedProgram is a program as it lies in memory, cut into its lines.
type storedProgram struct {
	records    []record
	wellFormed int    // how many of them have the right last byte or link
	rest       []byte // what follows them
	err        error
}

func (s *storedProgram) failCutOff() {
	s.err = errors.New("the tokenized program runs off its end in its first line")
	if n := len(s.records); n > 0 {
		s.err = fmt.Errorf("the tokenized program runs off its end, after line %d", s.records[n-1].number)
	}
}

const (
	wozLineEnd        = 1
	wozLastLine       = 32767
	wozLineHead       = 3 // its length and its number
	shortestWozLine   = wozLineHead + 1
	applesoftLineHead = 4 // its link and its number
)

// splitWoz cuts up a program of a Woz BASIC, in which each line starts with its length.
func splitWoz(data []byte) (s storedProgram) {
	last := -1
	for len(data) > 0 {
		length := int(data[0])
		inOrder := len(data) < wozLineHead || wordAt(data[1:]) > last && wordAt(data[1:]) <= wozLastLine
		if length > len(data) && inOrder && startsLine(data[min(wozLineHead, len(data)):]) {
			s.failCutOff()
		}
		if length < shortestWozLine || length > len(data) {
			break
		}
		stored := data[wozLineHead:length:length]
		if data[length-1] == wozLineEnd {
			s.wellFormed++
		} else {
			// This is a line whose last byte is damaged, or else the start of machine code.
			isLine := inOrder && (onlyLines(data[length:]) || s.wellFormed > 0 && isStatements(stored))
			if !isLine {
				break
			}
		}
		last = wordAt(data[1:])
		s.records = append(s.records, record{last, stored})
		data = data[length:]
	}
	s.rest = data
	return s
}

// onlyLines reports whether the lengths of Woz lines lead to the very end of the data.
func onlyLines(data []byte) bool {
	for len(data) > 0 && data[0] >= shortestWozLine && int(data[0]) <= len(data) {
		data = data[data[0]:]
	}
	return len(data) == 0
}

// startsLine reports whether bytes could be the start of a line of Integer BASIC, rather than machine code.
func startsLine(stored []byte) bool {
	for _, t := range basic.Integer().ParseStored(0, append(bytes.Clone(stored), wozLineEnd)).Tokens {
		if t.Kind == basic.JunkToken {
			return t.Text[0] >= '0' && t.Text[0] <= '9' // a number, cut short
		}
	}
	return true
}

// isStatements reports whether bytes make sense as a line of Integer BASIC.
func isStatements(stored []byte) bool {
	l := basic.Integer().ParseStored(0, stored)
	return l.Fault == nil && len(l.Statements) > 0
}

// InMemory reads the program of one of the Apples' BASICs from the bytes that it takes in memory, and returns those that are not lines.
func InMemory(d *basic.Dialect, data []byte) (lines []*basic.Line, rest []byte) {
	s := splitStored(d, bytes.Clone(data))
	if s.err != nil && d.Family == basic.MicrosoftFamily { // the zeros that end it may lie just beyond
		s = splitApplesoft(append(bytes.Clone(data), 0, 0, 0))
		s.rest = nil
	}
	p := basic.Program{Dialect: d}
	for _, r := range s.records {
		p.AppendStored(r.number, r.stored)
	}
	return p.Lines, s.rest
}

// splitApplesoft cuts up a program as LOAD does, which goes by the zero that ends each line and then mends the links.
func splitApplesoft(data []byte) (s storedProgram) {
	address := basic.ApplesoftStart
	for {
		if len(data) == 1 && data[0] == 0 || len(data) > 1 && data[1] == 0 { // a link into page zero ends the program
			s.rest = data[min(2, len(data)):]
			return s
		}
		stored, after, ended := bytes.Cut(data[min(applesoftLineHead, len(data)):], []byte{0})
		if !ended {
			s.failCutOff()
			return s
		}
		link := wordAt(data)
		if link == address+len(data)-len(after) {
			s.wellFormed++
		}
		s.records = append(s.records, record{wordAt(data[2:]), slices.Clip(stored)})
		address = link
		data = after
	}
}

// splitStored cuts up a program that one of the Apples' BASICs stored.
func splitStored(d *basic.Dialect, data []byte) storedProgram {
	if d.Family == basic.WozFamily {
		return splitWoz(data)
	}
	return splitApplesoft(data)
}

// recoverTokenized tries a file as either BASIC's, with and without a length in front. It returns nil if it is neither.
func recoverTokenized(data []byte) (*recovery, error) {
	var best storedProgram
	var dialect *basic.Dialect
	for _, d := range []*basic.Dialect{basic.Applesoft(), basic.Integer()} {
		for _, s := range []storedProgram{splitPrefixed(d, data), splitBare(d, data)} {
			if s.betterThan(best) && s.plausible(d) {
				best, dialect = s, d
			}
		}
	}
	if dialect == nil {
		return nil, nil
	}
	return recoverFile(dialect, best)
}

// splitPrefixed reads a program with DOS's two bytes of length before it, and perhaps the rest of a sector after.
func splitPrefixed(d *basic.Dialect, data []byte) (s storedProgram) {
	if len(data) < 2 {
		s.failCutOff()
		return s
	}
	length := wordAt(data)
	data = data[2:]
	if length == 0 {
		return s
	}
	s = splitStored(d, data[:min(length, len(data))])
	if length > len(data)+1 { // Applesoft counts a byte too many
		s.err = fmt.Errorf("the tokenized program runs off its end: it should have %d bytes, and has %d", length, len(data))
	}
	return s
}

// splitBare reads a program that has no length before it.
func splitBare(d *basic.Dialect, data []byte) storedProgram {
	s := splitStored(d, data)
	if len(bytes.Trim(s.rest, "\x00")) == 0 { // padding
		s.rest = nil
	}
	return s
}

func (s storedProgram) betterThan(other storedProgram) bool {
	return s.wellFormed > other.wellFormed || s.wellFormed == other.wellFormed && s.wellFormed > 0 && s.err == nil && other.err != nil
}

// plausible reports whether the lines are more than bytes that happen to fit.
func (s storedProgram) plausible(d *basic.Dialect) bool {
	if s.wellFormed >= 3 && 2*s.wellFormed > len(s.records) {
		return true
	}
	first := s.records[0]
	fillsFile := s.err == nil && len(s.rest) <= 1
	return 2*s.wellFormed >= len(s.records) && (fillsFile || d.ParseStored(first.number, first.stored).Fault == nil)
}

// recoverFile puts a program where LOAD would.
func recoverFile(d *basic.Dialect, s storedProgram) (*recovery, error) {
	r, err := recoverLines(d, s)
	if err != nil {
		return nil, err
	}
	isWoz := d.Family == basic.WozFamily
	size := r.Size() + len(s.rest)
	switch {
	case len(s.rest) == 0 || len(s.rest) == 1 && !isWoz: // SAVE writes one byte too many
	case size+2 >= d.Himem-basic.ApplesoftStart:
		return nil, fmt.Errorf("the tokenized program and what is attached to it take %d bytes, which is more than an Apple II has", size)
	case isWoz:
		r.Memory = []basic.Block{{Address: d.Himem - len(s.rest), Data: s.rest}}
	default:
		r.Memory = []basic.Block{{Address: basic.ApplesoftStart + r.Size() + 2, Data: s.rest}}
	}
	return r, nil
}

func recoverLines(d *basic.Dialect, s storedProgram) (*recovery, error) {
	if s.err != nil {
		return nil, s.err
	}
	if len(s.records) == 0 {
		return nil, errors.New("the stored program has no lines")
	}
	r := &recovery{Program: &basic.Program{Dialect: d}}
	last := -1
	for _, record := range s.records {
		if len(record.stored) > basic.MaxLineLength {
			return nil, fmt.Errorf("line %d is longer than %d characters", record.number, basic.MaxLineLength)
		}
		if record.number <= last {
			r.note("line %d follows line %d; it runs where it stands, but in text it would be sorted in or replace another", record.number, last)
		}
		if d.Family == basic.WozFamily && len(s.rest) == 0 && record.stored[len(record.stored)-1] != wozLineEnd {
			r.note("the last byte of line %d is damaged, and is taken for the end of the line", record.number)
		}
		last = r.AppendStored(record.number, record.stored).Number
	}
	return r, nil
}
