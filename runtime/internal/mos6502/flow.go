package mos6502

// This file is for routines that do more with the stack than call and return.

// BreakVector holds the address to which BRK and interrupts lead.
const BreakVector = 0xFFFE

// Push pushes a byte, as PHA does.
func (c *CPU) Push(b byte) { c.push(b) }

// Pull pulls a byte, as PLA does.
func (c *CPU) Pull() byte { return c.pull() }

// PullAddress pulls two bytes. After a JSR they are one less than the address to return to.
func (c *CPU) PullAddress() uint16 { return c.pullAddress() }

// Then makes the next return go on with a continuation. That may be the return of the routine under way.
func (c *CPU) Then(then Continuation) {
	pc, jumped := c.PC, c.jumped
	c.Call(pc, then)
	c.jumped = jumped
}

// Break does the BRK at PC.
func (c *CPU) Break() {
	const length, cycles = 2, 7
	c.PushReturn(c.PC + length + 1)
	c.push(c.P.Pushed())
	c.Set(NoInterrupts, true)
	c.Cycles += cycles
	c.Jump(c.vector(BreakVector))
}

// vector is like [CPU.Pointer], for an address that may be held in a ROM.
func (c *CPU) vector(at uint16) uint16 {
	return uint16(c.Read(at)) | uint16(c.Read(at&0xFF00|(at+1)&0xFF))<<8
}

// ReadWord reads two bytes, the low one first.
func (c *CPU) ReadWord(at uint16) uint16 { return uint16(c.Read(at)) | uint16(c.Read(at+1))<<8 }

// WriteWord writes two bytes, the low one first.
func (c *CPU) WriteWord(at, value uint16) {
	c.Write(at, byte(value))
	c.Write(at+1, byte(value>>8))
}
