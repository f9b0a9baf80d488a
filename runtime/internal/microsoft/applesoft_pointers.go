package microsoft

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file is the pointers that Applesoft moves all the time: to the text that it is reading, and to the last variable.
// They are worked out from the instruction that is running, when a program looks.

const (
	statementPointer = 121 // OLDTEXT: to the byte before the statement
	lastName         = 129 // VARNAM
	lastVariable     = 131 // VARPNT: to its value
	textPointer      = 184 // TXTPTR
)

// pointerState is what Applesoft remembers of them.
type pointerState struct {
	expectedText int // where the text pointer is if the run is simply to go on

	// Machine code can look a variable up, and that then comes after any that its statement has named.
	lookedUp   element
	lookedUpAt int // the instruction that called the code
}

// An element is a variable, and the cell that holds it or one of its elements. Register 0 stands for none.
type element struct {
	reg  vm.Reg
	cell int
}

func (a *applesoft) watchPointers() {
	word := func(address int) interp.Span { return interp.Span{From: address, To: address + 2} }
	a.host.Watch(interp.TextPointer, a.pointerSpan(currentLine, currentLine), word(statementPointer), word(textPointer))
	a.host.Watch(lastVariableArea, word(lastName), word(lastVariable))
}

func (a *applesoft) CopyOut(wanted interp.Area) {
	a.interpreter.CopyOut(wanted)
	if wanted&interp.TextPointer != 0 {
		a.noteTextPointer()
	}
	if wanted&lastVariableArea != 0 {
		a.noteLastVariable()
	}
}

func (a *applesoft) CopyIn(written interp.Area) {
	a.interpreter.CopyIn(written)
	if written&interp.TextPointer == 0 || a.host.Word(textPointer) == a.expectedText {
		return
	}
	next, err := a.nextStatement(a.host.Word(textPointer), a.currentLine())
	if err != nil {
		a.host.FailDevice(err)
		return
	}
	a.host.MoveSoon(next)
}

func (a *applesoft) MoveInstructions(move func(pc int) int) {
	a.interpreter.MoveInstructions(move)
	a.onErr.handler = move(a.onErr.handler)
	a.onErr.failed = move(a.onErr.failed)
}

// currentLine is the line's number as memory has it, or basic.Direct.
func (a *applesoft) currentLine() int { return lineNumber(a.pointer(currentLine)) }

func lineNumber(stored int) int {
	if stored>>8 == directLine {
		return basic.Direct
	}
	return stored
}

// nextStatement is where the run goes on from an address in a line, which must be the end of a statement.
func (a *applesoft) nextStatement(address, line int) (interp.Place, error) {
	switch separator := a.bytesAt(address, 1)[0]; {
	case separator == ':':
		return interp.Place{Address: address + 1, Number: line}, nil
	case separator != 0:
		return interp.Place{}, vm.Syntax
	case address>>8 == apple.LineBuffer>>8: // nothing follows a direct line
		return interp.Place{Address: address, Number: basic.Direct}, nil
	}
	return interp.Place{Address: address + 1, AtLine: true}, nil
}

func (a *applesoft) noteTextPointer() {
	at := a.host.Code.Sites[a.instruction()]
	if a.host.Running() && at.Statement != nil {
		if at.Address == 0 && at.Line.Number != basic.Direct { // of a program that is too large for memory
			a.putInBuffer(at.Line)
		}
		offset := at.Statement.Next()
		if at.ReadTo != 0 {
			offset = int(at.ReadTo)
		}
		a.host.SetWord(textPointer, a.textAddress(at, offset))
		a.host.SetWord(statementPointer, a.statementAddress(at))
	}
	a.expectedText = a.host.Word(textPointer)
}

// statementAddress is that of the colon or the zero before a site's statement.
func (a *applesoft) statementAddress(at compile.Site) int {
	if at.Statement == at.Line.Statements[0] && at.Address != 0 {
		return int(at.Address) - 1
	}
	return a.textAddress(at, at.Statement.Offset()) - 1
}

// textAddress is where an offset in a site's line lies. A line that has no address is in the input buffer.
func (a *applesoft) textAddress(at compile.Site, offset int) int {
	if at.Address == 0 {
		return apple.LineBuffer + min(a.host.Dialect().StoredOffset(at.Line, offset), longestInBuffer)
	}
	return a.host.StoredAddress(at, offset)
}

// longestInBuffer leaves room for the zeros that end a line and a program.
const longestInBuffer = 253

// putInBuffer leaves a line's stored bytes in the input buffer, where the original ran a direct line.
func (a *applesoft) putInBuffer(l *basic.Line) (length int) {
	buffer := a.host.RAM[apple.LineBuffer:]
	length = copy(buffer[:longestInBuffer], a.host.Dialect().Keywords.Crunch(l))
	buffer[length] = 0
	buffer[length+2] = 0
	return length
}

// textPosition is the text pointer, for a routine.
func (a *applesoft) textPosition() int {
	a.host.CopyOut(interp.TextPointer)
	return a.host.Word(textPointer)
}

func (a *applesoft) setTextPosition(address int) {
	a.host.Change(interp.TextPointer)
	a.host.SetWord(textPointer, address)
}

// namedBefore is the variable or element that the original would have looked up last, by the time of the instruction at pc.
// It goes by the order of the text, and so does not see a jump.
func (a *applesoft) namedBefore(pc int) element {
	m := a.host.VM
	reg := a.host.Code.Sites[pc].Named
	if m.Table(reg) == nil {
		return element{reg, int(reg)}
	}
	for pc := pc; pc > 0; pc-- {
		if in := &m.Code[pc]; in.B == reg && slices.Contains([]vm.Op{vm.LoadF, vm.LoadText, vm.LocateF}, in.Op) {
			if cell, ok := m.ElementCell(in); ok {
				return element{reg, cell}
			}
			break
		}
	}
	return element{reg, m.Table(reg).Base}
}

// noteLookedUp makes an element the last that machine code has looked up, unless it is none.
func (a *applesoft) noteLookedUp(e element) {
	if e.reg != 0 {
		a.lookedUp = e
		a.lookedUpAt = a.instruction()
		a.host.CopyIn(lastVariableArea) // so that it is written afresh
	}
}

func (a *applesoft) noteLastVariable() {
	e := a.namedBefore(a.instruction())
	if a.lookedUpAt == a.instruction() && a.lookedUp.reg != 0 {
		e = a.lookedUp
	}
	if e.reg == 0 || int(e.reg) >= len(a.host.Code.Variables) {
		return
	}
	name := storedName(a.host.Code.Variables[e.reg])
	copy(a.host.RAM[lastName:], name[:])
	if _, value, exists := a.addressOf(e); exists {
		a.host.SetWord(lastVariable, value)
	}
}

// addressOf returns where an element's entry and its value lie.
func (a *applesoft) addressOf(e element) (entry, value int, exists bool) {
	a.host.CopyOut(interp.Variables)
	s := a.slotOf(e.reg)
	if s == nil {
		return 0, 0, false
	}
	index := 0
	if s.isArray {
		t := a.host.VM.Table(e.reg)
		reversed := slices.Clone(t.Sizes)
		slices.Reverse(reversed)
		index = cellOf(max(e.cell-t.Base, 0), reversed)
	}
	return s.entry, s.address(index), true
}
