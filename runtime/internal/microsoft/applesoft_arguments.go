package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Machine code takes arguments, as in CALL 768,X or & X, by reading the program's text at the text pointer.
// An expression or a variable there is compiled as a fragment, as if it followed PRINT or READ.

const (
	valueIsWhole  = 18     // INTFLG
	wantedArray   = 20     // SUBFLG: 64 makes PTRGET look for an array's entry
	entryPointer  = 155    // LOWTR: to the line or the variable that has been found
	emptyVariable = 0xE09A // zeros, which stand for any variable that has not been created
)

// argumentRoutines are the entry points that do so.
func (a *applesoft) argumentRoutines(fac accumulator) mos6502.Entries {
	do := mos6502.Always
	next := do(func(c *cpu) { a.readNext(&c.Registers) })
	current := do(func(c *cpu) { a.readCharacter(&c.Registers) })
	value := func(c *cpu) error { return a.readValue(c, fac) }
	number := inTurn(value, a.checkNumber)
	comma := a.expect(',')
	aByte := inTurn(number, func(c *cpu) error { return a.toByte(c, fac) }, current)
	address := inTurn(number, func(c *cpu) error { return a.toAddress(c, fac) })
	return mos6502.Entries{
		0x00B1: {Name: "CHRGET", Cycles: 32, Do: next, Doc: "Advances the text pointer, then CHRGOT."},
		0x00B7: {Name: "CHRGOT", Cycles: 24, Do: current, Doc: "Gives the next character in A, with Z set at a statement's end and C clear for a digit."},
		0xDA0C: {Name: "LINGET", Cycles: 300, Do: a.readLineNumber, Doc: "Takes a line's number into 80 and 81."},
		0xDD67: {Name: "FRMNUM", Cycles: 700, Do: number, Doc: "FRMEVL, then CHKNUM."},
		0xDD6A: {Name: "CHKNUM", Cycles: 16, Do: a.checkNumber, Doc: "Fails unless the last value was a number."},
		0xDD6C: {Name: "CHKSTR", Cycles: 16, Do: a.checkString, Doc: "Fails unless it was a string."},
		0xDD6D: {Name: "CHKVAL", Cycles: 14, Do: a.checkType, Doc: "CHKSTR if C is set, or else CHKNUM."},
		0xDD7B: {Name: "FRMEVL", Cycles: 700, Do: value, Doc: "Works out the expression at the text pointer. A number goes to FAC. For a string, 17 is 255, and 160 and 161 point to its descriptor."},
		0xDEB2: {Name: "PARCHK", Cycles: 850, Do: inTurn(a.expect('('), value, a.expect(')')), Doc: "FRMEVL, between brackets."},
		0xDEB8: {Name: "CHKCLS", Cycles: 77, Do: a.expect(')'), Doc: "Passes `)`, or fails."},
		0xDEBB: {Name: "CHKOPN", Cycles: 77, Do: a.expect('('), Doc: "Passes `(`, or fails."},
		0xDEBE: {Name: "CHKCOM", Cycles: 77, Do: comma, Doc: "Passes a comma, or fails."},
		0xDEC0: {Name: "SYNCHR", Cycles: 77, Do: func(c *cpu) error { return a.expect(c.A)(c) }, Doc: "Passes the character in A, or fails."},
		0xDFE3: {Name: "PTRGET", Cycles: 400, Do: a.readVariable, Doc: "Finds or creates the variable at the text pointer. Its value is at 256Y + A, which is also in 131 and 132; 17 and 18 are above 127 for a string and an integer."},
		0xE07D: {Name: "ISLETC", Cycles: 16, Do: do(func(c *cpu) { c.Set(mos6502.Carry, isLetter(c.SetNZ(c.A))) }), Doc: "Sets C if A is a letter."},
		0xE102: {Name: "MAKINT", Cycles: 1000, Do: inTurn(next, number, fac.toIndex), Doc: "CHRGET, FRMNUM, and then a whole number from 0 to 32767 in 160 (high) and 161."},
		0xE105: {Name: "INTIDX", Cycles: 970, Do: inTurn(number, fac.toIndex), Doc: "MAKINT without the CHRGET."},
		0xE6F5: {Name: "GTBYTC", Cycles: 1000, Do: inTurn(next, aByte), Doc: "CHRGET, then GETBYT."},
		0xE6F8: {Name: "GETBYT", Cycles: 1000, Do: aByte, Doc: "Works out an expression, and gives it as a byte in X."},
		0xE6FB: {Name: "CONINT", Cycles: 300, Do: inTurn(func(c *cpu) error { return a.toByte(c, fac) }, current), Doc: "Gives FAC as a byte in X."},
		0xE746: {Name: "GETNUM", Cycles: 2000, Do: inTurn(address, comma, aByte), Doc: "Takes an address into 80 and 81, a comma, and a byte into X."},
		0xE74C: {Name: "COMBYTE", Cycles: 1000, Do: inTurn(comma, aByte), Doc: "CHKCOM, then GETBYT."},
		0xE752: {Name: "GETADR", Cycles: 250, Do: func(c *cpu) error { return a.toAddress(c, fac) }, Doc: "Gives FAC as an address in 80 and 81."},
		0xF1EC: {Name: "PLOTFNS", Cycles: 2100, Do: a.readBlock(aByte), Doc: "Takes two numbers below 48: the first into 240, and the second into X, 44 and 45."},
		0xF6B9: {Name: "HFNS", Cycles: 2100, Do: a.readPoint(address, aByte), Doc: "Takes a point: its column into X (low) and Y, and its row into A."},
		0xF7D9: {Name: "GETARYPT", Cycles: 400, Do: a.readArray, Doc: "Finds the array that is named at the text pointer. 155 and 156 point to its entry."},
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

// readNext is CHRGET.
func (a *applesoft) readNext(c *mos6502.Registers) {
	a.setTextPosition(a.textPosition() + 1)
	a.readCharacter(c)
}

// readCharacter is CHRGOT: the next character that is not a space. Zero says that it ends a statement, and no Carry that it is a digit.
func (a *applesoft) readCharacter(c *mos6502.Registers) {
	at := a.textPosition()
	for at < ramTop && a.host.RAM[at] == ' ' {
		at++
	}
	a.setTextPosition(at)
	c.A = a.host.RAM[at]
	c.Compare(c.A, ':')
	if c.A < ':' {
		c.Set(mos6502.Carry, c.SetNZ(c.A) < '0')
	}
}

// expect makes a routine that passes one character, or fails.
func (a *applesoft) expect(char byte) mos6502.Routine {
	return func(c *cpu) error {
		if a.host.RAM[a.textPosition()] != char {
			return vm.Syntax
		}
		c.Y = 0
		a.readNext(&c.Registers)
		return nil
	}
}

func (a *applesoft) readLineNumber(c *cpu) error {
	number := 0
	for a.readCharacter(&c.Registers); isDigit(c.A); a.readNext(&c.Registers) {
		number = 10*number + int(c.A-'0')
		if number > a.host.Dialect().LastLine {
			return vm.Syntax
		}
	}
	a.host.SetWord(lastAddress, number)
	c.X = 0
	return nil
}

// afterKeyword is the text at the text pointer, as if a keyword came before it.
func (a *applesoft) afterKeyword(word string, use compile.Use) compile.Source {
	start := a.textPosition()
	return compile.Source{
		Use:     use,
		Number:  a.currentLine(),
		Address: start - 1 - lineHeader,
		Stored:  string(append([]byte{a.codes[word]}, a.RestOfLine(start)...)),
	}
}

// firstOperand is the expression that a line's PRINT starts with, or the variable that its READ does. It is nil if there is none.
func firstOperand(l *basic.Line) basic.Node {
	switch s := l.Statements[0].Body.(type) {
	case *basic.Print:
		if len(s.Items) > 0 && s.Items[0].Value != nil {
			return s.Items[0].Value
		}
	case *basic.Read:
		return s.Places[0]
	}
	return nil
}

// readOperand runs the code of that operand, and passes its text.
func (a *applesoft) readOperand(c *cpu, word string) (compile.Fragment, error) {
	source := a.afterKeyword(word, compile.OneValue)
	f, err := a.host.Fragment(source, func(l *basic.Line) error {
		if firstOperand(l) == nil {
			return vm.Syntax
		}
		return nil
	})
	if err == nil {
		err = a.host.RunEvaluation(f.Evaluation)
	}
	if err != nil {
		return f, err
	}
	a.noteLookedUp(a.namedBefore(f.End))
	a.setTextPosition(source.Address + lineHeader + a.host.Dialect().StoredOffset(f.Line, firstOperand(f.Line).Next()))
	a.readCharacter(&c.Registers)
	return f, nil
}

// readValue is FRMEVL.
func (a *applesoft) readValue(c *cpu, fac accumulator) error {
	f, err := a.readOperand(c, "PRINT")
	if err != nil {
		return err
	}
	if f.Value.Text {
		return a.giveString(f.Value.Reg, isVariable(firstOperand(f.Line)), a.namedBefore(f.End))
	}
	a.host.RAM[valueIsText] = 0
	fac.set(a.host.VM.Reals[f.Value.Reg].Float())
	c.A = c.SetNZ(fac[0])
	return nil
}

// isVariable reports whether an expression is just a variable or an element.
func isVariable(n basic.Node) bool {
	switch n := n.(type) {
	case *basic.Variable:
		return true
	case *basic.Group:
		return isVariable(n.Value)
	}
	return false
}

func (a *applesoft) checkType(c *cpu) error {
	if isText := a.host.RAM[valueIsText] >= 0x80; isText != (c.P&mos6502.Carry != 0) {
		return vm.TypeMismatch
	}
	return nil
}

func (a *applesoft) checkNumber(c *cpu) error {
	c.Set(mos6502.Carry, false)
	return a.checkType(c)
}

func (a *applesoft) checkString(c *cpu) error {
	c.Set(mos6502.Carry, true)
	return a.checkType(c)
}

// readVariable is PTRGET.
func (a *applesoft) readVariable(c *cpu) error {
	if a.host.RAM[wantedArray] == 0x40 {
		return a.readArray(c)
	}
	if _, err := a.readOperand(c, "READ"); err != nil {
		return err
	}
	a.host.CopyOut(lastVariableArea)
	entry, value, _ := a.addressOf(a.lookedUp)
	a.noteFound(kindOf(a.host.Code.Variables[a.lookedUp.reg]), entry)
	c.A, c.Y = byte(value), byte(value>>8)
	return nil
}

// noteFound leaves a variable's type and entry where machine code looks for them.
func (a *applesoft) noteFound(kind valueKind, entry int) {
	a.host.RAM[valueIsText] = [...]byte{textKind: 0xFF, wholeKind: 0}[kind]
	a.host.RAM[valueIsWhole] = [...]byte{wholeKind: 0x80}[kind]
	a.host.SetWord(entryPointer, entry)
}

// readArray is GETARYPT. A missing array is OUT OF DATA, which is what STORE and RECALL say.
func (a *applesoft) readArray(c *cpu) error {
	var name []byte
	for a.readCharacter(&c.Registers); isLetter(c.A) || isDigit(c.A) && name != nil; a.readNext(&c.Registers) {
		name = append(name, c.A)
	}
	if name == nil {
		return vm.Syntax
	}
	if c.A == '$' || c.A == '%' {
		name = append(name, c.A)
		a.readNext(&c.Registers)
	}
	array := a.host.Code.Variable(compile.ArrayPrefix + basic.Name(name))
	entry, _, exists := a.addressOf(element{reg: array.Reg})
	if !exists {
		return vm.NoData
	}
	a.host.CopyOut(lastVariableArea)
	stored := storedName(array)
	copy(a.host.RAM[lastName:], stored[:])
	a.noteFound(kindOf(array), entry)
	a.host.RAM[wantedArray] = 0
	return nil
}

func (a *applesoft) toByte(c *cpu, fac accumulator) error {
	n, err := fac.fix(vm.Byte)
	c.X = byte(n)
	return err
}

func (a *applesoft) toAddress(c *cpu, fac accumulator) error {
	n, err := fac.fix(vm.Address)
	a.host.SetWord(lastAddress, n)
	c.A, c.Y = byte(n>>8), byte(n)
	return err
}

func (f accumulator) toIndex(*cpu) error {
	_, err := f.fix(vm.Index)
	return err
}

// readPoint makes HFNS.
func (a *applesoft) readPoint(readAddress, readByte mos6502.Routine) mos6502.Routine {
	column := func(*cpu) error { return below(a.host.Word(lastAddress), apple.DotsAcross) }
	row := func(c *cpu) error {
		c.A = c.X
		c.X, c.Y = a.host.RAM[lastAddress], a.host.RAM[lastAddress+1]
		return below(int(c.A), apple.DotsDown)
	}
	return inTurn(readAddress, column, a.expect(','), readByte, row)
}

// readBlock makes PLOTFNS.
func (a *applesoft) readBlock(readByte mos6502.Routine) mos6502.Routine {
	const firstNumber, rightEnd, bottomEnd = 240, 44, 45
	keep := func(addresses ...int) mos6502.Routine {
		return func(c *cpu) error {
			for _, address := range addresses {
				a.host.RAM[address] = c.X
			}
			return below(int(c.X), apple.BlocksDown)
		}
	}
	return inTurn(readByte, keep(firstNumber), a.expect(','), readByte, keep(rightEnd, bottomEnd))
}

func below(n, limit int) error {
	if n >= limit {
		return vm.BadQuantity
	}
	return nil
}
