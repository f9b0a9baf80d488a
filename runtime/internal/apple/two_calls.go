package apple

import (
	"strings"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// More of the monitor's variables.
const (
	rightEnd    = 44 // of HLINE
	bottomEnd   = 45 // of VLINE
	outputHook  = 54 // CSW, the address that COUT jumps to
	inputHook   = 56 // KSW, the same for RDKEY
	moveFrom    = 60
	moveLast    = 62
	moveTo      = 66
	savedAXYPS  = 69
	savedStatus = 72
)

// The entry points that others lead to.
const (
	keyIn = 0xFD1B
	Cout  = 0xFDED
	cout1 = 0xFDF0
)

// A monitor is the routines of an Apple II's ROM. Each leaves the registers as the original does, where callers rely on that.
type monitor struct {
	*Two
	readLine func() (string, bool)
}

// Monitor returns the monitor's entry points. What they spend besides their
// entries' cycles is in [Two.Spent]. GETLN takes its lines from readLine.
func (a *Two) Monitor(readLine func() (string, bool)) mos6502.ROM {
	m, do := monitor{a, readLine}, mos6502.Always
	return mos6502.ROM{
		// Low resolution
		0xF800: {Name: "PLOT", Cycles: 85, Do: do(m.plot)},
		0xF80E: {Name: "PLOT1", Cycles: 28, Do: do(m.plotInRow)},
		0xF819: {Name: "HLINE", Cycles: 100, Do: do(m.hline)},
		0xF828: {Name: "VLINE", Cycles: 110, Do: do(m.vline)},
		0xF832: {Name: "CLRSCR", Cycles: 4900, Do: m.clearBlocks(48)},
		0xF836: {Name: "CLRTOP", Cycles: 4900, Do: m.clearBlocks(mixedRows)},
		0xF847: {Name: "GBASCALC", Cycles: 40, Do: m.calculate(graphicsBase)},
		0xF85F: {Name: "NEXTCOL", Cycles: 32, Do: do(func(c *cpu) { m.setColor(c, a.ram[Color]+3) })},
		0xF864: {Name: "SETCOL", Cycles: 25, Do: do(func(c *cpu) { m.setColor(c, c.A) })},
		0xF871: {Name: "SCRN", Cycles: 78, Do: do(m.scrn)},

		// Modes and windows
		0xFB2F: {Name: "INIT", Cycles: 125, Do: m.onLastRow(m.initialise)},
		0xFB39: {Name: "SETTXT", Cycles: 110, Do: m.onLastRow(func(*cpu) { a.Text() })},
		0xFB40: {Name: "SETGR", Cycles: 5000, Do: m.onLastRow(func(c *cpu) { a.Gr(); a.ram[bottomEnd], c.Y = mixedRows-1, 0xFF })},
		0xFB4B: {Name: "SETWND", Cycles: 100, Do: m.onLastRow(func(c *cpu) { a.setWindow(c.A) })},
		0xFE80: {Name: "SETINV", Cycles: 14, Do: m.setMask(0x3F)},
		0xFE84: {Name: "SETNORM", Cycles: 11, Do: m.setMask(0xFF)},

		// The cursor
		0xFB5B: {Name: "TABV", Cycles: 70, Do: do(func(c *cpu) { a.VTab(c.A); m.leaveBase(c) })},
		0xFBC1: {Name: "BASCALC", Cycles: 40, Do: m.calculate(rowBase)},
		0xFBF4: {Name: "ADVANCE", Cycles: 20, Do: do(m.advance)},
		0xFC10: {Name: "BS", Cycles: 14, Do: do(m.back)},
		0xFC1A: {Name: "UP", Cycles: 70, Do: do(func(c *cpu) { a.Up(); m.leaveBase(c) })},
		0xFC22: {Name: "VTAB", Cycles: 62, Do: do(func(c *cpu) { a.VTab(a.ram[CursorY]); m.leaveBase(c) })},
		0xFC24: {Name: "VTABZ", Cycles: 59, Do: do(m.pointAtRow)},
		0xFC2C: {Name: "ESC1", Cycles: 40, Do: do(func(c *cpu) { a.escape(c.A & 0x7F) })},
		0xFC62: {Name: "CR", Cycles: 78, Do: do(m.newLine)},
		0xFC66: {Name: "LF", Cycles: 73, Do: do(m.down)},

		// Clearing
		0xFC42: {Name: "CLREOP", Cycles: 70, Do: m.clearWindow(a.ClearBelow)},
		0xFC58: {Name: "HOME", Cycles: 80, Do: m.clearWindow(a.Home)},
		0xFC70: {Name: "SCROLL", Cycles: 150, Do: do(func(c *cpu) { a.Scroll(); c.Y = a.ram[WindowWidth]; m.leaveBase(c) })},
		0xFC9C: {Name: "CLREOL", Cycles: 3, Do: do(func(c *cpu) { m.clearFrom(c, a.ram[CursorX]) })},
		0xFC9E: {Name: "CLEOLZ", Do: do(func(c *cpu) { m.clearFrom(c, c.Y) })},

		// Printing
		0xF940: {Name: "PRNTYX", Cycles: 70, Do: do(func(c *cpu) { Say(c, hex(c.Y, c.X)) })},
		0xF941: {Name: "PRNTAX", Cycles: 70, Do: do(func(c *cpu) { Say(c, hex(c.A, c.X)) })},
		0xF944: {Name: "PRNTX", Cycles: 35, Do: do(func(c *cpu) { Say(c, hex(c.X)) })},
		0xF948: {Name: "PRBLNK", Cycles: 10, Do: do(func(c *cpu) { blanks(c, 3) })},
		0xF94A: {Name: "PRBL2", Cycles: 10, Do: do(func(c *cpu) { blanks(c, c.X) })},
		0xFBF0: {Name: "STOADV", Cycles: 30, Do: do(m.store)},
		0xFBFD: {Name: "VIDOUT", Cycles: 35, Do: do(m.show)},
		0xFD8B: {Name: "CROUT1", Cycles: 10, Do: do(func(c *cpu) { m.clearFrom(c, a.ram[CursorX]); Say(c, "\r") })},
		0xFD8E: {Name: "CROUT", Cycles: 5, Do: do(func(c *cpu) { Say(c, "\r") })},
		0xFDDA: {Name: "PRBYTE", Cycles: 30, Do: do(func(c *cpu) { Say(c, hex(c.A)) })},
		0xFDE3: {Name: "PRHEX", Cycles: 10, Do: do(func(c *cpu) { Say(c, hexDigit(c.A)) })},
		Cout:   {Name: "COUT", Cycles: 5, Do: do(func(c *cpu) { c.Jump(c.Pointer(outputHook)) })},
		cout1:  {Name: "COUT1", Cycles: 75, Do: do(m.print)},
		0xFF2D: {Name: "PRERR", Cycles: 25, Do: do(func(c *cpu) { Say(c, "ERR\a") })},

		// Sound and time
		0xFBD9: {Name: "BELL1", Cycles: 10, Do: do(m.ringIfBell)},
		0xFBDD: {Name: "BEEP", Cycles: 5, Do: do(m.ring)},
		0xFBE4: {Name: "BELL2", Cycles: 5, Do: do(m.buzz)},
		0xFCA8: {Name: "WAIT", Do: do(wait)},
		0xFF3A: {Name: "BELL", Cycles: 5, Do: do(func(c *cpu) { Say(c, "\a") })},

		// Input
		0xFB1E: {Name: "PREAD", Cycles: 23, Do: do(m.readPaddle)},
		0xFD0C: {Name: "RDKEY", Cycles: 30, Do: do(m.readKey)},
		keyIn:  {Name: "KEYIN", Cycles: 35, Do: m.takeKey},
		0xFD35: {Name: "RDCHAR", Cycles: 15, Do: do(m.readChar)},
		0xFD67: {Name: "GETLNZ", Cycles: 10, Do: do(func(c *cpu) { say(c, "\r"+m.prompt(), m.getLine) })},
		0xFD6A: {Name: "GETLN", Cycles: 10, Do: do(func(c *cpu) { say(c, m.prompt(), m.getLine) })},
		0xFD6F: {Name: "GETLN1", Cycles: 10, Do: m.getLine},

		// The rest
		0xFE2C: {Name: "MOVE", Cycles: 54, Do: do(m.move)},
		0xFE89: {Name: "SETKBD", Cycles: 40, Do: m.unhook(inputHook, keyIn)},
		0xFE93: {Name: "SETVID", Cycles: 40, Do: m.unhook(outputHook, cout1)},
		0xFF3F: {Name: "IOREST", Cycles: 25, Do: do(restoreRegisters)},
		0xFF4A: {Name: "IOSAVE", Cycles: 32, Do: do(saveRegisters)},
		0xFF58: {Name: "IORTS", Cycles: 6, Do: do(func(*cpu) {})},
	}
}

// UnhookInput and UnhookOutput connect the keyboard and the screen, as IN#0 and PR#0 do.
func (a *Two) UnhookInput()  { a.setWord(inputHook, keyIn) }
func (a *Two) UnhookOutput() { a.setWord(outputHook, cout1) }

func (m monitor) unhook(hook byte, routine uint16) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		m.setWord(uint16(hook), routine)
		c.A, c.X, c.Y = c.Test(byte(routine>>8)), hook, byte(routine)
	})
}

// OutputHooked reports whether COUT leads anywhere but to the screen.
func (a *Two) OutputHooked() bool { return a.word(outputHook) != cout1 }

// Say ends a routine by printing text through COUT.
func Say(c *cpu, text string) { say(c, text, nil) }

// say prints text through COUT, and then goes on with a routine, if there is one.
func say(c *cpu, text string, then mos6502.Routine) {
	c.A = c.Test(text[0] | 0x80)
	switch rest := text[1:]; {
	case rest != "":
		c.Call(Cout, mos6502.Always(func(c *cpu) { say(c, rest, then) }))
	case then != nil:
		c.Call(Cout, then)
	default:
		c.Jump(Cout)
	}
}

// blanks prints that many spaces, where 0 means 256.
func blanks(c *cpu, n byte) {
	say(c, strings.Repeat(" ", int(n-1)+1), mos6502.Always(func(c *cpu) { c.X = c.Test(0) }))
}

func (m monitor) ring(c *cpu) {
	m.Print(console.Bell)
	c.A, c.Y = 0, c.Test(0)
}

// buzz clicks the speaker Y times, at the bell's pitch.
func (m monitor) buzz(c *cpu) {
	m.Read(speaker)
	c.Cycles += (int(c.Y-1) + 1) * (WaitCycles(12) + 17)
	c.A, c.Y = 0, c.Test(0)
	c.Set(mos6502.Carry, true)
}

func (m monitor) ringIfBell(c *cpu) {
	if c.Compare(c.A, console.Bell|0x80); c.P&mos6502.Zero != 0 {
		m.ring(c)
	}
}

// WaitCycles is how long the monitor's WAIT takes, where 0 means 256.
func WaitCycles(count byte) int {
	n := int(count-1) + 1
	return (5*n*n + 27*n + 14) / 2
}

func wait(c *cpu) {
	c.Cycles += WaitCycles(c.A)
	c.A = c.Test(0)
	c.Set(mos6502.Carry, true)
}

// move copies upwards a byte at a time, so that an overlap repeats a pattern. Y is added to both addresses.
func (m monitor) move(c *cpu) {
	from, to := c.Pointer(moveFrom), c.Pointer(moveTo)
	c.A = c.Read(from + uint16(c.Y))
	c.Write(to+uint16(c.Y), c.A)
	m.setWord(moveFrom, from+1)
	m.setWord(moveTo, to+1)
	if c.Set(mos6502.Carry, true); from < c.Pointer(moveLast) {
		c.Jump(c.PC)
	}
}

func saveRegisters(c *cpu) {
	copy(c.RAM[savedAXYPS:], []byte{c.A, c.X, c.Y, c.P.Pushed(), c.S})
	c.A, c.X = c.P.Pushed(), c.Test(c.S)
	c.Set(mos6502.Decimal, false)
}

func restoreRegisters(c *cpu) {
	c.A, c.X, c.Y, c.P = c.RAM[savedAXYPS], c.RAM[savedAXYPS+1], c.RAM[savedAXYPS+2], mos6502.Pulled(c.RAM[savedStatus])
}
