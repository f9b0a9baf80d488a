package apple

import (
	"github.com/russet-basic/russet/runtime/internal/assembly"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// This file is the monitor's disassembler. Debuggers and assemblers call its parts, and read these variables.
const (
	mnemonicLetters = 44 // LMNEM and RMNEM, which printing empties
	operandFormat   = 46 // FORMAT
	operandSize     = 47 // LENGTH
)

const (
	insDS1  = 0xF882
	instDsp = 0xF8D0
	list    = 0xFE5E
	list2   = 0xFE63

	listedLines = 20
)

const (
	decodeStep mos6502.Step = "INSDS2" // an instruction's address has been printed
	listStep   mos6502.Step = "PRNTOP" // and the instruction decoded
	listedStep mos6502.Step = "LIST2"  // and printed; the count of lines is on the stack
)

func (m monitor) listEntries() mos6502.Entries {
	do := mos6502.Always
	return mos6502.Entries{
		insDS1:  {Name: "INSDS1", Cycles: 220, Do: do(m.labelInstruction), Doc: "Prints the address in 58 as L does, then INSDS2 for the opcode there."},
		0xF88C:  {Name: "INSDS1A", Cycles: 126, Do: do(m.decodeAtCounter), Doc: "INSDS2 for the opcode at the address in 58. X must be 0."},
		0xF88E:  {Name: "INSDS2", Cycles: 120, Do: do(m.decode), Doc: "For the opcode in A, gives its operand's format in 46 and size in 47, and its mnemonic's number in A: 16 for none."},
		instDsp: {Name: "INSTDSP", Cycles: 730, Do: do(func(c *cpu) { c.Call(insDS1, then(listStep)) }), Doc: "Lists the instruction at the address in 58."},
		0xF953:  {Name: "PCADJ", Cycles: 25, Do: do(m.pastInstruction), Doc: "Gives the address after that instruction as 256Y + A."},
		0xF954:  {Name: "PCADJ2", Cycles: 23, Do: do(func(c *cpu) { m.offsetCounter(c, m.ram[operandSize]) }), Doc: "PCADJ3, for the byte in 47."},
		0xF956:  {Name: "PCADJ3", Cycles: 20, Do: do(func(c *cpu) { m.offsetCounter(c, c.A) }), Doc: "Gives the address in 58, plus C and the signed A, as 256Y + A."},
		list:    {Name: "LIST", Cycles: 20, Do: do(m.list), Doc: "A1PC, then lists 20 instructions."},
		0xFE61:  {Name: "LIST1", Cycles: 2, Do: do(listPage), Doc: "Lists 20 instructions from the address in 58, and moves that on."},
		list2:   {Name: "LIST2", Cycles: 50, Do: do(listNext), Doc: "Likewise, A instructions."},
		0xFE75:  {Name: "A1PC", Cycles: 25, Do: do(m.takeAddress), Doc: "Copies the address in 60 to 58, if X is 1 and not 0."},
		0xFE78:  {Name: "A1PCLP", Cycles: 25, Do: do(func(c *cpu) { c.A = m.copyNumber(c, a1, counter) }), Doc: "Copies the address in 60 to 58. X must be 1."},
	}
}

func (m monitor) listSteps() mos6502.Steps {
	return mos6502.Steps{
		decodeStep: plain(func(c *cpu) {
			c.X = 0
			m.decodeAtCounter(c)
		}),
		listStep:   plain(m.printInstruction),
		listedStep: plain(m.countLine),
	}
}

func (m monitor) labelInstruction(c *cpu) {
	sayThenStep(c, addressLabel(c, m.word(counter))+"   ", decodeStep)
}

func (m monitor) decodeAtCounter(c *cpu) {
	c.A = c.Read(c.Pointer(uint16(counter + c.X)))
	m.decode(c)
}

// decode is INSDS2.
func (m monitor) decode(c *cpu) {
	mode := assembly.ModeOf(c.A)
	m.ram[operandFormat] = formatOf(mode)
	m.ram[operandSize] = byte(mode.Size())
	c.X = c.A & 0x8F
	if assembly.Mnemonic(c.A) == assembly.Unknown {
		c.X = 0x80
	}
	c.A = mnemonicNumber(c.A)
	c.Y = c.SetNZ(0)
}

// formatOf has a bit for each piece of an operand's notation, above two for its size.
func formatOf(mode assembly.Mode) byte {
	const dollar, open, hash, commaX, shut, commaY = 0x80, 0x40, 0x20, 0x10, 0x08, 0x04
	pieces := [...]byte{
		assembly.Immediate: hash,
		assembly.ZeroPage:  dollar, assembly.ZeroPageX: dollar | commaX, assembly.ZeroPageY: dollar | commaY,
		assembly.Absolute: dollar, assembly.AbsoluteX: dollar | commaX, assembly.AbsoluteY: dollar | commaY,
		assembly.Indirect: open | shut, assembly.IndirectX: open | commaX | shut, assembly.IndirectY: open | shut | commaY,
		assembly.Relative: dollar | commaX | shut | commaY, // which no other mode could be
	}
	return pieces[mode] | byte(mode.Size())
}

// mnemonicNumber is the same for all the modes of an instruction. It is made of the bits that they share.
func mnemonicNumber(opcode byte) byte {
	row := opcode >> 5
	switch {
	case assembly.Mnemonic(opcode) == assembly.Unknown:
		return 0x10
	case opcode&0x07 == 0:
		return opcode >> 3
	case opcode&0x03 == 0:
		return 0x20 | row
	case opcode&0x8F == 0x8A:
		return 0x28 | opcode>>4&7
	case opcode&0x03 == 2:
		return 0x30 | row
	}
	return 0x38 | row
}

// instruction is the bytes of the one that the monitor has got to.
func (m monitor) instruction(c *cpu) []byte {
	code := []byte{c.Read(m.word(counter))}
	for i := range assembly.ModeOf(code[0]).Size() {
		code = append(code, c.Read(m.word(counter)+1+uint16(i)))
	}
	return code
}

func (m monitor) printInstruction(c *cpu) {
	code := m.instruction(c)
	c.Y = 0xFF
	m.setWord(mnemonicLetters, 0)
	printThen(c, assembly.List(m.word(counter), code), blanksStep)
}

// pastInstruction is PCADJ.
func (m monitor) pastInstruction(c *cpu) {
	c.Set(mos6502.Carry, true)
	m.offsetCounter(c, m.ram[operandSize])
}

func (m monitor) offsetCounter(c *cpu, offset byte) {
	carry := uint16(c.P & mos6502.Carry)
	address := m.word(counter) + uint16(int8(offset)) + carry
	c.A = c.SetNZ(byte(address))
	c.X = offset
	c.Y = byte(address >> 8)
	c.Set(mos6502.Carry, uint16(m.ram[counter])+uint16(offset)+carry > 0xFF)
	if c.P&mos6502.Carry != 0 {
		c.SetNZ(c.Y)
	}
}

// passInstruction moves the monitor on from the instruction that it has listed.
func (m monitor) passInstruction(c *cpu) {
	m.pastInstruction(c)
	m.setWord(counter, join(c.Y, c.A))
}

// takeAddress is A1PC, with which a command takes the number before it, if there was one.
func (m monitor) takeAddress(c *cpu) {
	c.A = c.SetNZ(c.X)
	if c.X != 0 {
		c.A = m.copyNumber(c, a1, counter)
	}
}

func (m monitor) list(c *cpu) {
	m.takeAddress(c)
	listPage(c)
}

func listPage(c *cpu) {
	c.A = listedLines
	c.Jump(list2)
}

func listNext(c *cpu) {
	c.Push(c.A)
	c.Call(instDsp, then(listedStep))
}

func (m monitor) countLine(c *cpu) {
	m.passInstruction(c)
	c.A = c.SetNZ(c.Pull() - 1)
	c.Set(mos6502.Carry, true)
	if c.A != 0 {
		c.Jump(list2)
	}
}
