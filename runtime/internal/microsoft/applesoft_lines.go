package microsoft

import (
	"bytes"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// lineRoutines are the entry points that find their way in the program, or start it afresh.
// Those that jump only move the text pointer, and the run goes on from there when the machine code is done.
func (a *applesoft) lineRoutines() mos6502.Entries {
	do := mos6502.Always
	toStart := do(func(*cpu) { a.setTextPosition(a.programStart() - 1) })
	clear := do(a.clearForCode)
	erase := inTurn(do(func(*cpu) { a.eraseForCode() }), toStart, clear)
	goOn := do(func(c *cpu) { c.Jump(afterStatement) })
	statementLength := do(func(c *cpu) { c.Y = a.lengthTo(':') })
	lineLength := do(func(c *cpu) { c.Y = a.lengthTo(0) })
	skip := do(func(c *cpu) { a.setTextPosition(a.textPosition() + int(c.Y)) })
	return mos6502.Entries{
		0xD4F2: {Name: "LINKSET", Do: inTurn(clear, a.mendLinks), Doc: "Clears the variables, mends the lines' links, and ends the run."},
		0xD559: {Name: "PARSE", Cycles: 20000, Do: do(a.crunchBuffer), Doc: "Turns the keywords in the input buffer into bytes, from the text pointer on. The result starts at 512, and the text pointer is just before it."},
		0xD566: {Name: "RUN", Do: inTurn(toStart, clear, goOn), Doc: "Runs the program in memory."},
		0xD61A: {Name: "FNDLIN", Cycles: 500, Do: do(func(c *cpu) { a.findForCode(c, a.programStart()) }), Doc: "Points 155 and 156 at the line whose number is in 80 and 81, and sets C; or at the next higher line."},
		0xD61E: {Name: "FNDLIN2", Cycles: 500, Do: do(func(c *cpu) { a.findForCode(c, int(c.X)<<8|int(c.A)) }), Doc: "FNDLIN, from the line at 256X + A."},
		0xD649: {Name: "NEW", Cycles: 200, Do: ifAtEnd(erase), Doc: "SCRTCH, if Z is set."},
		0xD64B: {Name: "SCRTCH", Cycles: 200, Do: erase, Doc: "Erases the program, then SETPTRS."},
		0xD665: {Name: "SETPTRS", Cycles: 130, Do: inTurn(toStart, clear), Doc: "STXTPT, then CLEARC."},
		0xD66A: {Name: "CLEAR", Cycles: 100, Do: ifAtEnd(clear), Doc: "CLEARC, if Z is set."},
		0xD66C: {Name: "CLEARC", Cycles: 100, Do: clear, Doc: "Clears the variables, then STKINI."},
		0xD683: {Name: "STKINI", Cycles: 50, Do: do(a.resetStack), Doc: "Drops all loops and subroutines, and returns to its caller."},
		0xD697: {Name: "STXTPT", Cycles: 24, Do: toStart, Doc: "Puts the text pointer just before the program."},
		0xD7D2: {Name: "NEWSTT", Do: goOn, Doc: "Goes on with the statement after the text pointer. Five bytes that are pushed as GOSUB pushes them count as a GOSUB."},
		0xD823: {Name: "NEWSTT2", Do: a.leaveForStatement, Doc: "NEWSTT."},
		0xD849: {Name: "RESTORE", Cycles: 26, Do: do(func(*cpu) { a.restoreForCode() }), Doc: "As the statement."},
		0xD93E: {Name: "GOTO", Cycles: 900, Do: inTurn(a.readLineNumber, a.goToLine), Doc: "LINGET, then GOTO2."},
		0xD941: {Name: "GOTO2", Cycles: 600, Do: a.goToLine, Doc: "Puts the text pointer just before the line whose number is in 80 and 81."},
		0xD955: {Name: "GOTO3", Cycles: 550, Do: func(c *cpu) error { return a.goToLineFrom(a.programStart()) }, Doc: "GOTO2, searching from the program's start in any case."},
		0xD995: {Name: "DATA", Cycles: 60, Do: inTurn(statementLength, skip), Doc: "Moves the text pointer to the end of the statement."},
		0xD998: {Name: "ADDON", Cycles: 20, Do: skip, Doc: "Moves the text pointer on by Y."},
		0xD9A3: {Name: "DATAN", Cycles: 40, Do: statementLength, Doc: "Gives in Y how far the end of the statement is."},
		0xD9A6: {Name: "REMN", Cycles: 40, Do: lineLength, Doc: "Gives in Y how far the end of the line is."},
		0xD9C6: {Name: "POPRTS", Cycles: 14, Do: do((*cpu).Return), Doc: "Returns to the caller's caller, which from the monitor's G is BASIC."},
		0xD9DC: {Name: "REM", Cycles: 60, Do: inTurn(lineLength, skip), Doc: "Moves the text pointer to the end of the line."},
		0xF26D: {Name: "TRACE", Cycles: 12, Do: do(func(*cpu) { a.host.SetTracing(true) }), Doc: "As the statement."},
		0xF26F: {Name: "NOTRACE", Cycles: 12, Do: do(func(*cpu) { a.host.SetTracing(false) }), Doc: "As the statement."},
	}
}

// ifAtEnd makes the routine of a statement that does nothing unless CHRGET has found its end.
func ifAtEnd(do mos6502.Routine) mos6502.Routine {
	return func(c *cpu) error {
		if c.P&mos6502.Zero == 0 {
			return nil
		}
		return do(c)
	}
}

func (a *applesoft) programStart() int { return a.pointer(textStart) }

// lengthTo is how far it is from the text pointer to the line's end, or to a separator that is not in quotes.
func (a *applesoft) lengthTo(separator byte) byte {
	return byte(lengthTo(a.RestOfLine(a.textPosition()), separator))
}

func lengthTo(text []byte, separator byte) int {
	quoted := false
	for i, c := range text {
		if c == separator && !quoted {
			return i
		}
		quoted = quoted != (c == '"')
	}
	return len(text)
}

func (a *applesoft) findForCode(c *cpu, start int) {
	address, found := a.findLine(start, a.host.Word(lastAddress))
	a.host.SetWord(entryPointer, address)
	c.Set(mos6502.Carry, found)
}

// goToLine is GOTO2. It searches from the next line if the number's high byte is above the current line's.
func (a *applesoft) goToLine(*cpu) error {
	position := a.textPosition()
	if a.host.Word(lastAddress)>>8 > a.pointer(currentLine)>>8 {
		return a.goToLineFrom(position + len(a.RestOfLine(position)) + 1)
	}
	return a.goToLineFrom(a.programStart())
}

func (a *applesoft) goToLineFrom(start int) error {
	address, found := a.findLine(start, a.host.Word(lastAddress))
	if !found {
		return vm.NoLine
	}
	a.host.SetWord(entryPointer, address)
	a.setTextPosition(address - 1)
	return nil
}

// resetStack is STKINI. It keeps the address that it is to return to.
func (a *applesoft) resetStack(c *cpu) {
	c.Return()
	c.S = emptyStack
	c.Jump(c.PC)
	c.A = c.SetNZ(0)
	a.host.VM.Unwind()
	a.host.SetResumePoint(0)
	a.dropTemporaries()
}

func (a *applesoft) clearForCode(c *cpu) {
	a.host.CopyIn(interp.Text | interp.Variables | dataArea)
	a.clearVariables()
	a.resetStack(c)
}

func (a *applesoft) restoreForCode() {
	a.host.CopyIn(dataArea)
	a.restore()
}

// eraseForCode is the start of SCRTCH.
func (a *applesoft) eraseForCode() {
	a.host.Change(interp.Text | interp.Variables)
	start := a.programStart()
	clear(a.bytesAt(start, 2))
	a.host.RAM[runLock] = 0
	a.setPointer(variablesStart, start+3)
	a.host.SetWord(programEnd, start+3)
}

// mendLinks is the rest of LINKSET.
func (a *applesoft) mendLinks(*cpu) error {
	a.host.Change(interp.Text)
	for at := a.programStart(); ; at = a.host.Word(at) {
		_, stored, ok := a.LineAt(at)
		if !ok {
			return interp.Ended
		}
		a.host.SetWord(at, at+lineHeader+len(stored)+1)
	}
}

// crunchBuffer is PARSE. Y is then the size of the result as a stored line.
func (a *applesoft) crunchBuffer(c *cpu) {
	text := bytes.Clone(a.RestOfLine(apple.LineBuffer + a.textPosition()&0xFF))
	length := a.putInBuffer(&basic.Line{Text: string(text)})
	a.setTextPosition(apple.LineBuffer - 1)
	c.Y = byte(length + lineHeader + 1)
}
