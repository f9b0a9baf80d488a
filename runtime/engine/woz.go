package engine

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// woz is what Apple-1 BASIC and Integer BASIC share.
type woz struct {
	*Machine
	wozMemory
	ask     func(number bool) (reply string, err error) // reads a line for INPUT
	replies []int32                                     // numbers typed and not yet taken
	auto    numbering
	own     map[compile.Service]service
}

// numbering is the state of AUTO.
type numbering struct {
	on         bool
	next, step int
}

func wozMessages(gosubs, fors, noEnd string) map[vm.Fault]string {
	return map[vm.Fault]string{
		vm.Syntax: "SYNTAX", vm.TooLong: "TOO LONG", vm.Overflow: ">32767", vm.NotByte: ">255",
		vm.BadQuantity: "RANGE", vm.BadSubscript: "RANGE", vm.Redimensioned: "DIM", vm.BadSlice: "STRING",
		vm.TextTooLong: "STR OVFL", vm.NoMemory: "MEM FULL", vm.NoLine: "BAD BRANCH", vm.NoGosub: "BAD RETURN",
		vm.NoFor: "BAD NEXT", vm.TooManyGosubs: gosubs, vm.TooManyFors: fors, vm.NoEnd: noEnd,
	}
}

func (w *woz) services() map[compile.Service]service {
	services := map[compile.Service]service{
		compile.PrintNumber: w.printNumber,
		compile.StartInput:  always(func() { w.replies = nil }),
		compile.InputNumber: w.inputNumber,
		compile.InputText:   w.inputText,
		compile.DimNumbers:  w.dimNumbers,
		compile.DimText:     w.dimText,
		compile.CheckByte:   w.checkByte,
		compile.RanOff: func(*vm.Instr) error {
			w.report(vm.NoEnd, compile.Site{})
			return halt(Ended)
		},
		"RND":  w.rnd,
		"CLR":  always(w.Machine.clearVariables),
		"LIST": w.list,
		"RUN": func(in *vm.Instr) error {
			w.Machine.clearVariables()
			return w.goTo(w.integer(in.A))
		},
		"DEL":          w.del,
		compile.Rejoin: w.rejoin,
		"AUTO": func(in *vm.Instr) error {
			if w.auto = (numbering{true, w.integer(in.A), w.integer(in.B)}); w.auto.step == compile.Unnumbered {
				w.auto.step = 10
			}
			return nil
		},
	}
	maps.Copy(services, w.own)
	return services
}

func (w *woz) prompt(after arrival) {
	if after == afterCommand || after == afterError {
		w.print("\r")
	}
	w.print(">")
	if w.auto.on {
		w.line = append(strconv.AppendInt(w.line, int64(w.auto.next), 10), ' ')
		w.printBytes(w.line)
	}
}

func (w *woz) enter(l *basic.Line) error {
	switch {
	case l.Overfull():
		return vm.TooLong
	case l.Fault != nil:
		return refusal(l.Fault)
	case l.Number == basic.Direct:
		w.direct(l)
		return nil
	case l.Blank() && len(w.program.Range(l.Number, l.Number)) == 0: // nothing moves, so open loops survive
		return nil
	case !l.Blank() && !w.fits(l):
		return vm.NoMemory
	}
	w.program.Enter(l)
	w.Machine.programChanged()
	if !l.Blank() {
		w.auto.next = l.Number + w.auto.step
	}
	return nil
}

func (w *woz) report(fault vm.Fault, at compile.Site) string {
	message := w.complain(fault)
	w.stoppedAt(lineNumber(at))
	return message
}

func (w *woz) complain(fault vm.Fault) string {
	message := "*** " + w.profile.messages[fault] + " ERR"
	w.print("\a" + message)
	return message
}

func (w *woz) stoppedAt(line int) {
	if line != basic.Direct {
		w.print(fmt.Sprintf("\rSTOPPED AT %d", line))
	}
}

func (w *woz) interrupted(line int) {
	w.stoppedAt(line)
	w.auto.on, w.arrival = false, afterError
}

// scratch is SCR and NEW.
func (w *woz) scratch(*vm.Instr) error {
	w.Load(&basic.Program{})
	w.auto.on = false
	return halt(Ended)
}

func (w *woz) manual(*vm.Instr) error {
	w.auto.on = false
	return nil
}

// lineRange is the lines that a command names. One that runs backwards is its first line alone.
func (w *woz) lineRange(in *vm.Instr) (first, last int) {
	if first = w.integer(in.A); first == compile.Unnumbered {
		return 0, math.MaxUint16 // a stored line may have any number
	}
	return first, max(first, w.integer(in.B))
}

func (w *woz) list(in *vm.Instr) error {
	for _, l := range w.program.Range(w.lineRange(in)) {
		w.Dialect().ListAt(wozCursor{w.Machine}, l)
		w.print("\r")
	}
	return nil
}

// A wozCursor is the place on the screen. Both Apples keep its column at the same address.
type wozCursor struct{ m *Machine }

func (c wozCursor) Print(text string) { c.m.print(strings.ReplaceAll(text, "\n", "\r")) }
func (c wozCursor) Column() int       { return int(c.m.ram[apple.CursorX]) }

func (w *woz) printNumber(in *vm.Instr) error {
	n := w.integer(in.A)
	if n == -32768 { // it prints the sign, and then cannot negate the rest
		w.print("-")
		return vm.Overflow
	}
	text := strconv.AppendInt(w.figures[:0], int64(n), 10)
	w.vm.Charge(wozNumberCycles + wozDigitCycles*len(text))
	w.printBytes(text)
	return nil
}

const wozSeed = 78

func (w *woz) seed(n uint32) { w.setWord(wozSeed, int(n)) }

func (w *woz) rnd(in *vm.Instr) error {
	s := w.word(wozSeed)
	if s == 0 {
		s = 256
	}
	s &= 0x7FFF
	result, fault := vm.Modulo(int32(s), w.vm.Ints[in.B])
	// The register shifts 17 times, feeding back bits 14 and 13. Up to 14 new bits depend on old ones alone.
	for _, n := range [...]int{9, 8} {
		s = (s<<n | (s^s<<1)>>(15-n)&(1<<n-1)) & 0xFFFF
	}
	w.setWord(wozSeed, s)
	if fault != vm.NoFault {
		return fault
	}
	w.vm.Ints[in.A] = result
	return nil
}

// withByte makes a service of a statement that takes one number from 0 to 255.
func (w *woz) withByte(do func(byte) error) service {
	return func(in *vm.Instr) error {
		n, err := w.byte(in.A)
		if err != nil {
			return err
		}
		return do(n)
	}
}

func (w *woz) bytePair(first, second vm.Reg) (a, b byte, err error) {
	a, errA := w.byte(first)
	b, errB := w.byte(second)
	return a, b, cmp.Or(errA, errB)
}

// checkByte checks a statement's first argument.
func (w *woz) checkByte(in *vm.Instr) error {
	_, err := w.byte(in.A)
	return err
}
