package apple

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// This file is the Apple-1's monitor: it examines memory, stores bytes and runs code. Y is its place in the line.

// Its variables.
const (
	oneExamined = 0x24 // the address last examined, whose low byte BASIC uses for the column
	oneStored   = 0x26 // the next to store at
	oneNumber   = 0x28
	oneMode     = 0x2B
)

// What oneMode says that a number is.
const (
	anAddress = 0x00
	aByte     = 0x74 // after `:`
	anEnd     = 0xAE // after `.`
)

const (
	oneEscape   = 0xFF1A
	oneGetLine  = 0xFF1F
	oneNextItem = 0xFF44
)

const (
	oneLineStep    mos6502.Step = "NEXTCHAR" // a line is being typed
	oneExamineStep mos6502.Step = "XAMNEXT"  // the byte last examined has been printed
)

func (a *One) addCommands(rom mos6502.ROM) {
	do := mos6502.Always
	rom.Add(mos6502.Entries{
		0xFF00:      {Name: "RESET", Cycles: 30, Do: do(oneReset), Doc: "Starts [the monitor](monitor.md#the-apple-1)."},
		oneEscape:   {Name: "ESCAPE", Cycles: 24, Do: do(a.escape), Doc: "Prints `\\`, then GETLINE."},
		oneGetLine:  {Name: "GETLINE", Cycles: 26, Do: do(a.askForCommands), Doc: "Prints a Return, and takes the monitor's commands."},
		oneNextItem: {Name: "NEXTITEM", Cycles: 30, Do: do(a.obeyItem), Doc: "Obeys the commands at 512 + Y, then GETLINE."},
	})
	// The monitor prints the byte at an address before it runs there, and these are the ways back to BASIC.
	rom.AddData(0xE000, 0x4C)
	rom.AddData(0xE2B3, 0x20)
	rom.Steps[oneLineStep] = a.readCommands
	rom.Steps[oneExamineStep] = plain(a.examineNext)
}

func oneReset(c *cpu) {
	c.Set(mos6502.Decimal|mos6502.NoInterrupts, false)
	c.Jump(oneEscape)
}

func (a *One) escape(c *cpu) {
	a.show('\\')
	c.Jump(oneGetLine)
}

func (a *One) askForCommands(c *cpu) {
	a.show(console.Return)
	c.Then(then(oneLineStep))
}

func (a *One) readCommands(c *cpu, _ string) error {
	a.inMonitor = true
	line, err := a.host.ReadLine(func() {})
	a.inMonitor = false
	if err != nil {
		return err
	}
	for i, char := range []byte(line + "\r") {
		a.ram[LineBuffer+i&0x7F] = char | 0x80
	}
	a.ram[oneMode] = anAddress
	c.Y = 0
	c.Jump(oneNextItem)
	return nil
}

// obeyItem takes a character or a number. Anything that comes before `.` in ASCII only separates numbers.
func (a *One) obeyItem(c *cpu) {
	char := a.ram[LineBuffer+int(c.Y)]
	switch {
	case char == console.Return|0x80:
		c.Jump(oneGetLine)
	case char < '.'|0x80:
		passCharacter(c)
	case char == '.'|0x80:
		a.ram[oneMode] = anEnd
		passCharacter(c)
	case char == ':'|0x80:
		a.ram[oneMode] = aByte
		passCharacter(c)
	case char == 'R'|0x80:
		c.A = char
		c.X = 0
		c.Jump(c.Pointer(oneExamined))
	default:
		a.obeyNumber(c)
	}
}

func passCharacter(c *cpu) {
	c.Y++
	c.Jump(oneNextItem)
}

func (a *One) obeyNumber(c *cpu) {
	const digitCycles = 85
	number, digits := uint16(0), 0
	for ; digits < 256; digits++ {
		digit, ok := hexValue(a.ram[LineBuffer+int(c.Y)])
		if !ok {
			break
		}
		number = number<<4 | uint16(digit)
		c.Y++
	}
	c.Cycles += digits * digitCycles
	c.WriteWord(oneNumber, number)
	switch {
	case digits == 0:
		c.Jump(oneEscape)
	case a.ram[oneMode] == aByte:
		c.Write(c.Pointer(oneStored), byte(number))
		c.WriteWord(oneStored, c.Pointer(oneStored)+1)
		c.Jump(oneNextItem)
	case a.ram[oneMode] == anEnd:
		a.examineNext(c)
	default:
		c.WriteWord(oneStored, number)
		c.WriteWord(oneExamined, number)
		a.examine(c, true)
	}
}

func (a *One) examine(c *cpu, startsRow bool) {
	const byteCycles = 160
	address := c.Pointer(oneExamined)
	if startsRow {
		a.echo(c, "\r"+hexAddress(address)+":")
	}
	a.echo(c, " "+hex(c.Read(address)))
	c.Cycles += byteCycles
	c.Then(then(oneExamineStep))
}

// examineNext goes on to the next byte, unless the number last read has been reached.
func (a *One) examineNext(c *cpu) {
	a.ram[oneMode] = anAddress
	address := c.Pointer(oneExamined)
	if address >= c.Pointer(oneNumber) {
		c.Jump(oneNextItem)
		return
	}
	c.WriteWord(oneExamined, address+1)
	a.examine(c, (address+1)%8 == 0)
}
