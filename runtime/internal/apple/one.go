// Package apple is the Apple computers, without their ROMs: memory, displays and keyboards.
package apple

import "github.com/russet-basic/russet/runtime/console"

// One is an Apple-1.
type One struct {
	ram *[65536]byte
	terminal
	keyboard *console.Keyboard
	latch    byte // the last key read from the register
}

const (
	oneRAMEnd = 0xD000
	// OneColumn is where Apple-1 BASIC counts the characters printed since the last Return.
	OneColumn = 0x24
)

// NewOne returns an Apple-1 with a blank screen.
func NewOne(ram *[65536]byte, paper *console.Paper, keyboard *console.Keyboard) *One {
	return &One{ram: ram, terminal: terminal{paper: paper}, keyboard: keyboard}
}

// Print sends a character to the display, as BASIC does.
func (a *One) Print(c byte) {
	if a.ram[OneColumn]++; c&0x7F == console.Return {
		a.ram[OneColumn] = 0
	}
	a.show(c)
}

// PrintRun prints printable characters, as far as any in lower case.
func (a *One) PrintRun(text []byte) (n int) {
	for n < len(text) && text[n] < 0x60 && !a.holding {
		n++
	}
	a.ram[OneColumn] += byte(n)
	a.paper.PrintRun(text[:n])
	a.roll.PutRun(text[:n])
	return n
}

// Type takes a key of a line. An underscore rubs out. Escape cancels the line,
// and so does its 128th character, or rubbing out more than there is.
func (a *One) Type(line *[]byte, key byte) bool {
	a.Print(key)
	a.flush() // a typist has seen it already
	switch n := len(*line); {
	case key == console.Return:
		return true
	case key == '_' && n > 0:
		*line = (*line)[:n-1]
	case key == '_' || key == console.Escape || n == 127:
		a.Print('\\')
		a.Print(console.Return)
		*line = (*line)[:0]
	default:
		*line = append(*line, key)
	}
	return false
}
