package runtime

import (
	"fmt"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/compile"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/vm"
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

// The routines that USR can reach, besides those that read and write a byte.
const (
	tinyColdStart = 512
	tinyWarmStart = 515
	tinyKey       = 518
	tinyPrint     = 521
	tinyBreakTest = 524
	kimKey        = 0x1E5A
	kimPrint      = 0x1EA0
)

// usr calls the routine at D. It starts with the low bytes of B and C in the
// processor's Y and A, and the result is whatever it leaves there.
func (t *pittman) usr(in *vm.Instr) error {
	address := uint16(t.integer(in.D))
	y, a := t.vm.Ints[in.B], t.vm.Ints[in.C]
	switch compile.TinyRoutine(int(address)) {
	case compile.TinyPeek:
		y, a = 0, int32(t.computer.Read(uint16(y)))
	case compile.TinyPoke:
		t.computer.Write(uint16(y), byte(a))
	case tinyPrint, kimPrint:
		t.printByte(byte(a))
	case tinyKey, kimKey:
		key, ok := t.keyboard.Next()
		if !ok {
			return halt(WantsKey)
		}
		if a = int32(key); key != console.Return {
			t.paper.Muted = t.noEcho
			t.printByte(key)
			t.paper.Muted = false
		}
	case tinyBreakTest:
		a = 0xFF // the line from the teletype is idle
	case tinyWarmStart:
		return t.warmStart()
	case tinyColdStart:
		return t.clear(5)
	default:
		return fmt.Errorf("USR(%d) needs a 6502, which Russet does not have", address)
	}
	t.vm.Ints[in.A] = vm.LowBytes(y, a)
	return nil
}
