// Package apple is the Apple computers, without their ROMs: memory, displays,
// keyboards, and Go routines that stand in for the monitors'. Each computer
// connects itself to an interpreter's host, and knows no BASIC.
package apple

import (
	"bytes"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// One is an Apple-1.
type One struct {
	host *interp.Host
	ram  *[65536]byte
	*OneState

	inMonitor bool // the line being read is the monitor's; this lasts only for one call of ReadLine
}

// OneState is all that changes in an Apple-1 besides its memory, as plain data.
type OneState struct {
	latch   byte // the last key read from the register
	roll    console.Roll
	holding bool   // the display takes characters only when they are released
	backlog []byte // those that it has not taken
}

// Clone returns a copy that shares no memory with s.
func (s *OneState) Clone() OneState {
	clone := *s
	clone.roll = s.roll.Clone()
	clone.backlog = bytes.Clone(s.backlog)
	return clone
}

const (
	oneRAMEnd = 0xD000
	// OneColumn is where Apple-1 BASIC counts the characters printed since the last Return.
	OneColumn = 0x24
)

// NewOne makes an Apple-1 the host's computer.
func NewOne(h *interp.Host, s *OneState) *One {
	a := &One{host: h, ram: h.RAM, OneState: s}
	h.Connect(a)
	h.Firmware = interp.Firmware{ROM: a.monitor(), Top: oneRAMEnd, Owner: interp.ROMWhere(isROM)}
	return a
}

// Print sends a character to the display, as BASIC does.
func (a *One) Print(c byte) {
	a.ram[OneColumn]++
	if c&0x7F == console.Return {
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
	a.host.Paper.PrintRun(text[:n])
	a.roll.PutRun(text[:n])
	return n
}

// Type takes a key of a line. An underscore rubs out. Escape cancels the line,
// and so does its 128th character, or in BASIC rubbing out more than there is.
func (a *One) Type(line *[]byte, key byte) bool {
	echo := a.Print
	if a.inMonitor {
		echo = a.show
	}
	echo(key)
	a.flush() // a typist has seen it already
	switch n := len(*line); {
	case key == console.Return:
		return true
	case key == '_' && n > 0:
		*line = (*line)[:n-1]
	case key == '_' && a.inMonitor:
		echo(console.Return)
	case key == '_' || key == console.Escape || n == 127:
		echo('\\')
		echo(console.Return)
		*line = (*line)[:0]
	default:
		*line = append(*line, key)
	}
	return false
}
