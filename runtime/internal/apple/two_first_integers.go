package apple

import (
	"math/bits"

	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/sweet16"
)

// This file is the first Apple II's 16-bit arithmetic: MUL and DIV, and the way into SWEET16.

// The variables of MUL and DIV.
const (
	negatives = 47 // SIGN: how many of the operands were
	lowWord   = 80 // AC
	highWord  = 82 // XTND
	auxiliary = 84 // AUX: the multiplier or the divisor
)

const (
	sweet16Next  = 0xF692
	sweet16Break = 0xF706 // BK's own BRK
)

func (m monitor) integerEntries() mos6502.Entries {
	do := mos6502.Always
	return mos6502.Entries{
		0xF689:      {Name: "SWEET16", Cycles: 66, Do: do(saveAndInterpret), Doc: "Saves the registers, and runs the [SWEET16](monitor.md#sweet16) code that follows the JSR."},
		0xF68C:      {Name: "SW16A", Cycles: 14, Do: do(interpretFromCaller), Doc: "SWEET16, without saving the registers that RTN will load."},
		sweet16Next: {Name: "SW16B", Do: m.interpret, Doc: "Runs the SWEET16 code after the address in 30."},
		0xFB60:      {Name: "MULPM", Cycles: 55, Do: m.signed(m.multiply), Doc: "MD1, then MUL."},
		0xFB63:      {Name: "MUL", Do: do(m.multiply), Doc: "Sets 80 to 83 to the number in 80 times the one in 84, plus the one in 82."},
		0xFB81:      {Name: "DIVPM", Cycles: 55, Do: m.signed(m.divide), Doc: "MD1, then DIV."},
		0xFB84:      {Name: "DIV", Do: do(m.divide), Doc: "Divides 80 to 83 by the number in 84. The quotient is in 80, and the remainder in 82."},
		0xFBA4:      {Name: "MD1", Cycles: 49, Do: do(m.dropSigns), Doc: "Makes the numbers in 80 and 84 positive, and counts in 47 those that were not."},
		0xFBAF:      {Name: "MD2", Cycles: 13, Do: do(m.dropSign), Doc: "Does so for the number at X. Y must be 0."},
	}
}

func (m monitor) signed(operation func(*cpu)) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		m.dropSigns(c)
		operation(c)
	})
}

func (m monitor) dropSigns(c *cpu) {
	m.ram[negatives] = 0
	c.Y = 0
	for _, operand := range []byte{auxiliary, lowWord} {
		c.X = operand
		m.dropSign(c)
	}
}

func (m monitor) dropSign(c *cpu) {
	const negateCycles = 26
	n := c.Pointer(uint16(c.X))
	if int16(n) < 0 {
		n = -n
		m.ram[c.X] = byte(n)
		m.ram[c.X+1] = byte(n >> 8)
		m.ram[negatives]++
		c.Cycles += negateCycles
	}
	c.A = byte(n >> 8)
}

func (m monitor) multiply(c *cpu) {
	const shiftCycles, addCycles = 920, 35
	factor := m.word(lowWord)
	product := uint32(factor)*uint32(m.word(auxiliary)) + uint32(m.word(highWord))
	m.setWord(lowWord, uint16(product))
	m.setWord(highWord, uint16(product>>16))
	c.Cycles += shiftCycles + addCycles*bits.OnesCount16(factor)
	c.X = 0xFF
	c.Y = c.SetNZ(0)
}

// divide is long division with a remainder of 16 bits. So its results are the original's even when they are wrong: for a large divisor, or a quotient that does not fit.
func (m monitor) divide(c *cpu) {
	const bitCycles, subtractCycles = 43, 10
	quotient, remainder, divisor := m.word(lowWord), m.word(highWord), m.word(auxiliary)
	for range 16 {
		remainder = remainder<<1 | quotient>>15
		quotient <<= 1
		c.Cycles += bitCycles
		if remainder >= divisor {
			remainder -= divisor
			quotient++
			c.Cycles += subtractCycles
		}
	}
	m.setWord(lowWord, quotient)
	m.setWord(highWord, remainder)
	c.Y = c.SetNZ(0)
	c.Set(mos6502.Carry, quotient&1 != 0)
}

func saveAndInterpret(c *cpu) {
	asSubroutine(c, saveRegisters)
	interpretFromCaller(c)
}

func interpretFromCaller(c *cpu) {
	sweet16.Processor{CPU: c}.Start(c.PullAddress() + 1)
	c.Jump(sweet16Next)
}

// interpret does one instruction at a time, so that the code can be paused.
func (m monitor) interpret(c *cpu) error {
	p := sweet16.Processor{CPU: c}
	switch p.Step() {
	case sweet16.Continue:
		c.Jump(sweet16Next)
	case sweet16.Return:
		restoreRegisters(c)
		c.Jump(p.Counter())
	case sweet16.Break:
		if !m.wantsBreak() {
			return mos6502.Crash{Address: p.Counter() - 1}
		}
		c.PushReturn(sweet16Next) // the original does each instruction in a subroutine
		c.PC = sweet16Break
		c.Break()
	}
	return nil
}
