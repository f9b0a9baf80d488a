package engine

import (
	"math/rand/v2"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func paloAlto() profile {
	return profile{
		rules: compile.PaloAlto(compile.Prices{
			// The original ran on an 8080. These are its times, at four microseconds an instruction, in the machine's cycles.
			// A statement's price is that of trying every keyword, so a keyword is worth the tries that it saves.
			Line: 200, Statement: 2150, Name: 600, Number: 770, Character: 16, SearchLine: 53, SearchByte: 16,
			Words: map[string]int{
				"NEXT": -2100, "LET": -1300, "IF": -550, "GOTO": -400, "GOSUB": -150, "RETURN": -940, "REM": -1160,
				"FOR": 1270, "STEP": 1190, "INPUT": -1400, "PRINT": -600, "RND": 5000, "ABS": 160, "SIZE": 540,
				"+": 240, "-": 330, "*": 600, "/": 1100, "(": 1500, ",": 300,
				"=": 320, "#": 150, "<": 530, ">": 260, "<=": 400, ">=": 100,
			},
		}),
		stack:          vm.Stack{Returns: 255, Room: 89, LoopSize: 10, CallSize: 8},
		character:      62,
		fixedVariables: true,
		start: func(m *Machine) family {
			m.computer = &altair{console.Teletype{RAM: m.ram, Paper: &m.paper}}
			return &wang{Machine: m, array: m.compiler.Variable(compile.PaloAltoArray).Reg}
		},
	}
}

// wang is Li-Chen Wang's Palo Alto Tiny BASIC.
type wang struct {
	*Machine
	array  vm.Reg
	reply  reply
	random rand.PCG // the original drew on the bytes of its own code
	free   int      // SIZE
}

const (
	paloAltoMemory       = 5867 // the bytes that the program and the array share
	paloAltoNumberCycles = 2600 // to work out a number's digits
)

func (w *wang) services() map[compile.Service]service {
	return map[compile.Service]service{
		compile.PrintNumber: w.printNumber,
		compile.TakeReply:   w.reply.take(w.Machine),
		compile.AskReply: func(in *vm.Instr) error {
			text, ok := w.readLine(func() { w.print(":") })
			if !ok {
				return halt(WantsLine)
			}
			return w.reply.evaluate(w.Machine, in, w.Dialect().ParseReply(text))
		},
		"RND": w.rnd,
		"SIZE": func(in *vm.Instr) error {
			w.vm.Ints[in.A] = int32(w.free)
			return nil
		},
		"STOP": end,
		"RUN": func(*vm.Instr) error {
			w.reply.pending = false
			w.vm.Unwind()
			return w.goTo(compile.Unnumbered)
		},
		"NEW": func(*vm.Instr) error {
			*w.program = basic.Program{Dialect: w.Dialect()}
			w.Machine.programChanged()
			return halt(Ended)
		},
		"LIST": func(in *vm.Instr) error {
			for _, l := range w.program.Range(w.integer(in.A), w.Dialect().LastLine) {
				w.print(w.Dialect().List(l) + "\r")
			}
			return nil
		},
	}
}

func (w *wang) prompt(after arrival) {
	if after == afterCommand || after == afterError {
		w.print("\rOK\r")
	}
	w.print(">")
}

func (w *wang) enter(l *basic.Line) error {
	w.vm.Unwind()
	switch {
	case w.Dialect().Refuses(l):
		return refusal(l.Fault)
	case l.Number == basic.Direct:
		w.direct(l)
		return nil
	}
	w.program.Delete(l.Number, l.Number) // even if the new line then does not fit
	w.Machine.programChanged()
	switch {
	case l.Blank():
		w.arrival = afterCommand
	case w.Dialect().Size(l) >= w.free:
		return vm.NoMemory
	default:
		w.program.Enter(l)
		w.Machine.programChanged()
	}
	return nil
}

// programChanged gives the array what the program leaves. One too large for the original counts as empty.
func (w *wang) programChanged() {
	if w.free = paloAltoMemory - w.program.Size(); w.free <= 0 {
		w.free = paloAltoMemory
	}
	w.vm.SetArray(w.array, vm.Array{Count: uint16(w.free / 2), Whole: true})
}

func (w *wang) clearVariables() {
	w.zeroVariables()
	clear(w.vm.Ints[vm.Registers:][:paloAltoMemory/2+1])
}

func (w *wang) create(*compile.Variable) error { return nil }

// complain prints the one word that the original has for the fault of the current instruction.
func (w *wang) complain(fault vm.Fault) string {
	word := "HOW?"
	switch in := &w.vm.Code[w.vm.PC()]; fault {
	case vm.Syntax, vm.NoFor, vm.NoGosub:
		word = "WHAT?"
	case vm.NoMemory, vm.TooManyGosubs, vm.TooLong:
		word = "SORRY"
	case vm.BadSubscript:
		if w.integer(in.C)+int(in.N) >= 0 {
			word = "SORRY"
		}
	}
	w.print(word + "\r")
	return word
}

func (w *wang) report(fault vm.Fault, at compile.Site) string {
	word := w.complain(fault)
	if lineNumber(at) != basic.Direct {
		if at.Detail != 0 && (fault == vm.Overflow || fault == vm.TooManyGosubs) {
			at.Offset = at.Detail
		}
		listed, unread := w.Dialect().List(at.Line), at.Line.Text[at.Offset:]
		w.print(listed[:len(listed)-len(unread)] + "?" + unread + "\r")
	}
	return word
}

// catch asks again after a bad reply to INPUT.
func (w *wang) catch(fault vm.Fault, _ int) bool {
	if !w.reply.pending {
		return false
	}
	w.reply.pending = false
	w.complain(fault)
	w.vm.Goto(w.reply.retry)
	return true
}

func (w *wang) interrupted(int) { w.reply.pending, w.arrival = false, afterError }

// printNumber prints A in B columns. The original counts the padding down in a signed byte.
func (w *wang) printNumber(in *vm.Instr) error {
	w.vm.Charge(paloAltoNumberCycles)
	digits := strconv.AppendInt(w.figures[:0], int64(w.integer(in.A)), 10)
	for spaces := int8(w.integer(in.B) - len(digits) - 1); spaces >= 0; spaces-- {
		w.printByte(' ')
	}
	w.printBytes(digits)
	return nil
}

func (w *wang) seed(n uint32) { w.random.Seed(uint64(n), 0) }

func (w *wang) rnd(in *vm.Instr) error {
	limit := w.integer(in.B)
	if limit < 1 {
		return vm.BadQuantity
	}
	w.vm.Ints[in.A] = 1 + int32(w.random.Uint64()%uint64(limit))
	return nil
}

// An altair is an Altair 8800 with a teletype, taking lines as Palo Alto Tiny BASIC does.
type altair struct{ console.Teletype }

// Type takes a key. One too many for the line is rubbed out at once.
func (a *altair) Type(line *[]byte, key byte) (done bool) {
	const rubOut, cancel, longest = 0x7F, 0x15, 71
	a.Print(key)
	switch {
	case key == console.Return:
		return true
	case key == 0:
	case key == cancel, key == rubOut && len(*line) == 0:
		*line = (*line)[:0]
		a.Print(console.Return)
		a.Print('^')
	case key == rubOut:
		*line = (*line)[:len(*line)-1]
		fallthrough
	case len(*line) >= longest:
		a.Print('\\')
	default:
		*line = append(*line, key)
	}
	return false
}
