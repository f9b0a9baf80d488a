// Package microsoft is Microsoft's BASIC for the 6502, compiled and run: as it
// was sold for the KIM-1, and as Applesoft. An interpreter is what the two
// share. The types kimBASIC and applesoft each add their own words, and their computer.
package microsoft

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An interpreter is what Applesoft and Microsoft BASIC share.
type interpreter struct {
	host    *interp.Host
	console dialectConsole
	dialect
	*State
	digits [24]byte // room for a number that is being printed
}

// A dialect is the facts in which the two differ.
type dialect struct {
	bitwise       bool     // true is -1, and AND, OR and NOT work on bits
	signPlace     bool     // a number that has no sign is given a space for it
	dashOnly      bool     // LIST takes no comma
	peekMovesPoke bool     // a PEEK in the value of a POKE replaces its address: both were kept in one place
	addresses     vm.Range // what PEEK and POKE take
	emptyEnds     bool     // an empty reply ends the run; otherwise it is no number
	usrTakesText  bool     // USR's argument may be a string
	listEnds      bool     // LIST ends the run

	beforeLine string // between a message and its line number
	redo       string // for a reply that is not a number

	pointers    int // the address of the first of the pointers that divide memory
	seedAddress int // of RND's seed
	stackRoom   int16

	prices          compile.Prices
	characterCycles int
}

// A dialectConsole is the printing and typing that each dialect does in its own way.
type dialectConsole interface {
	interp.Printer
	// printQuestion prints what INPUT asks with, again if the last reply was too short, and perhaps after a prompt.
	printQuestion(again, prompted bool)
	// getKey takes a key for GET.
	getKey() (byte, error)
	// listLine prints a line for LIST.
	listLine(*interp.Cursor, *basic.Line)
}

// State is all that changes in a Microsoft BASIC besides memory and the VM, as plain data.
type State struct {
	reader
	top   int // HIMEM, unless a program sets another
	spare int // bytes counted after the program's end

	lines    interp.Span // where the program's lines lie, if they are in memory
	attached []byte      // machine code that is part of the program, after its lines
	variableTable
	foreign []interp.Span // see foreignArea

	column int // the KIM-1's print head

	// Applesoft alone has these.
	onErr onErr
	pointerState
}

// Clone returns a copy that shares no memory with s. The rest of the text in it is strings.
func (s State) Clone() State {
	s.data = slices.Clone(s.data)
	s.places = slices.Clone(s.places)
	s.attached = bytes.Clone(s.attached)
	s.variableTable = s.variableTable.clone()
	s.foreign = slices.Clone(s.foreign)
	return s
}

// longestTyped is where Applesoft cut off a typed line. The KIM-1's never got so long.
const longestTyped = 239

var messages = map[vm.Fault]string{
	vm.NoFor: "NEXT WITHOUT FOR", vm.Syntax: "SYNTAX", vm.NoGosub: "RETURN WITHOUT GOSUB", vm.NoData: "OUT OF DATA",
	vm.BadQuantity: "ILLEGAL QUANTITY", vm.Overflow: "OVERFLOW", vm.NoMemory: "OUT OF MEMORY", vm.TooLong: "OUT OF MEMORY",
	vm.NoLine: "UNDEF'D STATEMENT", vm.BadSubscript: "BAD SUBSCRIPT", vm.Redimensioned: "REDIM'D ARRAY",
	vm.DivisionByZero: "DIVISION BY ZERO", vm.NotDirect: "ILLEGAL DIRECT", vm.TypeMismatch: "TYPE MISMATCH",
	vm.TextTooLong: "STRING TOO LONG", vm.TooComplex: "FORMULA TOO COMPLEX", vm.CannotContinue: "CAN'T CONTINUE",
	vm.NoFunction: "UNDEF'D FUNCTION",
}

func (b *interpreter) Profile() interp.Profile {
	return interp.Profile{
		Prices:          b.prices,
		CharacterCycles: b.characterCycles,
		Stack:           vm.Stack{Room: b.stackRoom},
		Messages:        messages,
		Real:            true,
		LineHeader:      lineHeader,
	}
}

// start sets up a machine whose program begins at an address.
func (b *interpreter) start(text int) {
	b.setPointer(textStart, text)
	b.top = ramTop
	b.setPointer(memoryEnd, b.top)
	b.noteLineNumber(basic.Direct)
	b.host.Watch(interp.TextPointer, b.pointerSpan(currentLine, currentLine))
	b.host.Watch(dataArea, b.pointerSpan(dataPointer, dataPointer))
}

func (b *interpreter) Seed(seed uint32) { mbf.Pack(b.host.RAM[b.seedAddress:], mbf.FirstSeed(seed)) }

// sharedServices are those that are the same in both dialects.
func (b *interpreter) sharedServices() interp.Services {
	return interp.Services{
		compile.EndDirect:    interp.End,
		compile.EndProgram:   b.endProgram,
		compile.PrintText:    b.host.PrintText(b.console),
		compile.NewLine:      interp.Always(b.printReturn),
		compile.SearchOnward: b.searchOnward,

		dimArray:   b.dimArray,
		needArray:  b.needArray,
		startInput: b.startInput,
		startGet:   b.startGet,
		startRead:  interp.Always(b.startRead),
		takeNumber: b.takeNumber,
		takeText:   b.takeText,
		endItem:    b.endItem,
		endRead:    interp.Always(b.endRead),
		endInput:   interp.Always(b.endInput),

		"CLEAR":   interp.Always(b.clearVariables),
		"CONT":    b.cont,
		"END":     b.end,
		"FRE":     b.function(b.freeMemory),
		"LIST":    b.list,
		"LOAD":    interp.NoTape,
		"NEW":     b.erase,
		"PEEK":    b.peek,
		"POKE":    b.poke,
		"RESTORE": interp.Always(b.restore),
		"RUN":     b.run,
		"SAVE":    interp.NoTape,
		"SPC(":    b.with(vm.Byte, b.spaces),
		"STOP":    b.stop,
		"WAIT":    b.wait,
	}
}

func (b *interpreter) print(text string) {
	for i := range len(text) {
		b.console.PrintByte(text[i])
	}
}

func (b *interpreter) printReturn() { b.console.PrintByte(console.Return) }

func (b *interpreter) Enter(l *basic.Line) error {
	if !l.Blank() || l.Number != basic.Direct {
		b.noteLineNumber(basic.Direct)
	}
	refused := b.host.Dialect().Refuses(l)
	switch {
	case refused && l.Fault.Kind == basic.TooLong:
		return vm.TooLong
	case refused:
		return vm.Syntax
	case l.Number != basic.Direct:
		return b.store(l)
	case !l.Blank():
		b.host.RunDirect(l)
	}
	return nil
}

func (b *interpreter) Report(fault vm.Fault, at compile.Site) string {
	message := "?" + messages[fault] + " ERROR"
	b.printError(message, at.LineNumber())
	return message
}

func (b *interpreter) printError(message string, line int) {
	b.noteLineNumber(line)
	b.printMessage(message, line)
	b.host.VM.Unwind()
}

func (b *interpreter) ReportBreak(line int) {
	b.noteLineNumber(line)
	b.printMessage("BREAK", line)
	b.host.SetArrival(interp.AfterError)
}

func (b *interpreter) printMessage(message string, line int) {
	b.print("\r" + message + "\a")
	if line != basic.Direct {
		b.print(b.beforeLine + strconv.Itoa(line))
	}
}
