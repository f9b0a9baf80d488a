package apple

import (
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// This file is how the monitor starts machine code, and what it does when that comes to a BRK.

// Where the monitor keeps a program's registers.
const (
	savedA = 69 + iota
	savedX
	savedY
	savedStatus
	savedStack
)

// The addresses in page 3 to which BRK and interrupts lead.
const (
	breakVector     = 0x3F0 // with the Autostart ROM
	interruptVector = 0x3FE
)

const (
	basicCold = 0xE000
	basicWarm = 0xE003
	regDsp    = 0xFAD7
	rgDsp1    = 0xFADA
	xBASIC    = 0xFEB0
	basCont   = 0xFEB3
	goTo      = 0xFEB6
	regZ      = 0xFEBF
	usr       = 0xFECA
	writeTape = 0xFECD
	readTape  = 0xFEFD
)

func (m monitor) runEntries() mos6502.Entries {
	do := mos6502.Always
	return mos6502.Entries{
		regDsp:  {Name: "REGDSP", Cycles: 10, Do: do(func(c *cpu) { sayThen(c, "\r", rgDsp1) }), Doc: "A Return, then RGDSP1."},
		rgDsp1:  {Name: "RGDSP1", Cycles: 155, Do: do(m.printRegisters), Doc: "Prints the registers that are saved in 69 to 73."},
		xBASIC:  {Name: "XBASIC", Cycles: 3, Do: leadTo(basicCold), Doc: "Ctrl-B, which leads to COLD."},
		basCont: {Name: "BASCONT", Cycles: 3, Do: leadTo(basicWarm), Doc: "Ctrl-C, which leads to WARM."},
		goTo:    {Name: "GO", Cycles: 65, Do: do(m.goToAddress), Doc: "A1PC, then GO2."},
		0xFEB9:  {Name: "GO2", Cycles: 36, Do: do(m.resume), Doc: "IOREST, then GO3."},
		0xFEBC:  {Name: "GO3", Cycles: 5, Do: do(func(c *cpu) { c.Jump(m.word(counter)) }), Doc: "Jumps to the address in 58."},
		regZ:    {Name: "REGZ", Cycles: 3, Do: leadTo(regDsp), Doc: "Ctrl-E, which leads to REGDSP."},
		usr:     {Name: "USR", Cycles: 3, Do: leadTo(userVector), Doc: "Ctrl-Y, which leads to 1016."},
		0xFF3F:  {Name: "IOREST", Cycles: 25, Do: do(restoreRegisters), Doc: "Loads A, X, Y and P from 69 to 72."},
		0xFF44:  {Name: "RESTR1", Cycles: 16, Do: do(restoreIndexes), Doc: "Loads X and Y from 70 and 71, and pulls P."},
		0xFF4A:  {Name: "IOSAVE", Cycles: 32, Do: do(saveRegisters), Doc: "Saves A, X, Y, P and S in 69 to 73."},
		0xFF4C:  {Name: "SAV1", Cycles: 29, Do: do(saveAllButA), Doc: "Saves X, Y, P and S in 70 to 73."},
	}
}

// tapeEntries are the cassette's routines.
func tapeEntries() mos6502.Entries {
	names := map[uint16]string{
		0xFCC9: "HEADR", 0xFCD6: "WRBIT", 0xFCEC: "RDBYTE", 0xFCFA: "RD2BIT", 0xFCFD: "RDBIT",
		writeTape: "WRITE", 0xFEED: "WRBYTE", readTape: "READ", 0xFF02: "READX1",
	}
	entries := mos6502.Entries{}
	for address, name := range names {
		entries[address] = mos6502.Entry{Name: name, Do: mos6502.Fail(interp.NoTape(nil)), Doc: "Stops: there is no cassette."}
	}
	return entries
}

func saveRegisters(c *cpu) {
	c.RAM[savedA] = c.A
	saveAllButA(c)
}

func saveAllButA(c *cpu) {
	copy(c.RAM[savedX:], []byte{c.X, c.Y, c.P.Pushed(), c.S})
	c.A, c.X = c.P.Pushed(), c.SetNZ(c.S)
	c.Set(mos6502.Decimal, false)
}

func restoreRegisters(c *cpu) {
	c.A = c.RAM[savedA]
	c.Push(c.RAM[savedStatus])
	restoreIndexes(c)
}

func restoreIndexes(c *cpu) {
	c.X = c.RAM[savedX]
	c.Y = c.RAM[savedY]
	c.P = mos6502.Pulled(c.Pull())
}

// asSubroutine does something with the stack as deep as it is after a JSR, which shows in the S that IOSAVE saves.
func asSubroutine(c *cpu, do func(*cpu)) {
	c.S -= 2
	do(c)
	c.S += 2
}

// printRegisters opens the saved registers too, so that `:` changes them.
func (m monitor) printRegisters(c *cpu) {
	m.setWord(a3, savedA)
	var text string
	for i, name := range "AXYPS" {
		text += " " + string(name) + "=" + hex(m.ram[savedA+i])
	}
	printThen(c, text, blanksStep)
}

func (m monitor) goToAddress(c *cpu) {
	m.takeAddress(c)
	m.resume(c)
}

func (m monitor) resume(c *cpu) {
	restoreRegisters(c)
	c.Jump(m.word(counter))
}

// interrupt makes IRQ, which tells a BRK from an interrupt by the flags on the stack.
func (m monitor) interrupt(onBreak uint16) mos6502.Routine {
	const breakBit = 0x10
	return mos6502.Always(func(c *cpu) {
		m.ram[savedA] = c.A
		flags := c.Pull()
		c.Push(flags)
		if flags&breakBit != 0 {
			c.Jump(onBreak)
		} else {
			c.Jump(m.word(interruptVector))
		}
	})
}

// noteBreak takes what a BRK has left on the stack, and saves the registers.
func (m monitor) noteBreak(c *cpu) {
	c.P = mos6502.Pulled(c.Pull())
	asSubroutine(c, saveAllButA)
	m.setWord(counter, c.PullAddress())
	c.A = c.SetNZ(m.ram[counter+1])
}

// reportBreak prints the address and the registers, and goes to the prompt.
func reportBreak(c *cpu) {
	c.PushReturn(mon)
	callThen(c, insDS1, rgDsp1)
}

// wantsBreak reports whether a BRK is somebody's to handle: a person's who is working in the monitor, or a program's that has set the vector.
// Any other is a crash, and is better told in Russet's own words.
func (m monitor) wantsBreak() bool {
	return m.atOwnPrompt() || m.autostart && m.word(breakVector) != oldBrk
}
