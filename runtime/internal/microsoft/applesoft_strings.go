package microsoft

import (
	"bytes"
	"strings"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// These routines work on memory alone, as machine code itself would. BASIC reads the result when it goes on.

// What they keep in page zero.
const (
	firstEnder      = 13 // CHARAC: this or the next byte ends a literal
	nextTemporary   = 82 // TEMPPT: into the stack of descriptors for strings that no variable holds
	lastTemporary   = 83 // LASTPT
	temporaries     = 85 // that stack
	temporariesEnd  = temporaries + 3*descriptorSize
	textFound       = 94  // INDEX: to the characters of a string that has been freed
	newSpace        = 113 // FRESPC: to where characters are moved
	oldString       = 140 // DSCPTR: to a descriptor
	newDescriptor   = applesoftFAC
	valueDescriptor = 160 // to the descriptor of a value that is a string
	literalStart    = 171 // STRNG1
	literalEnd      = 173 // STRNG2
)

const (
	getLine              = 0xFD6A
	inlinStep, inchrStep = mos6502.Step("INLIN"), mos6502.Step("INCHR")
)

func (a *applesoft) addStrings(rom mos6502.ROM) {
	do := mos6502.Always
	freeValue := do(func(c *cpu) { a.freeString(c, a.host.Word(valueDescriptor)) })
	rom.Add(mos6502.Entries{
		0xD52C: {Name: "INLIN", Cycles: 10, Do: do(func(c *cpu) { a.inputLine(c, 0x80) }), Doc: "Reads a line to 512 on, with no prompt, and then GDBUFS."},
		0xD52E: {Name: "INLIN2", Cycles: 8, Do: do(func(c *cpu) { a.inputLine(c, c.X) }), Doc: "INLIN, with the prompt in X."},
		0xD539: {Name: "GDBUFS", Cycles: 200, Do: do(a.endBuffer), Doc: "Puts a zero after the X characters from 512 on, and clears their top bits."},
		0xD553: {Name: "INCHR", Cycles: 14, Do: do(func(c *cpu) { c.Call(apple.RdKey, mos6502.Continuation{Step: inchrStep}) }), Doc: "Waits for a key, and gives it in A without its top bit."},
		0xDA7B: {Name: "PERMST", Cycles: 200, Do: a.storeString, Doc: "Gives the string that is the value to the variable whose address is in 133 and 134."},
		0xDB3D: {Name: "STRPRT", Cycles: 100, Do: inTurn(freeValue, do(a.printFreed)), Doc: "Prints the string that is the value."},
		0xDE81: {Name: "STRTXT", Cycles: 350, Do: a.readLiteral, Doc: "Makes the value the literal at the text pointer, which is at its `\"` if C is set, and passes it."},
		0xE3D5: {Name: "STRINI", Cycles: 100, Do: a.startCopy, Doc: "Copies 160 and 161 to 140 and 141, then STRSPA."},
		0xE3DD: {Name: "STRSPA", Cycles: 90, Do: a.startString, Doc: "GETSPA, and puts a descriptor for that room in 157 to 159."},
		0xE3E7: {Name: "STRLIT", Cycles: 300, Do: a.makeQuoted, Doc: "Makes the value the text at 256Y + A, up to a zero or `\"`."},
		0xE3ED: {Name: "STRLT2", Cycles: 290, Do: a.makeLiteral, Doc: "STRLIT, up to a zero or the character in 13 or 14."},
		0xE42A: {Name: "PUTNEW", Cycles: 60, Do: func(*cpu) error { return a.pushTemporary() }, Doc: "Makes the value the string whose descriptor is in 157 to 159."},
		0xE452: {Name: "GETSPA", Cycles: 70, Do: a.getSpace, Doc: "Takes room for A characters. Its address is 256Y + X, and is also in 111 and 112, and in 113 and 114."},
		0xE484: {Name: "GARBAG", Cycles: 2000, Do: do(func(*cpu) { a.collectForCode() }), Doc: "Packs the strings against HIMEM."},
		0xE5D4: {Name: "MOVINS", Cycles: 120, Do: do(func(c *cpu) { a.moveString(c, a.stringAt(a.host.Word(literalStart))) }), Doc: "MOVSTR, for the string whose descriptor 171 and 172 point to."},
		0xE5E2: {Name: "MOVSTR", Cycles: 100, Do: do(func(c *cpu) { a.moveString(c, spanOf(int(c.Y)<<8|int(c.X), c.A)) }), Doc: "Copies A characters from 256Y + X to the address in 113 and 114, and moves that past them."},
		0xE5E6: {Name: "MOVSTR1", Cycles: 94, Do: do(func(c *cpu) { a.moveString(c, spanOf(a.host.Word(textFound), c.A)) }), Doc: "MOVSTR, from the address in 94 and 95."},
		0xE5FD: {Name: "FRESTR", Cycles: 130, Do: inTurn(a.checkString, freeValue), Doc: "CHKSTR, then FREFAC."},
		0xE600: {Name: "FREFAC", Cycles: 110, Do: freeValue, Doc: "Gives the length of the string that is the value in A, and its address in 94 and 95 and as 256Y + X. If no variable holds it, its room is given back."},
		0xE604: {Name: "FRETMP", Cycles: 100, Do: do(func(c *cpu) { a.freeString(c, int(inAY(c))) }), Doc: "FREFAC, for the descriptor at 256Y + A."},
		0xE635: {Name: "FRETMS", Cycles: 25, Do: do(func(c *cpu) { c.Set(mos6502.Zero, a.popTemporary(int(inAY(c)))) }), Doc: "Drops the descriptor at 256Y + A and sets Z, if it is the last that PUTNEW has made."},
		0xE6DC: {Name: "GETSTR", Cycles: 145, Do: inTurn(a.checkString, freeValue, do(a.giveLength)), Doc: "FRESTR; the length is also in Y, and the value counts as a number."},
	})
	rom.Steps[inlinStep] = func(c *cpu, _ string) error {
		c.X = min(c.X, longestTyped)
		a.endBuffer(c)
		return nil
	}
	rom.Steps[inchrStep] = func(c *cpu, _ string) error {
		c.A = c.SetNZ(c.A & 0x7F)
		return nil
	}
}

func spanOf(address int, length byte) interp.Span {
	return interp.Span{From: address, To: address + int(length)}
}

// stringAt is the span of the string whose descriptor is at an address.
func (a *applesoft) stringAt(descriptor int) interp.Span {
	return characters(a.host.ReadSpan(spanOf(descriptor, descriptorSize)))
}

// takeSpace makes room for a string, if need be by collecting garbage.
func (a *applesoft) takeSpace(length int) (address int, err error) {
	a.host.Change(interp.Variables)
	if a.pointer(stringsStart)-length < a.pointer(arraysEnd) {
		a.collectForCode()
	}
	address, err = a.allocate(length)
	a.host.SetWord(newSpace, address)
	return address, err
}

// collectForCode is GARBAG. It keeps the strings on the stack of descriptors too.
func (a *applesoft) collectForCode() {
	held := map[int][]byte{}
	end := min(int(a.host.RAM[nextTemporary]), temporariesEnd)
	for at := temporaries; at < end; at += descriptorSize {
		if s := a.stringAt(at); s.From >= a.pointer(stringsStart) {
			held[at] = a.host.ReadSpan(s)
		}
	}
	a.host.CopyIn(interp.Variables)
	a.host.Change(interp.Variables)
	a.collectGarbage()
	for at := temporaries; at < end; at += descriptorSize {
		if text := held[at]; text != nil {
			address, _ := a.allocate(len(text)) // it had room before
			copy(a.bytesAt(address, len(text)), text)
			putDescriptor(a.host.RAM[at:], len(text), address)
		}
	}
}

func (a *applesoft) getSpace(c *cpu) error {
	address, err := a.takeSpace(int(c.A))
	c.SetNZ(c.A)
	c.X, c.Y = byte(address), byte(address>>8)
	return err
}

func (a *applesoft) startString(c *cpu) error {
	err := a.getSpace(c)
	putDescriptor(a.host.RAM[newDescriptor:], int(c.A), a.host.Word(newSpace))
	return err
}

func (a *applesoft) startCopy(c *cpu) error {
	a.host.SetWord(oldString, a.host.Word(valueDescriptor))
	return a.startString(c)
}

func (a *applesoft) moveString(c *cpu, from interp.Span) {
	to := a.host.Word(newSpace)
	text := a.host.ReadSpan(from)
	a.host.WriteBytes(to, text)
	a.host.SetWord(textFound, from.From)
	a.host.SetWord(newSpace, to+len(text))
	c.Y = 0
}

// pushTemporary is PUTNEW.
func (a *applesoft) pushTemporary() error {
	ram := a.host.RAM
	at := ram[nextTemporary]
	if at == temporariesEnd {
		return vm.TooComplex
	}
	copy(ram[at:][:descriptorSize], ram[newDescriptor:])
	a.host.SetWord(valueDescriptor, int(at))
	ram[valueIsText] = 0xFF
	ram[lastTemporary] = at
	ram[nextTemporary] = at + descriptorSize
	return nil
}

// popTemporary drops the descriptor at an address if it is the top of the stack, and reports whether it was.
func (a *applesoft) popTemporary(descriptor int) bool {
	ram := a.host.RAM
	if descriptor != int(ram[lastTemporary]) {
		return false
	}
	ram[nextTemporary] = ram[lastTemporary]
	ram[lastTemporary] -= descriptorSize
	return true
}

func (a *applesoft) dropTemporaries() {
	a.host.RAM[nextTemporary] = temporaries
	a.host.RAM[lastTemporary] = temporaries - descriptorSize
}

// freeString is FRETMP. The characters stay where they are until the next string is made.
func (a *applesoft) freeString(c *cpu, descriptor int) {
	a.host.CopyOut(interp.Variables) // now, since that makes strings
	s := a.stringAt(descriptor)
	if a.popTemporary(descriptor) && s.From == a.pointer(stringsStart) {
		a.host.Change(interp.Variables)
		a.setPointer(stringsStart, s.To)
	}
	a.host.SetWord(textFound, s.From)
	c.A = c.SetNZ(byte(s.To - s.From))
	c.X, c.Y = byte(s.From), byte(s.From>>8)
}

func (a *applesoft) giveLength(c *cpu) {
	a.host.RAM[valueIsText] = 0
	c.X, c.Y = 0, c.SetNZ(c.A)
}

func (a *applesoft) printFreed(c *cpu) {
	if text := a.host.ReadSpan(spanOf(a.host.Word(textFound), c.A)); len(text) > 0 {
		a.say(c, string(text))
	}
}

// giveString makes the string in a register the value. If it is a variable's, that is the one last named, and the value is its own descriptor.
func (a *applesoft) giveString(r vm.Reg, isVariable bool, named element) error {
	if isVariable {
		_, descriptor, exists := a.addressOf(named)
		if !exists {
			descriptor = emptyVariable
		}
		a.host.RAM[valueIsText] = 0xFF
		a.host.SetWord(valueDescriptor, descriptor)
		return nil
	}
	t := a.host.VM.Texts[r]
	if address, _ := t.Fixed(); isElsewhere(t) {
		putDescriptor(a.host.RAM[newDescriptor:], t.Len(), address)
		return a.pushTemporary()
	}
	return a.makeTemporary(bytes.Clone(a.host.VM.Bytes(t)))
}

// makeTemporary puts characters in the string space, and makes them the value.
func (a *applesoft) makeTemporary(text []byte) error {
	address, err := a.takeSpace(len(text))
	if err != nil {
		return err
	}
	a.host.WriteBytes(address, text)
	putDescriptor(a.host.RAM[newDescriptor:], len(text), address)
	return a.pushTemporary()
}

func (a *applesoft) makeQuoted(c *cpu) error {
	a.host.SetWord(firstEnder, '"'<<8|'"')
	return a.makeLiteral(c)
}

// makeLiteral is STRLT2. Text in page zero or in the input buffer will not last, so that is copied.
func (a *applesoft) makeLiteral(c *cpu) error {
	start := int(inAY(c))
	enders := string([]byte{0, a.host.RAM[firstEnder], a.host.RAM[firstEnder+1]})
	var text []byte
	last := c.Read(uint16(start))
	for len(text) < vm.MaxText && strings.IndexByte(enders, last) < 0 {
		text = append(text, last)
		last = c.Read(uint16(start + len(text)))
	}
	end := start + len(text)
	if last == '"' {
		end++
	}
	a.host.SetWord(literalStart, start)
	a.host.SetWord(literalEnd, end)
	if page := start >> 8; page == 0 || page == apple.LineBuffer>>8 {
		return a.makeTemporary(text)
	}
	putDescriptor(a.host.RAM[newDescriptor:], len(text), start)
	return a.pushTemporary()
}

// readLiteral is STRTXT.
func (a *applesoft) readLiteral(c *cpu) error {
	start := a.textPosition() + int(c.P&mos6502.Carry)
	c.A, c.Y = byte(start), byte(start>>8)
	err := a.makeQuoted(c)
	a.setTextPosition(a.host.Word(literalEnd))
	return err
}

// storeString is PERMST. No two variables share characters in the string space, so another variable's are copied.
func (a *applesoft) storeString(*cpu) error {
	a.host.Change(interp.Variables)
	descriptor := a.host.Word(valueDescriptor)
	s := a.stringAt(descriptor)
	if s.From >= a.pointer(stringsStart) && descriptor >= a.pointer(variablesStart) {
		text := a.host.ReadSpan(s)
		address, err := a.takeSpace(len(text))
		if err != nil {
			return err
		}
		a.host.WriteBytes(address, text)
		s = spanOf(address, byte(len(text)))
	}
	a.popTemporary(descriptor)
	stored := make([]byte, descriptorSize)
	putDescriptor(stored, s.To-s.From, s.From)
	a.host.WriteBytes(a.host.Word(variablePointer), stored)
	return nil
}

func (a *applesoft) inputLine(c *cpu, prompt byte) {
	a.host.RAM[apple.Prompt] = prompt
	c.Call(getLine, mos6502.Continuation{Step: inlinStep})
}

// endBuffer is GDBUFS. It gives the address before the buffer as 256Y + X.
func (a *applesoft) endBuffer(c *cpu) {
	buffer := a.host.RAM[apple.LineBuffer:]
	buffer[c.X] = 0
	for i := range c.X {
		buffer[i] &= 0x7F
	}
	c.A, c.X, c.Y = 0, 0xFF, c.SetNZ(1)
}
