package tiny

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The memory of Pittman's Tiny BASIC. The program grows up from tinyProgram, and the GOSUBs down from tinyTop.
const (
	tinyPointers  = 32 // to the program, the top of memory, the program's end and the GOSUBs
	tinyPointer   = 46 // to what INPUT reads next
	tinyBuffer    = 48
	tinyBufferEnd = 128 // the typed line grows up towards here, and the expression stack down from here
	tinySeed      = 128
	tinyColumn    = 191
	tinyTypedEnd  = 192 // holds the address after the typed line
	tinyProgram   = 0x2000
	tinyTop       = 0x8000
)

// programEnd is the address after the program. One too large for the original is given no memory.
func (t *tinyBASIC) programEnd() (end int, fits bool) {
	if end := tinyProgram + t.host.Program.Size() + t.spare; end < tinyTop {
		return end, true
	}
	return tinyProgram + t.spare, false
}

// LayOutProgram puts the text where the original kept it, since programs read their remarks as data.
func (t *tinyBASIC) LayOutProgram() {
	end, fits := t.programEnd()
	at := tinyProgram
	for i := 0; fits && i < len(t.host.Program.Lines); i++ {
		l := t.host.Program.Lines[i]
		t.host.SetWord(at, l.Number)
		at += 2 + copy(t.host.RAM[at+2:], l.Body()+"\r")
	}
	t.host.SetWord(at, 0)
	for i, pointer := range []int{tinyProgram, tinyTop, end, tinyTop} {
		t.host.SetWord(tinyPointers+2*i, pointer)
	}
	t.limitGosubs()
}

// limitGosubs gives the GOSUBs what the program leaves.
// The interpreter's own calls share the stack, and the simplest expression takes three.
func (t *tinyBASIC) limitGosubs() {
	end, _ := t.programEnd()
	t.host.VM.Stack.Returns = (tinyTop-end)/2 - 3
}

func (t *tinyBASIC) store(l *basic.Line) error {
	end, _ := t.programEnd()
	growth := 0
	if !l.Blank() {
		growth = t.host.Dialect().Size(l)
	}
	for _, old := range t.host.Program.Range(l.Number, l.Number) {
		growth -= t.host.Dialect().Size(old)
	}
	switch {
	case int(t.host.RAM[tinyTypedEnd])+2 >= tinyBufferEnd: // no room for the number on the expression stack
		return vm.TooComplex
	case t.host.Dialect().Refuses(l):
		return interp.Refusal(l.Fault)
	case end+growth >= tinyTop:
		return vm.NoMemory
	}
	t.host.Program.Enter(l)
	t.host.ProgramChanged()
	before := basic.Program{Dialect: t.host.Dialect(), Lines: t.host.Program.Range(0, l.Number-1)}
	t.leftover = byte(tinyProgram + before.Size())
	t.lastLine = l.Number
	if l.Blank() {
		t.lastLine = 0
	}
	return nil
}
