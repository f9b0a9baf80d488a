package assembly

import (
	"fmt"
	"strings"
)

// A Mistake is the place in a line at which the mini-assembler gives up, counted from 0.
type Mistake int

func (m Mistake) Error() string { return fmt.Sprintf("a mistake at character %d", int(m)) }

// Assemble gives the code of the instruction that starts at a place in a line, which ends at any Return, for an address. Its error is a [Mistake].
//
// Spaces may stand anywhere but in a number or after `#$`, `$` is optional, and `;` starts a comment.
// A number's size goes by its value, not by its digits.
func Assemble(line string, from int, address uint16) ([]byte, error) {
	r := &reader{line: line, at: from}
	mnemonic, ok := r.mnemonic()
	if !ok {
		return nil, Mistake(r.at)
	}
	o := r.operand()
	if next := r.peek(); next != endOfLine && next != ';' {
		return nil, Mistake(r.at)
	}
	code := encode(mnemonic, o, address)
	if code == nil {
		return nil, Mistake(r.at)
	}
	return code, nil
}

// An operand is what has been typed of one.
type operand struct {
	notation
	value     uint16
	hasDigits bool
}

// encode returns the shortest code for an instruction, or nil if there is none.
func encode(mnemonic string, o operand, address uint16) (code []byte) {
	for opcode := range 256 {
		if Mnemonic(byte(opcode)) != mnemonic {
			continue
		}
		rest, fits := o.encode(ModeOf(byte(opcode)), address)
		if fits && (code == nil || len(rest)+1 < len(code)) {
			code = append([]byte{byte(opcode)}, rest...)
		}
	}
	return code
}

func (o operand) encode(mode Mode, address uint16) (code []byte, fits bool) {
	switch {
	case o.notation != mode.notation() || o.hasDigits != (mode != Implied):
		return nil, false
	case mode == Relative:
		distance := byte(o.value - Target(address, 0))
		return []byte{distance}, Target(address, distance) == o.value
	}
	return []byte{byte(o.value), byte(o.value >> 8)}[:mode.Size()], o.value <= 0xFF || mode.Size() == 2
}

const endOfLine = '\r'

// A reader is a place in a line.
type reader struct {
	line string
	at   int
}

func (r *reader) peek() byte {
	if r.at >= len(r.line) {
		return endOfLine
	}
	return r.line[r.at]
}

func (r *reader) skipSpaces() {
	for r.peek() == ' ' {
		r.at++
	}
}

// accept passes some characters if they all come next, and returns them. It passes the spaces before them in any case.
func (r *reader) accept(text string) string {
	r.skipSpaces()
	start := r.at
	for i := range len(text) {
		r.skipSpaces()
		if r.peek() != text[i] {
			r.at = start
			return ""
		}
		r.at++
	}
	return text
}

func (r *reader) mnemonic() (name string, ok bool) {
	for range len(Unknown) {
		r.skipSpaces()
		letter := r.peek()
		r.at++
		if letter < '@' || letter > '_' {
			return "", false
		}
		name += string(rune(letter))
	}
	return name, true
}

func (r *reader) operand() operand {
	var o operand
	dollar := r.accept("$")
	for _, opening := range []string{"(", "#"} {
		if r.accept(opening) != "" {
			o.before += opening + "$"
			r.accept("$")
		}
	}
	o.value, o.hasDigits = r.number()
	if dollar != "" || o.before == "" && o.hasDigits {
		o.before = "$" + o.before
	}
	for _, closing := range []string{",X", ")", ",Y"} {
		o.after += r.accept(closing)
	}
	return o
}

func (r *reader) number() (value uint16, hasDigits bool) {
	for {
		digit := strings.IndexByte("0123456789ABCDEF", r.peek())
		if digit < 0 {
			return value, hasDigits
		}
		value = value<<4 | uint16(digit)
		hasDigits = true
		r.at++
	}
}
