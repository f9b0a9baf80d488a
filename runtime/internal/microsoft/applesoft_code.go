package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Where Applesoft and machine code meet.
const (
	usrVector       = 10 // a JMP
	lastAddress     = 80 // LINNUM
	applesoftFAC    = 157
	textPointer     = 184
	ampersandVector = 1013

	afterStatement = 0xD823
	afterUSR       = 0xDF4C
)

// outdoStep is what OUTDO has left to do when COUT returns.
const outdoStep mos6502.Step = "OUTDO"

// startFirmware sets up what machine code finds of Applesoft.
func (a *applesoft) startFirmware() {
	// Jumps to the prompt, to STROUT and to ILLEGAL QUANTITY.
	ram := a.host.RAM
	copy(ram[:], []byte{0x4C, 0x3C, 0xD4, 0x4C, 0x3A, 0xDB})
	copy(ram[usrVector:], []byte{0x4C, 0x99, 0xE1})

	a.two.BecomePlus()
	a.two.EndAt(func() error { return interp.Ended })
	fac := accumulator(ram[applesoftFAC:])
	rom := a.host.Firmware.ROM
	rom.Add(a.routines(fac))
	a.addFloats(rom, fac)
	rom.Add(a.textRoutines(fac))
	a.addGraphics(rom)
	rom.Steps[outdoStep] = a.afterPrintA
}

// routines are Applesoft's own entry points, apart from those for its text and its numbers.
func (a *applesoft) routines(fac accumulator) mos6502.Entries {
	do, stop := mos6502.Always, mos6502.Fail
	return mos6502.Entries{
		0xD43C: {Name: "RESTART", Do: stop(interp.Ended), Doc: "Ends the run."},
		0xD7D2: {Name: "NEWSTT", Do: do(func(c *cpu) { c.Jump(afterStatement) }), Doc: "Goes on with the next statement."},
		0xDAFB: {Name: "CRDO", Cycles: 40, Do: do(func(c *cpu) { apple.Say(c, "\r") }), Doc: "Prints a Return."},
		0xDB3A: {Name: "STROUT", Cycles: 300, Do: do(a.printFromMemory), Doc: "Prints the text at 256Y + A, up to a zero or `\"`."},
		0xDB57: {Name: "OUTSP", Cycles: 45, Do: do(a.printSpace), Doc: "Prints a space."},
		0xDB5C: {Name: "OUTDO", Cycles: 35, Do: do(a.printA), Doc: "Prints A, obeying FLASH and SPEED=."},
		0xDEC9: {Name: "SYNERR", Do: stop(vm.Syntax), Doc: "Raises SYNTAX ERROR."},
		0xE000: {Name: "COLD", Do: a.coldStart, Doc: "Ends the run and erases the program."},
		0xE199: {Name: "IQERR", Do: stop(vm.BadQuantity), Doc: "Raises ILLEGAL QUANTITY ERROR."},
		0xE6FB: {Name: "CONINT", Cycles: 300, Do: func(c *cpu) error { return a.toByte(c, fac) }, Doc: "Gives FAC as a byte in X."},
		0xE752: {Name: "GETADR", Cycles: 250, Do: func(c *cpu) error { return a.toAddress(c, fac) }, Doc: "Gives FAC as an address in 80 and 81."},
		0xF328: {Name: "REPAIR", Cycles: 8, Do: do(a.repairStack), Doc: "Drops what a trapped error left on the stack."},
	}
}

func (a *applesoft) coldStart(*cpu) error {
	a.host.PrintReturn()
	a.host.Load(&basic.Program{})
	return interp.Ended
}

// repairStack is the end of RESUME, which programs call to drop what an error has left on the stack.
func (a *applesoft) repairStack(c *cpu) {
	c.S = a.host.RAM[errorTop]
	c.Jump(afterStatement)
}

func (a *applesoft) startUSR() interp.Call {
	return a.enterCode(mos6502.Registers{PC: usrVector, Y: 170, P: mos6502.Carry | mos6502.Zero}, usrDepth, afterUSR)
}

// enterCode starts a call with the stack pointer where loops, subroutines and depth more bytes would have left it.
func (a *applesoft) enterCode(registers mos6502.Registers, depth int, home uint16) interp.Call {
	a.noteLine()
	registers.S = byte(emptyStack - a.host.VM.Used() - depth)
	return a.host.NewCall(registers, home)
}

// leaveCode drops whatever loops and subroutines the code has taken off the stack.
func (a *applesoft) leaveCode(c *mos6502.Registers) error {
	a.host.VM.CutTo(int(emptyStack - c.S))
	return nil
}

func (a *applesoft) call(address int) error {
	return a.host.RunCode(func() interp.Call { return a.startCall(address) }, a.leaveCode)
}

func (a *applesoft) startCall(address int) interp.Call {
	a.host.SetWord(lastAddress, address)
	registers := mos6502.Registers{PC: uint16(address), A: byte(address >> 8), X: applesoftFAC, Y: byte(address)}
	registers.SetNZ(registers.Y)
	return a.enterCode(registers, 0, afterStatement)
}

// printA is OUTDO, which leaves the character in A without its top bit.
func (a *applesoft) printA(c *cpu) {
	c.A |= 0x80
	if c.A >= ' '|0x80 {
		c.A |= a.host.RAM[apple.FlashMask]
	}
	c.Call(apple.Cout, mos6502.Continuation{Step: outdoStep})
}

func (a *applesoft) afterPrintA(c *cpu, _ string) error {
	c.A = c.SetNZ(c.A & 0x7F)
	c.Cycles += apple.WaitCycles(a.host.RAM[slowness])
	return nil
}

func (a *applesoft) printSpace(c *cpu) {
	c.A = ' '
	a.printA(c)
}

// printFromMemory is STROUT, for the text at Y and A, which a zero or a quotation mark ends.
func (a *applesoft) printFromMemory(c *cpu) {
	var text []byte
	for at := uint16(c.Y)<<8 | uint16(c.A); a.host.RAM[at] != 0 && a.host.RAM[at] != '"' && len(text) < vm.MaxText; at++ {
		text = append(text, a.host.RAM[at])
	}
	if len(text) > 0 {
		apple.Say(c, string(text))
	}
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
