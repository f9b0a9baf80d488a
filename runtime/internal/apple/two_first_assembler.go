package apple

import (
	"errors"
	"strings"

	"github.com/russet-basic/russet/runtime/internal/assembly"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// This file is the prompt of the first Apple II's mini-assembler.

const (
	assemblerPrompt = '!' | 0x80

	afterDollar   = 0xF53B
	assemblerBell = 0xF592
	assemblerLine = 0xF595
)

const (
	sourceStep    mos6502.Step = "NXTLINE"  // a line has been read
	addressStep   mos6502.Step = "SPACE"    // and the address at its start
	assembledStep mos6502.Step = "FINDOP"   // its instruction has been listed
	dollarStep    mos6502.Step = "FAKEMON2" // A is the character after a number, in a line for the monitor
)

func (m monitor) addAssembler(rom mos6502.ROM) {
	do := mos6502.Always
	rom.Add(mos6502.Entries{
		0xF666:        {Name: "MINIASM", Cycles: 3, Do: leadTo(assemblerBell), Doc: "Starts [the mini-assembler](monitor.md#the-mini-assembler), with its `!` prompt."},
		afterDollar:   {Name: "FAKEMON", Cycles: 100, Do: do(m.resumeDollarLine), Doc: "NXTITM2, for the mini-assembler."},
		assemblerBell: {Name: "RESETZ", Cycles: 6, Do: do(func(c *cpu) { sayThen(c, "\a", assemblerLine) }), Doc: "A bell, then NXTLINE."},
		assemblerLine: {Name: "NXTLINE", Cycles: 11, Do: do(m.askForSource), Doc: "The mini-assembler's prompt."},
	})
	rom.Steps[sourceStep] = plain(m.readSource)
	rom.Steps[addressStep] = plain(m.assembleAtAddress)
	rom.Steps[assembledStep] = plain(func(c *cpu) {
		m.passInstruction(c)
		c.Jump(assemblerLine)
	})
	rom.Steps[dollarStep] = plain(func(c *cpu) { m.obey(c, afterDollar, assemblerBell, assemblerLine) })
}

func (m monitor) resumeDollarLine(c *cpu) {
	c.Y = m.ram[linePlace]
	readItem(c, dollarStep)
}

func (m monitor) askForSource(c *cpu) {
	m.ram[Prompt] = assemblerPrompt
	c.Call(getLnZ, then(sourceStep))
}

// readSource goes by a line's first character: a space is for the next address, and `$` for the monitor.
func (m monitor) readSource(c *cpu) {
	m.clearMode(c)
	switch m.ram[LineBuffer] &^ 0x80 {
	case ' ':
		m.assemble(c)
	case '$':
		c.Y++
		readItem(c, dollarStep)
	default:
		readItem(c, addressStep)
	}
}

func (m monitor) assembleAtAddress(c *cpu) {
	if c.A != commandCode(':'|0x80) || c.X == 0 {
		pointAt(c, int(c.Y))
		return
	}
	m.takeAddress(c)
	m.assemble(c)
}

// assemble stores the instruction at 512 + Y, and lists it over the line that was typed.
func (m monitor) assemble(c *cpu) {
	const searchCycles = 20_000
	address := m.word(counter)
	code, err := assembly.Assemble(m.typedText(fullLine), int(c.Y), address)
	if mistake, ok := errors.AsType[assembly.Mistake](err); ok {
		pointAt(c, int(mistake))
		return
	}
	for i, b := range code {
		c.Write(address+uint16(i), b)
	}
	c.Cycles += searchCycles
	m.Up()
	m.Up()
	c.Call(instDsp, then(assembledStep))
}

// pointAt marks a place in the line above, where the prompt has moved everything a column on.
func pointAt(c *cpu, place int) { sayThen(c, strings.Repeat(" ", place)+"^", assemblerBell) }
