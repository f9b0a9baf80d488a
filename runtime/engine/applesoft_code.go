package engine

import (
	"maps"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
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

// codeServices are CALL, USR and &.
func (a *appleBasic) codeServices() map[compile.Service]service {
	// Jumps to the prompt, to STROUT and to ILLEGAL QUANTITY; then the addresses for BRK and Reset.
	copy(a.ram[:], []byte{0x4C, 0x3C, 0xD4, 0x4C, 0x3A, 0xDB})
	copy(a.ram[usrVector:], []byte{0x4C, 0x99, 0xE1})
	copy(a.ram[1008:], []byte{0x59, 0xFA, 0x03, 0xE0, 0x45})

	fac := accumulator(a.ram[applesoftFAC:])
	maps.Copy(a.two.rom, a.routines(fac))
	maps.Copy(a.two.rom, a.textRoutines(fac))
	maps.Copy(a.two.rom, a.two.HiresRoutines(vm.BadQuantity))
	return map[compile.Service]service{
		compile.CallWithText: a.callWithText,
		"CALL":               a.with(vm.Address, a.call),
		"&":                  a.ampersand,
		"USR": a.usr(fac, func() *codeCall {
			return a.enterCode(cpu{PC: usrVector, Y: 170, P: mos6502.Carry | mos6502.Zero}, usrDepth, afterUSR)
		}),
	}
}

// routines are Applesoft's own entry points, apart from its textRoutines.
func (a *appleBasic) routines(fac accumulator) mos6502.ROM {
	do, stop := mos6502.Always, mos6502.Fail
	return mos6502.ROM{
		0xD43C: {Name: "RESTART", Do: stop(halt(Ended))},
		0xD7D2: {Name: "NEWSTT", Do: do(func(c *cpu) { c.Jump(afterStatement) })},
		0xDAFB: {Name: "CRDO", Cycles: 40, Do: do(func(c *cpu) { apple.Say(c, "\r") })},
		0xDB3A: {Name: "STROUT", Cycles: 300, Do: do(a.printFromMemory)},
		0xDB57: {Name: "OUTSP", Cycles: 45, Do: do(func(c *cpu) { c.A = ' '; a.printA(c) })},
		0xDB5C: {Name: "OUTDO", Cycles: 35, Do: do(a.printA)},
		0xDEC9: {Name: "SYNERR", Do: stop(vm.Syntax)},
		0xE000: {Name: "COLD", Do: func(*cpu) error { a.Load(&basic.Program{}); return halt(Ended) }},
		0xE003: {Name: "WARM", Do: stop(halt(Ended))},
		0xE10C: {Name: "AYINT", Cycles: 250, Do: fac.toWhole},
		0xE199: {Name: "IQERR", Do: stop(vm.BadQuantity)},
		0xE2F2: {Name: "GIVAYF", Cycles: 250, Do: fac.fromWhole},
		0xE301: {Name: "SNGFLT", Cycles: 250, Do: do(func(c *cpu) { fac.set(float64(c.Y)) })},
		0xE6FB: {Name: "CONINT", Cycles: 300, Do: func(c *cpu) error { return a.toByte(c, fac) }},
		0xE752: {Name: "GETADR", Cycles: 250, Do: func(c *cpu) error { return a.toAddress(c, fac) }},
		0xEB93: {Name: "FLOAT", Cycles: 250, Do: do(func(c *cpu) { fac.set(float64(int8(c.A))) })},
		0xED24: {Name: "LINPRT", Cycles: figuresPrice, Do: do(func(c *cpu) { apple.Say(c, strconv.Itoa(int(c.A)<<8|int(c.X))) })},
		0xF328: {Name: "REPAIR", Cycles: 8, Do: do(func(c *cpu) { c.S = a.ram[errorTop]; c.Jump(afterStatement) })},
	}
}

// enterCode starts a call with the stack pointer where loops, subroutines and depth more bytes would have left it.
func (a *appleBasic) enterCode(registers cpu, depth int, home uint16) *codeCall {
	a.noteLine()
	registers.S = byte(emptyStack - a.vm.Used() - depth)
	return a.newCall(a.two.firmware, registers, home)
}

// leaveCode drops whatever loops and subroutines the code has taken off the stack.
func (a *appleBasic) leaveCode(c *cpu) error {
	a.vm.CutTo(int(emptyStack - c.S))
	return nil
}

func (a *appleBasic) call(address int) error {
	return a.runCode(func() *codeCall { return a.startCall(address) }, a.leaveCode)
}

func (a *appleBasic) startCall(address int) *codeCall {
	a.setWord(lastAddress, address)
	registers := cpu{PC: uint16(address), A: byte(address >> 8), X: applesoftFAC, Y: byte(address)}
	registers.Test(registers.Y)
	return a.enterCode(registers, 0, afterStatement)
}

// printA is OUTDO, which leaves the character in A without its top bit.
func (a *appleBasic) printA(c *cpu) {
	if c.A |= 0x80; c.A >= ' '|0x80 {
		c.A |= a.ram[applesoftFlash]
	}
	c.Call(apple.Cout, mos6502.Always(func(c *cpu) {
		c.A = c.Test(c.A & 0x7F)
		c.Cycles += apple.WaitCycles(a.ram[applesoftSlowness])
	}))
}

// printFromMemory is STROUT, for the text at Y and A, which a zero or a quotation mark ends.
func (a *appleBasic) printFromMemory(c *cpu) {
	var text []byte
	for at := uint16(c.Y)<<8 | uint16(c.A); a.ram[at] != 0 && a.ram[at] != '"' && len(text) < vm.MaxText; at++ {
		text = append(text, a.ram[at])
	}
	if len(text) > 0 {
		apple.Say(c, string(text))
	}
}

func (a *appleBasic) toByte(c *cpu, fac accumulator) error {
	n, err := fac.fix(vm.Byte)
	c.X = byte(n)
	return err
}

func (a *appleBasic) toAddress(c *cpu, fac accumulator) error {
	n, err := fac.fix(vm.Address)
	a.setWord(lastAddress, n)
	c.A, c.Y = byte(n>>8), byte(n)
	return err
}
