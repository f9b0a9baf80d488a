package mos6502

// This file is for routines that do more with the stack than call and return.

// BreakVector holds the address to which BRK and interrupts lead.
const BreakVector = 0xFFFE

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
	c.Push(c.P.Pushed())
	c.Set(NoInterrupts, true)
	c.Cycles += cycles
	c.Jump(c.Pointer(BreakVector))
}
