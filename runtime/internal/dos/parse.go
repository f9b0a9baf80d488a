package dos

import (
	"bytes"
	"errors"
	"slices"

	"github.com/russet-basic/russet/basic/disk"
)

// An option is a letter that may follow a command. The first seven take a number.
type option int

// The options, in the order of optionLetters.
const (
	volumeOption option = iota
	driveOption
	slotOption
	lengthOption
	recordOption
	byteOption
	addressOption
	commandsOption // of MON and NOMON, as are the next two
	inputOption
	outputOption
)

const optionLetters = "VDSLRBACIO"

// bit is an option's place in a syntax.
func (o option) bit() syntax {
	if o >= commandsOption {
		return takesCIO
	}
	return takesV >> o
}

// monitorBit is the bit of monitorFlags for C, I or O.
func (o option) monitorBit() byte { return showCommands >> (o - commandsOption) }

// A request is a command line, parsed.
type request struct {
	place         int // of its command in the tables, or noCommand
	syntax        syntax
	name, newName name
	number        int    // a slot, or MAXFILES
	given         syntax // its options
	monitored     byte   // the bits of monitorFlags that they name
	values        []optionValue
}

const noCommand = -1

type optionValue struct {
	option option
	value  int
}

func (r *request) has(o option) bool { return r.given&o.bit() != 0 }

func (r *request) hasName() bool { return r.name[0] != space }

// errNotCommand means that a line is not for DOS. If it was typed, it is for BASIC.
var errNotCommand = errors.New("not a command")

// A scanner reads a command line, which has its top bits set and ends in a Return.
type scanner struct{ rest []byte }

const comma = ',' | 0x80

// next takes a character, but stays at the Return.
func (s *scanner) next() byte {
	c := s.rest[0]
	if c != carriageReturn {
		s.rest = s.rest[1:]
	}
	return c
}

// nextSolid takes the next character that is not a space.
func (s *scanner) nextSolid() byte {
	c := s.next()
	for c == space {
		c = s.next()
	}
	return c
}

func isSeparator(c byte) bool { return c == comma || c == carriageReturn }

// word takes a command's word, which may have spaces anywhere in it, if that is what comes next.
func (s *scanner) word(word []byte) bool {
	after := *s
	for _, c := range word {
		if after.nextSolid() != c|0x80 {
			return false
		}
	}
	*s = after
	return true
}

// name takes a file's name, from its first character, which has been read. The rest of one that is too long is dropped.
func (s *scanner) name(first byte) name {
	n := name(bytes.Repeat([]byte{space}, disk.NameLength))
	length := 0
	for c := first; !isSeparator(c); c = s.next() {
		if length < disk.NameLength {
			n[length] = c
			length++
		}
	}
	return n
}

// number takes a number and the separator after it. One with no digits is 0, and one in hexadecimal keeps its last four.
func (s *scanner) number() (n int, ok bool) {
	base := 10
	c := s.nextSolid()
	if c == '$'|0x80 {
		base = 16
		c = s.nextSolid()
	}
	for ; !isSeparator(c); c = s.nextSolid() {
		digit := bytes.IndexByte(highBits("0123456789ABCDEF"[:base]), c)
		n = n*base + digit
		if digit < 0 || base == 10 && n > 0xFFFF {
			return 0, false
		}
		n &= 0xFFFF
	}
	return n, true
}

// parse reads a command line. With an error, the request is what came before that, which DOS acts on all the same.
func (d *DOS) parse(line []byte) (r request, err error) {
	s := &scanner{append(bytes.Clone(line), carriageReturn)}
	r.place = slices.IndexFunc(d.commandWords(), s.word)
	if r.place == noCommand {
		return r, errNotCommand
	}
	r.syntax = d.syntax(r.place)
	if err := r.parseOperand(s); err != nil {
		return r, err
	}
	if err := d.parseOptions(&r, s); err != nil {
		return r, err
	}
	if r.given&^r.syntax != 0 || commands[r.place].required&^r.given != 0 {
		return r, errNotCommand
	}
	return r, nil
}

func (r *request) parseOperand(s *scanner) error {
	r.name = s.name(comma)
	r.newName = r.name
	if r.syntax&takesName == 0 {
		return r.parseNumber(s)
	}
	first := s.nextSolid()
	if cannotStartName(first) {
		return errNotCommand
	}
	r.name = s.name(first)
	if r.syntax&takesNewName != 0 {
		first = s.nextSolid()
		if cannotStartName(first) {
			return errNotCommand
		}
		r.newName = s.name(first)
		if r.newName[0] == space {
			return errNotCommand
		}
	}
	if !r.hasName() && r.syntax&needsNoName == 0 {
		return errNotCommand
	}
	return nil
}

// cannotStartName reports whether a character is a digit, a sign or a control character.
func cannotStartName(c byte) bool { return !isSeparator(c) && c >= 0x80 && c < '@'|0x80 }

// parseNumber takes a slot or a count, if the command has one.
func (r *request) parseNumber(s *scanner) error {
	kind := r.syntax & (takesSlot | takesCount)
	if kind == 0 {
		return nil
	}
	n, ok := s.number()
	r.number = n
	switch {
	case !ok:
		return errNotCommand
	case n > mostBuffers, kind == takesCount && n == 0:
		return rangeError
	case kind == takesSlot && n > 7:
		return errNotCommand
	}
	return nil
}

func (d *DOS) parseOptions(r *request, s *scanner) error {
	for c := s.nextSolid(); c != carriageReturn; c = s.nextSolid() {
		if c == comma {
			continue
		}
		o := option(bytes.IndexByte(d.memory()[letterTable:][:len(optionLetters)], c))
		if o < 0 {
			return syntaxError
		}
		r.given |= o.bit()
		if o >= commandsOption {
			r.monitored |= o.monitorBit()
			continue
		}
		n, ok := s.number()
		if !ok {
			return syntaxError
		}
		if !d.inRange(o, n) {
			return rangeError
		}
		r.values = append(r.values, optionValue{o, n})
	}
	return nil
}
