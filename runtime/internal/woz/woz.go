// Package woz is Steve Wozniak's BASICs, compiled and run: Apple-1 BASIC, and
// Integer BASIC, which grew from it. An interpreter is what the two share.
// The types apple1 and integer each add their own words, and their computer.
package woz

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An interpreter is what Apple-1 BASIC and Integer BASIC share.
type interpreter struct {
	host *interp.Host
	dialect
	*State
	digits [8]byte // room for a number that is being printed
}

// A dialect is the facts in which the two differ.
type dialect struct {
	firstElement int   // the subscript of an array's first element, which is also the plain variable
	forOp        vm.Op // the kind of loop
	hasPower     bool  // ^ works
	depth        int   // how many GOSUBs can be open, and how many FORs

	names nameFormat

	prices          prices
	characterCycles int
	messages        map[vm.Fault]string
}

// State is all that changes in a Woz BASIC besides memory and the VM, as plain data.
type State struct {
	replies  []int32 // numbers typed and not yet taken
	auto     numbering
	top      int    // HIMEM, unless a program sets another
	attached []byte // machine code that is part of the program, after its lines

	scalars map[vm.Reg]bool // the variables that some code names with no subscript
	slots   []slot          // the entries of the table of variables
	cells   int             // array cells in use
	buffers int             // bytes of string buffers in use

	// Integer BASIC alone has these.
	trace         trace
	returnPrinted bool // the Return that comes before the next prompt
}

// Clone returns a copy that shares no memory with s.
func (s State) Clone() State {
	s.replies = slices.Clone(s.replies)
	s.attached = bytes.Clone(s.attached)
	s.slots = slices.Clone(s.slots)
	s.scalars = maps.Clone(s.scalars)
	s.trace.shown = maps.Clone(s.trace.shown)
	return s
}

// numbering is the state of AUTO.
type numbering struct {
	on         bool
	next, step int
}

// messages are the names of errors, of which three differ between the dialects.
func messages(gosubs, fors, noEnd string) map[vm.Fault]string {
	return map[vm.Fault]string{
		vm.Syntax: "SYNTAX", vm.TooLong: "TOO LONG", vm.Overflow: ">32767", vm.NotByte: ">255",
		vm.BadQuantity: "RANGE", vm.BadSubscript: "RANGE", vm.Redimensioned: "DIM", vm.BadSlice: "STRING",
		vm.TextTooLong: "STR OVFL", vm.NoMemory: "MEM FULL", vm.NoLine: "BAD BRANCH", vm.NoGosub: "BAD RETURN",
		vm.NoFor: "BAD NEXT", vm.TooManyGosubs: gosubs, vm.TooManyFors: fors, vm.NoEnd: noEnd,
	}
}

func (w *interpreter) Profile() interp.Profile {
	return interp.Profile{
		Prices:          w.prices.tokens,
		CharacterCycles: w.characterCycles,
		Stack:           vm.Stack{Returns: w.depth, Room: int16(w.depth), LoopSize: 1},
		Messages:        w.messages,
		FirstElement:    w.firstElement,
		LineHeader:      lineHeader,
	}
}

func (w *interpreter) Start() {
	w.scalars = map[vm.Reg]bool{}
	w.host.SetWord(lomem, basic.WozLomem)
	w.top = w.host.Dialect().Himem
	w.host.SetWord(himem, w.top)
	w.host.Watch(interp.TextPointer, pointerSpan(currentLine), pointerSpan(textPointer))
}

func (w *interpreter) Seed(seed uint32) { w.host.SetWord(apple.RandomSeed, int(seed)) }

// sharedServices are those that are the same in both dialects.
func (w *interpreter) sharedServices() interp.Services {
	h := w.host
	return interp.Services{
		compile.EndDirect:   interp.End,
		compile.PrintNumber: w.printNumber,
		compile.PrintText:   h.PrintText(h),
		compile.NewLine:     interp.Always(h.PrintReturn),
		startInput:          interp.Always(func() { w.replies = nil }),
		dimNumbers:          w.dimNumbers,
		dimText:             w.dimText,
		checkByte:           w.checkByte,

		"AUTO": w.autoNumber,
		"CALL": w.call,
		"CLR":  interp.Always(w.clearVariables),
		"DEL":  w.del,
		"LIST": w.list,
		"PEEK": h.PeekInt,
		"POKE": w.poke,
		"RND":  w.rnd,
		"RUN":  w.run,
	}
}

func (w *interpreter) Prompt(after interp.Arrival) {
	if after == interp.AfterCommand || after == interp.AfterError {
		w.host.PrintReturn()
	}
	w.host.Print(">")
	if w.auto.on {
		w.host.Pretype(strconv.Itoa(w.auto.next) + " ")
	}
}

func (w *interpreter) Enter(l *basic.Line) error {
	switch {
	case l.Overfull():
		return vm.TooLong
	case l.Fault != nil:
		return interp.Refusal(l.Fault)
	case l.Number == basic.Direct:
		w.host.RunDirect(l)
		return nil
	case l.Blank() && len(w.host.Program.Range(l.Number, l.Number)) == 0: // nothing moves, so open loops survive
		return nil
	case !l.Blank() && !w.fits(l):
		return vm.NoMemory
	}
	w.noteAttached()
	w.host.Program.Enter(l)
	w.host.ProgramChanged()
	if !l.Blank() {
		w.auto.next = l.Number + w.auto.step
	}
	return nil
}

func (w *interpreter) Report(fault vm.Fault, at compile.Site) string {
	message := w.printError(fault)
	w.printStoppedAt(at.LineNumber())
	return message
}

func (w *interpreter) printError(fault vm.Fault) string {
	message := "*** " + w.messages[fault] + " ERR"
	w.host.Print("\a" + message)
	return message
}

func (w *interpreter) printStoppedAt(line int) {
	if line != basic.Direct {
		w.host.Print(fmt.Sprintf("\rSTOPPED AT %d", line))
	}
}

func (w *interpreter) ReportBreak(line int) {
	w.printStoppedAt(line)
	w.auto.on = false
	w.host.SetArrival(interp.AfterError)
}
