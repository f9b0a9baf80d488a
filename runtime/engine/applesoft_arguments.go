package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Machine code takes arguments, as in CALL 768,X or & X, by reading the program's text at the text pointer.

const printCode = 0xBA // PRINT, as it is stored

// textRoutines are the entry points that read that text.
func (a *appleBasic) textRoutines(fac accumulator) mos6502.ROM {
	do := mos6502.Always
	next := do(func(c *cpu) { a.advance(1); a.readText(c) })
	number := func(*cpu) error { return a.readNumber(fac) }
	comma := a.expect(',')
	aByte := inTurn(number, func(c *cpu) error { return a.toByte(c, fac) }, do(a.readText))
	address := inTurn(number, func(c *cpu) error { return a.toAddress(c, fac) })
	return mos6502.ROM{
		0x00B1: {Name: "CHRGET", Cycles: 32, Do: next},
		0x00B7: {Name: "CHRGOT", Cycles: 24, Do: do(a.readText)},
		0xD995: {Name: "DATA", Cycles: 60, Do: do(a.skipStatement)},
		0xDD67: {Name: "FRMNUM", Cycles: 700, Do: number},
		0xDD7B: {Name: "FRMEVL", Cycles: 700, Do: number},
		0xDEB8: {Name: "CHKCLS", Cycles: 77, Do: a.expect(')')},
		0xDEBB: {Name: "CHKOPN", Cycles: 77, Do: a.expect('(')},
		0xDEBE: {Name: "CHKCOM", Cycles: 77, Do: comma},
		0xDEC0: {Name: "SYNCHR", Cycles: 77, Do: func(c *cpu) error { return a.expect(c.A)(c) }},
		0xE6F5: {Name: "GTBYTC", Cycles: 1000, Do: inTurn(next, aByte)},
		0xE6F8: {Name: "GETBYT", Cycles: 1000, Do: aByte},
		0xE746: {Name: "GETNUM", Cycles: 2000, Do: inTurn(address, comma, aByte)},
		0xE74C: {Name: "COMBYTE", Cycles: 1000, Do: inTurn(comma, aByte)},
	}
}

func inTurn(steps ...mos6502.Routine) mos6502.Routine {
	return func(c *cpu) (err error) {
		for i := 0; i < len(steps) && err == nil; i++ {
			err = steps[i](c)
		}
		return err
	}
}

// callWithText is a CALL that has more after its address.
func (a *appleBasic) callWithText(in *vm.Instr) error {
	address, err := a.whole(in.A, vm.Address)
	if err != nil {
		return err
	}
	return a.runCode(func() *codeCall {
		a.pointAt(a.integer(in.B))
		return a.startCall(address)
	}, a.leaveText)
}

func (a *appleBasic) ampersand(in *vm.Instr) error {
	return a.runCode(func() *codeCall {
		a.pointAt(a.integer(in.A))
		c := a.enterCode(cpu{PC: ampersandVector, X: 2, Y: 94}, 0, afterStatement)
		a.readText(&c.cpu)
		return c
	}, a.leaveText)
}

// leaveText ends a call whose code should have read to the end of the statement.
func (a *appleBasic) leaveText(c *cpu) error {
	if next := a.ram[a.word(textPointer)]; next != 0 && next != ':' {
		return vm.Syntax
	}
	return a.leaveCode(c)
}

// pointAt puts the text pointer at an offset in the current line. A line that
// is not stored in memory, such as a direct one, is put in the input buffer.
func (a *appleBasic) pointAt(offset int) {
	l := a.here().Line
	before := a.storedBefore(l, offset)
	for at := a.pointer(textStart); at < ramTop && a.word(at) > at; at = a.word(at) {
		if a.word(at+2) == l.Number {
			a.setWord(textPointer, at+lineHeader+before)
			return
		}
	}
	buffer := a.ram[apple.LineBuffer:][:256]
	buffer[copy(buffer[:255], a.Dialect().Keywords.Crunch(l))] = 0
	a.setWord(textPointer, apple.LineBuffer+min(before, 255))
}

func (a *appleBasic) advance(n int) { a.setWord(textPointer, a.word(textPointer)+n) }

// readText is CHRGOT: the next character that is not a space. Zero says that it ends a statement, and no Carry that it is a digit.
func (a *appleBasic) readText(c *cpu) {
	at := uint16(a.word(textPointer))
	for a.ram[at] == ' ' {
		at++
	}
	a.setWord(textPointer, int(at))
	c.A = a.ram[at]
	if c.Compare(c.A, ':'); c.A < ':' {
		c.Set(mos6502.Carry, c.Test(c.A) < '0')
	}
}

func (a *appleBasic) skipStatement(*cpu) {
	at := uint16(a.word(textPointer))
	for quoted := false; a.ram[at] != 0 && (quoted || a.ram[at] != ':'); at++ {
		quoted = quoted != (a.ram[at] == '"')
	}
	a.setWord(textPointer, int(at))
}

// expect makes a routine that passes one character, or fails.
func (a *appleBasic) expect(char byte) mos6502.Routine {
	return func(c *cpu) error {
		if a.ram[a.word(textPointer)] != char {
			return vm.Syntax
		}
		c.Y = 0
		a.advance(1)
		a.readText(c)
		return nil
	}
}

// readNumber works out the expression at the text pointer, and passes it. It is compiled as if it followed PRINT.
func (a *appleBasic) readNumber(fac accumulator) error {
	keywords, start := a.Dialect().Keywords, a.word(textPointer)
	text := keywords.Spell(printCode)
	for at := start; at < min(start+vm.MaxText, ramTop) && a.ram[at] != 0; at++ {
		text += keywords.Spell(a.ram[at])
	}
	l := a.Dialect().Parse(text)
	if len(l.Statements) == 0 {
		return vm.TooComplex
	}
	print, ok := l.Statements[0].Body.(*basic.Print)
	if !ok || len(print.Items) == 0 || print.Items[0].Value == nil {
		return vm.Syntax
	}
	value, err := a.evaluate(l)
	switch {
	case err != nil:
		return err
	case value.Text:
		return vm.TypeMismatch
	}
	fac.set(a.vm.Reals[value.Reg])
	a.setWord(textPointer, start+a.storedBefore(l, print.Items[0].Value.Next())-1)
	return nil
}
