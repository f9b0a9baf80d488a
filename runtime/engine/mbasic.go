package engine

import (
	"errors"
	"maps"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// mbasic is what Applesoft and Microsoft BASIC share.
type mbasic struct {
	*Machine
	mbasicStyle
	reader
	pointers  int // the address of the first of the pointers that divide memory
	seedAt    int // and of RND's seed
	spare     int // bytes counted after the program's end
	addresses vm.Range
	own       map[compile.Service]service
}

// The addresses of RND's seed.
const applesoftSeed, microsoftSeed = 201, 216

// longestTyped is where Applesoft cut off a typed line. The KIM-1's never got so long.
const longestTyped = 239

// An mbasicStyle is how one of the family talks.
type mbasicStyle struct {
	printer
	ask        func(again, prompted bool)
	in         string // between a message and its line number
	redo       string // for a reply that is not a number
	emptyEnds  bool   // an empty reply ends the run; otherwise it is no number
	listLine   func(*basic.Line)
	listIsLast bool // LIST ends a run
}

func mbasicMessages() map[vm.Fault]string {
	return map[vm.Fault]string{
		vm.NoFor: "NEXT WITHOUT FOR", vm.Syntax: "SYNTAX", vm.NoGosub: "RETURN WITHOUT GOSUB", vm.NoData: "OUT OF DATA",
		vm.BadQuantity: "ILLEGAL QUANTITY", vm.Overflow: "OVERFLOW", vm.NoMemory: "OUT OF MEMORY", vm.TooLong: "OUT OF MEMORY",
		vm.NoLine: "UNDEF'D STATEMENT", vm.BadSubscript: "BAD SUBSCRIPT", vm.Redimensioned: "REDIM'D ARRAY",
		vm.DivisionByZero: "DIVISION BY ZERO", vm.NotDirect: "ILLEGAL DIRECT", vm.TypeMismatch: "TYPE MISMATCH",
		vm.TextTooLong: "STRING TOO LONG", vm.TooComplex: "FORMULA TOO COMPLEX", vm.CannotContinue: "CAN'T CONTINUE",
		vm.NoFunction: "UNDEF'D FUNCTION",
	}
}

func (b *mbasic) services() map[compile.Service]service {
	services := map[compile.Service]service{
		compile.PrintText: b.printText(b.printer),
		compile.NewLine:   always(func() { b.put('\r') }),
		compile.DimTable:  b.dimTable,
		compile.NeedTable: b.needTable,
		compile.RanOff: func(*vm.Instr) error {
			b.resume = b.vm.PC() - 1
			return halt(Ended)
		},
		"END":     b.end,
		"STOP":    b.stop,
		"CONT":    b.cont,
		"CLEAR":   always(b.Machine.clearVariables),
		"RESTORE": always(b.restore),
		"LIST":    b.list,
		"FRE":     b.function(func() int { return int(int16(b.vm.TextRoom)) }),
		"PEEK":    b.peek,
		"POKE":    b.poke,
		"WAIT":    b.wait,
		"NEW":     b.erase,
		"RUN": func(in *vm.Instr) error {
			b.Machine.clearVariables()
			return b.goTo(b.integer(in.A))
		},
	}
	maps.Copy(services, b.inputServices())
	maps.Copy(services, b.own)
	return services
}

func (b *mbasic) say(text string) {
	for i := range len(text) {
		b.put(text[i])
	}
}

func (b *mbasic) enter(l *basic.Line) error {
	switch {
	case b.Dialect().Refuses(l) && l.Fault.Kind == basic.TooLong:
		return vm.TooLong
	case b.Dialect().Refuses(l):
		return vm.Syntax
	case l.Number != basic.Direct:
		return b.store(l)
	case !l.Blank():
		b.direct(l)
	}
	return nil
}

func (b *mbasic) report(fault vm.Fault, at compile.Site) string {
	message := "?" + b.profile.messages[fault] + " ERROR"
	b.announce(message, lineNumber(at))
	b.vm.Unwind()
	return message
}

func (b *mbasic) interrupted(line int) {
	b.announce("BREAK", line)
	b.arrival = afterError
}

func (b *mbasic) announce(message string, line int) {
	if b.say("\r" + message + "\a"); line != basic.Direct {
		b.say(b.in + strconv.Itoa(line))
	}
}

func (b *mbasic) end(*vm.Instr) error {
	b.suspend(b.vm.PC()-1, b.vm.PC())
	return halt(Ended)
}

func (b *mbasic) stop(in *vm.Instr) error {
	b.announce("BREAK", lineNumber(b.here()))
	return b.end(in)
}

func (b *mbasic) cont(*vm.Instr) error {
	switch {
	case lineNumber(b.here()) != basic.Direct: // the place to continue is then the CONT itself
		return errors.New("CONT in a program goes round for ever")
	case b.resume == 0:
		return vm.CannotContinue
	}
	b.vm.Goto(b.resume)
	return nil
}

func (b *mbasic) list(in *vm.Instr) error {
	last := b.integer(in.B)
	if last <= 0 {
		last = b.Dialect().LastLine
	}
	for _, l := range b.program.Range(b.integer(in.A), b.Dialect().LastLine) {
		if b.put('\r'); l.Number > last {
			break
		}
		b.listLine(l)
	}
	if b.listIsLast {
		b.suspend(b.vm.PC()-1, b.compiler.StatementStart(b.vm.PC()-1)) // so CONT lists again
		return halt(Ended)
	}
	b.put('\r')
	return nil
}

func (b *mbasic) seed(n uint32) { mbf.Pack(b.ram[b.seedAt:], mbf.FirstSeed(n)) }

// function makes a service of a function that needs no argument.
func (b *mbasic) function(value func() int) service {
	return func(in *vm.Instr) error {
		b.vm.Reals[in.A] = float64(value())
		return nil
	}
}

// whole is an argument that must lie in a range.
func (b *mbasic) whole(r vm.Reg, in vm.Range) (int, error) {
	n, fault := in.Take(b.vm.Reals[r])
	if fault != vm.NoFault {
		return 0, fault
	}
	return n, nil
}

// with makes a service of a statement that takes one number in a range.
func (b *mbasic) with(r vm.Range, do func(n int) error) service {
	return func(in *vm.Instr) error {
		n, err := b.whole(in.A, r)
		if err != nil {
			return err
		}
		return do(n)
	}
}

func (b *mbasic) spaces(n int) error {
	const run = "                "
	for ; n > 0; n -= len(run) {
		b.write(append(b.figures[:0], run[:min(n, len(run))]...))
	}
	return nil
}
