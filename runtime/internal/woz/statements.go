package woz

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func (w *interpreter) run(in *vm.Instr) error {
	w.clearVariables()
	return w.host.GoToLine(w.host.Int(in.A))
}

// scratch is SCR and NEW.
func (w *interpreter) scratch(*vm.Instr) error {
	w.host.Load(&basic.Program{})
	w.auto.on = false
	return interp.Ended
}

// autoNumber is AUTO.
func (w *interpreter) autoNumber(in *vm.Instr) error {
	w.auto = numbering{on: true, next: w.host.Int(in.A), step: w.host.Int(in.B)}
	if w.auto.step == compile.Unnumbered {
		w.auto.step = 10
	}
	return nil
}

// manual is OFF and MAN.
func (w *interpreter) manual(*vm.Instr) error {
	w.auto.on = false
	return nil
}

// lineRange is the lines that a command names. One that runs backwards is its first line alone.
func (w *interpreter) lineRange(in *vm.Instr) (first, last int) {
	first = w.host.Int(in.A)
	if first == compile.Unnumbered {
		return 0, math.MaxUint16 // a stored line may have any number
	}
	return first, max(first, w.host.Int(in.B))
}

func (w *interpreter) list(in *vm.Instr) error {
	lines := w.host.Program.Range(w.lineRange(in))
	return w.host.InSteps(w.host, apple.CursorX, len(lines), func(i int, c *interp.Cursor) {
		w.host.Dialect().ListAt(listCursor{c}, lines[i])
		c.Print("\r")
	})
}

// A listCursor is the cursor as package basic's LIST uses it. Both Apples keep its column at the same address.
type listCursor struct{ *interp.Cursor }

func (c listCursor) Print(text string) { c.Cursor.Print(strings.ReplaceAll(text, "\n", "\r")) }

func (w *interpreter) printNumber(in *vm.Instr) error {
	n := w.host.Int(in.A)
	if n == -32768 { // it prints the sign, and then cannot negate the rest
		w.host.Print("-")
		return vm.Overflow
	}
	text := strconv.AppendInt(w.digits[:0], int64(n), 10)
	w.host.VM.Charge(numberCycles + digitCycles*len(text))
	interp.Write(w.host, text)
	return nil
}

func (w *interpreter) poke(in *vm.Instr) error {
	value, err := w.byteOperand(in.B)
	if err != nil {
		return err
	}
	w.host.Poke(uint16(w.address(in.A)), value)
	return nil
}

func (w *interpreter) rnd(in *vm.Instr) error {
	n, err := w.random(w.host.VM.Ints[in.B])
	if err == nil {
		w.host.VM.Ints[in.A] = n
	}
	return err
}

// random is RND of a limit. It stirs the seed even if it fails.
func (w *interpreter) random(limit int32) (int32, error) {
	s := w.host.Word(apple.RandomSeed)
	if s == 0 {
		s = 256
	}
	s &= 0x7FFF
	result, fault := vm.Modulo(int32(s), limit)
	// The register shifts 17 times, feeding back bits 14 and 13. Up to 14 new bits depend on old ones alone.
	for _, n := range [...]int{9, 8} {
		s = (s<<n | (s^s<<1)>>(15-n)&(1<<n-1)) & 0xFFFF
	}
	w.host.SetWord(apple.RandomSeed, s)
	if fault != vm.NoFault {
		return 0, fault
	}
	return result, nil
}

// byteOperand is an operand that must be from 0 to 255.
func (w *interpreter) byteOperand(r vm.Reg) (byte, error) {
	n := w.host.Int(r)
	if n < 0 || n > 255 {
		return 0, vm.NotByte
	}
	return byte(n), nil
}

// withByte makes a service of a statement that takes one number from 0 to 255.
func (w *interpreter) withByte(do func(byte) error) interp.Service {
	return func(in *vm.Instr) error {
		n, err := w.byteOperand(in.A)
		if err != nil {
			return err
		}
		return do(n)
	}
}

func (w *interpreter) bytePair(first, second vm.Reg) (a, b byte, err error) {
	a, errA := w.byteOperand(first)
	b, errB := w.byteOperand(second)
	return a, b, cmp.Or(errA, errB)
}

// checkByte checks a statement's first argument.
func (w *interpreter) checkByte(in *vm.Instr) error {
	_, err := w.byteOperand(in.A)
	return err
}
