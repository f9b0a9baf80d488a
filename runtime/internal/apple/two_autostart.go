package apple

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// This file is what only the Autostart ROM has, which is the monitor of the Apple II Plus.

const (
	resetVector = 0x3F2
	powerUpByte = 0x3F4 // vouches for that vector
	powerUpKey  = 0xA5  // by differing from its high byte in these bits
)

const (
	autostartIRQ   = 0xFA40
	autostartBreak = 0xFA4C
	oldBrk         = 0xFA59
	autostartReset = 0xFA62
	newMon         = 0xFA81
	kbdWait        = 0xFB88
)

const resetStep mos6502.Step = "NEWMON" // Reset's bell has rung

// BecomePlus makes the machine an Apple II Plus, whose monitor is the Autostart ROM.
func (a *Two) BecomePlus() {
	m, do := monitor{a}, mos6502.Always
	a.autostart = true
	rom := a.host.Firmware.ROM
	rom.Add(mos6502.Entries{
		autostartIRQ:   {Name: "IRQ", Cycles: 19, Do: m.interrupt(autostartBreak), Doc: "Where BRK leads. Saves A in 69, then BREAK."},
		autostartBreak: {Name: "BREAK", Cycles: 58, Do: do(m.followBreakVector), Doc: "Saves the other registers, and a BRK's address plus 2 in 58. Jumps to the address in 1008."},
		oldBrk:         {Name: "OLDBRK", Cycles: 15, Do: do(reportBreak), Doc: "Prints that address and the registers, then MON."},
		autostartReset: {Name: "RESET", Cycles: 270, Do: do(m.pressReset), Doc: "What the Reset key does: plain text, no hooks, then NEWMON."},
		newMon:         {Name: "NEWMON", Cycles: 30, Do: do(ringForReset), Doc: "Rings, and jumps to the address in 1010 if 1012 vouches for it, or else to PWRUP."},
		powerUp:        {Name: "PWRUP", Cycles: 500, Do: m.powerUp, Doc: "Starts the disk again, or with no disk starts BASIC afresh."},
		0xFB60:         {Name: "APPLEII", Cycles: 200, Do: do(m.showTitle), Doc: "HOME, and shows `APPLE ][`."},
		0xFB6F:         {Name: "SETPWRC", Cycles: 16, Do: do(m.vouch), Doc: "Makes 1012 vouch for the address in 1010."},
		0xFB78:         {Name: "VIDWAIT", Cycles: 8, Do: do(pauseAtReturn), Doc: "VIDOUT, after KBDWAIT if A is Return and Ctrl-S has been pressed."},
		kbdWait:        {Name: "KBDWAIT", Cycles: 17, Do: m.awaitKey, Doc: "Waits for a key, and takes it unless it is Ctrl-C. Then VIDOUT."},
		0xFB94:         {Name: "NOWAIT", Cycles: 3, Do: leadTo(vidOut), Doc: "Leads to VIDOUT."},
		0xFB97:         {Name: "ESCOLD", Cycles: 5, Do: leadTo(esc1), Doc: "Leads to ESC1."},
		0xFBA5:         {Name: "ESCNEW", Cycles: 50, Do: do(m.escapeOnce), Doc: "ESC1, with I, J, K and M too, after each of which it takes another key."},
	})
	rom.Steps[resetStep] = plain(m.followResetVector)
	rom.Steps[escapeOnceStep] = plain(m.escapeOnce)

	addIdentity(rom, identity{
		machine: 0xEA, model: 0xEA, version: 0xEA,
		basic: [3]byte{0x4C, 0x28, 0x00},
		reset: autostartReset, interrupt: autostartIRQ,
	})
	m.setVectors()
}

func (m monitor) setVectors() {
	m.setWord(breakVector, oldBrk)
	m.setWord(resetVector, basicWarm)
	m.ram[powerUpByte] = m.checkByte()
}

// checkByte is what powerUpByte should be.
func (m monitor) checkByte() byte { return m.ram[resetVector+1] ^ powerUpKey }

func (m monitor) vouch(c *cpu) {
	c.A = c.SetNZ(m.checkByte())
	m.ram[powerUpByte] = c.A
}

func (m monitor) followBreakVector(c *cpu) {
	m.noteBreak(c)
	c.Jump(m.word(breakVector))
}

func (m monitor) pressReset(c *cpu) {
	m.resetScreen(c)
	c.Read(keyStrobe)
	c.Jump(newMon)
}

func ringForReset(c *cpu) {
	c.Set(mos6502.Decimal, false)
	sayThenStep(c, "\a", resetStep)
}

// followResetVector starts BASIC afresh only once: after that, Reset keeps the program.
func (m monitor) followResetVector(c *cpu) {
	address := m.word(resetVector)
	switch {
	case m.ram[powerUpByte] != m.checkByte():
		address = powerUp
	case address == basicCold:
		m.setWord(resetVector, basicWarm)
	}
	c.Jump(address)
}

func (m monitor) powerUp(c *cpu) error {
	if m.hasDisks() {
		return m.disks.Boot()
	}
	m.showTitle(c)
	m.setVectors()
	c.Jump(basicCold)
	return nil
}

func (m monitor) showTitle(c *cpu) {
	const title, column = "APPLE ][", 15
	m.Home()
	for i := range len(title) {
		m.ram[textPage+column+i] = title[i] | 0x80
	}
	c.A = title[0] | 0x80
	c.Y = c.SetNZ(0)
	c.Set(mos6502.Carry, false)
}

func pauseAtReturn(c *cpu) {
	const controlS = 0x93
	c.Jump(vidOut)
	if c.A != console.Return|0x80 {
		return
	}
	c.Y = c.Read(keyLatch)
	if c.Y == controlS {
		c.Read(keyStrobe)
		c.Jump(kbdWait)
	}
}

func (m monitor) awaitKey(c *cpu) error {
	const controlC = 0x83
	c.Y = c.Read(keyLatch)
	if c.Y < 0x80 {
		return interp.WantsKey
	}
	if c.Y != controlC {
		c.Read(keyStrobe)
	}
	c.Jump(vidOut)
	return nil
}

const escapeOnceStep mos6502.Step = "ESCNEW" // A is the key after I, J, K or M

func (m monitor) escapeOnce(c *cpu) {
	again := m.followEscape(c.A & 0x7F)
	if again {
		c.Call(RdKey, then(escapeOnceStep))
	}
}
