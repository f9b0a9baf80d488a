package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The memory of Pittman's Tiny BASIC. The program grows up from tinyProgram, and the GOSUBs down from tinyTop.
const (
	tinyPointers = 32 // to the program, the top of memory, the program's end and the GOSUBs
	tinyPointer  = 46 // to what INPUT reads next
	tinyBuffer   = 48
	tinySeed     = 128
	tinyColumn   = 191
	tinyProgram  = 0x2000
	tinyTop      = 0x8000
)

// programEnd is the address after the program. One too large for the original counts as empty.
func (t *pittman) programEnd() (end int, fits bool) {
	if end := tinyProgram + t.program.Size() + t.spare; end < tinyTop {
		return end, true
	}
	return tinyProgram + t.spare, false
}

// programChanged puts the text where the original kept it, since programs read their remarks as data.
func (t *pittman) programChanged() {
	end, fits := t.programEnd()
	at := tinyProgram
	for i := 0; fits && i < len(t.program.Lines); i++ {
		l := t.program.Lines[i]
		t.setWord(at, l.Number)
		at += 2 + copy(t.ram[at+2:], l.Body()+"\r")
	}
	t.setWord(at, 0)
	for i, pointer := range []int{tinyProgram, tinyTop, end, tinyTop} {
		t.setWord(tinyPointers+2*i, pointer)
	}
	// The interpreter's own calls share the stack, and the simplest expression takes three.
	t.vm.Stack.Returns = (tinyTop-end)/2 - 3
}

func (t *pittman) store(l *basic.Line) error {
	end, _ := t.programEnd()
	growth := 0
	if !l.Blank() {
		growth = t.Dialect().Size(l)
	}
	for _, old := range t.program.Range(l.Number, l.Number) {
		growth -= t.Dialect().Size(old)
	}
	switch {
	case int(t.ram[compile.TinyTypedEnd])+2 >= compile.TinyBufferEnd: // no room for the number on the expression stack
		return vm.TooComplex
	case t.Dialect().Refuses(l):
		return refusal(l.Fault)
	case end+growth >= tinyTop:
		return vm.NoMemory
	}
	t.program.Enter(l)
	t.Machine.programChanged()
	before := basic.Program{Dialect: t.Dialect(), Lines: t.program.Range(0, l.Number-1)}
	if t.lastLine, t.leftover = l.Number, byte(tinyProgram+before.Size()); l.Blank() {
		t.lastLine = 0
	}
	return nil
}
