package apple

import (
	"fmt"
	"slices"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// This file is the monitor's prompt, and how it reads a line of commands. An
// item of a line is a number, which may be missing, and the character after it,
// which chooses a routine. All that one item tells the next is in page zero.

// The variables of the monitor's commands.
const (
	pendingMode = 49 // MODE: the `:`, `.`, `+` or `-` that waits for its number, or 0
	linePlace   = 52 // YSAV: how far the line has been read
	counter     = 58 // PC: where G, L and S go on
	a1          = 60 // the start of a range, and the next byte to examine
	a2          = 62 // the number last read, and so the end of a range
	a3          = 64 // the next byte to store
	a4          = 66 // where M and V have got to
	a5          = 68 // a copy of that, whose high byte is also the saved A
)

const (
	monitorPrompt = '*' | 0x80
	userVector    = 0x3F8 // a JMP, for Ctrl-Y
)

// The entry points that the prompt leads to.
const (
	mon       = 0xFF65
	monZ      = 0xFF69
	obeyLine  = 0xFF70
	nextItem  = 0xFF73
	afterItem = 0xFF85
	dig       = 0xFF8A
	getNum    = 0xFFA7
	nextDigit = 0xFFAD

	endOfLine = 0xFE00 // BL1
	endOfItem = 0xFE04 // BLANK
	setMode   = 0xFE18
	crMon     = 0xFEF6
)

const (
	commandStep mos6502.Step = "CHRSRCH" // A is the character after a number
	leaveStep   mos6502.Step = "CRMON"   // the line's last item is done
)

// A command is a character and its routine.
type command struct {
	key     byte
	routine uint16
}

// commands are in the order in which TOSUB numbers them.
func commands() []command {
	const control = 0x1F
	return []command{
		{'C' & control, basCont}, {'Y' & control, usr}, {'E' & control, regZ}, {'T', trace}, {'V', verify},
		{'K' & control, inPrt}, {'S', stepZ}, {'P' & control, outPrt}, {'B' & control, xBASIC},
		{'-', setMode}, {'+', setMode}, {'M', move}, {'<', lt}, {'N', setNorm}, {'I', setInv}, {'L', list},
		{'W', writeTape}, {'G', goTo}, {'R', readTape}, {':', setMode}, {'.', setMode},
		{console.Return, crMon}, {' ', endOfItem},
	}
}

func (m monitor) commandEntries() mos6502.Entries {
	do := mos6502.Always
	return mos6502.Entries{
		mon:       {Name: "MON", Cycles: 8, Do: do(ringAndPrompt), Doc: "A bell, then MONZ."},
		monZ:      {Name: "MONZ", Cycles: 11, Do: do(m.askForCommands), Doc: "Starts [the monitor](monitor.md), with its `*` prompt."},
		0xFF6D:    {Name: "MONZ2", Cycles: 6, Do: do(func(c *cpu) { callThen(c, getLnZ, obeyLine) }), Doc: "MONZ, with the prompt in 51 for its first line."},
		obeyLine:  {Name: "MONZ4", Cycles: 19, Do: do(m.startLine), Doc: "Obeys the monitor's commands at 512, and then goes to MONZ."},
		nextItem:  {Name: "NXTITM", Cycles: 100, Do: do(func(c *cpu) { readItem(c, commandStep) }), Doc: "Likewise, from 512 + Y."},
		afterItem: {Name: "NXTITM2", Cycles: 6, Do: do(m.resumeLine), Doc: "Where a command returns: NXTITM, from the place in 52."},
		dig:       {Name: "DIG", Cycles: 125, Do: do(m.addDigit), Doc: "Adds the low digit of A to GETNUM's number, and reads on."},
		getNum:    {Name: "GETNUM", Cycles: 8, Do: do(m.startNumber), Doc: "Reads a hexadecimal number at 512 + Y into 62 and 63, and passes the character after it. X is 0 if there are no digits."},
		nextDigit: {Name: "NXTCHR", Cycles: 20, Do: do(m.readDigit), Doc: "GETNUM, adding to the number that is there."},
		0xFFBE:    {Name: "TOSUB", Cycles: 28, Do: m.toRoutine, Doc: "Does the monitor's command number Y."},
		0xFFC7:    {Name: "ZMODE", Cycles: 11, Do: do(m.clearMode), Doc: "Clears Y and the mode in 49."},

		endOfLine: {Name: "BL1", Cycles: 8, Do: do(m.finishLine), Doc: "What Return does: XAM8 if the line was empty, or else BLANK."},
		endOfItem: {Name: "BLANK", Cycles: 10, Do: do(m.finishItem), Doc: "What a space does: STOR or XAMPM, by the mode in A, if X is 1."},
		setMode:   {Name: "SETMODE", Cycles: 16, Do: do(m.noteMode), Doc: "Makes the character last read the mode."},
		0xFE1D:    {Name: "SETMDZ", Cycles: 9, Do: do(func(c *cpu) { m.ram[pendingMode] = c.A }), Doc: "Makes A the mode."},
		crMon:     {Name: "CRMON", Cycles: 6, Do: do(func(c *cpu) { c.Call(endOfLine, then(leaveStep)) }), Doc: "BL1, then MONZ in place of a return."},
	}
}

func (m monitor) commandSteps() mos6502.Steps {
	return mos6502.Steps{
		commandStep: plain(func(c *cpu) { m.obey(c, afterItem, mon, monZ) }),
		leaveStep: plain(func(c *cpu) {
			c.PullAddress()
			c.Jump(monZ)
		}),
	}
}

// atOwnPrompt reports whether the last prompt was the monitor's or the mini-assembler's.
func (m monitor) atOwnPrompt() bool {
	return m.ram[Prompt] == monitorPrompt || m.ram[Prompt] == assemblerPrompt
}

func ringAndPrompt(c *cpu) {
	c.Set(mos6502.Decimal, false)
	sayThen(c, "\a", monZ)
}

func (m monitor) askForCommands(c *cpu) {
	m.ram[Prompt] = monitorPrompt
	callThen(c, getLnZ, obeyLine)
}

func (m monitor) startLine(c *cpu) {
	m.clearMode(c)
	c.Jump(nextItem)
}

func (m monitor) resumeLine(c *cpu) {
	c.Y = m.ram[linePlace]
	c.Jump(nextItem)
}

func (m monitor) clearMode(c *cpu) {
	m.ram[pendingMode] = 0
	c.Y = c.SetNZ(0)
}

func readItem(c *cpu, next mos6502.Step) { c.Call(getNum, then(next)) }

func (m monitor) startNumber(c *cpu) {
	m.setWord(a2, 0)
	c.X = 0
	c.Jump(nextDigit)
}

// commandCode is the form in which GETNUM gives a character that is not a digit.
func commandCode(char byte) byte { return char ^ 0xB0 + 0x89 }

// hexValue is the value of a digit in a typed line.
func hexValue(char byte) (value byte, ok bool) {
	char ^= 0x80
	switch {
	case char >= '0' && char <= '9':
		return char - '0', true
	case char >= 'A' && char <= 'F':
		return char - 'A' + 10, true
	}
	return 0, false
}

// readDigit takes one character at a time, since a line with no end may be all digits.
func (m monitor) readDigit(c *cpu) {
	char := m.ram[LineBuffer+int(c.Y)]
	c.Y++
	if value, ok := hexValue(char); ok {
		c.A = value
		c.Jump(dig)
		return
	}
	c.A = commandCode(char)
	c.Compare(c.A, commandCode('A'|0x80))
}

// addDigit also opens the number as an address, unless it is the operand of a mode.
func (m monitor) addDigit(c *cpu) {
	number := m.word(a2)<<4 | uint16(c.A&0xF)
	m.setWord(a2, number)
	if m.ram[pendingMode] == 0 {
		m.setWord(a1, number)
		m.setWord(a3, number)
	}
	c.X = 1
	c.Jump(nextDigit)
}

// obey does the command that GETNUM has left in A, which returns to next. It goes to refuse if there is no such command, and to prompt at the end of the line.
// These are addresses and not continuations, because the code that a command runs may come back with the stack at another depth.
func (m monitor) obey(c *cpu, next, refuse, prompt uint16) {
	m.ram[linePlace] = c.Y
	all := commands()
	i := slices.IndexFunc(all, func(cmd command) bool { return commandCode(cmd.key|0x80) == c.A })
	switch {
	case i < 0, !m.has(all[i].routine):
		c.Jump(refuse)
	case all[i].key == console.Return:
		c.PushReturn(prompt)
		m.startCommand(c, endOfLine)
	default:
		c.PushReturn(next)
		m.startCommand(c, all[i].routine)
	}
}

// has reports whether this ROM has a routine. The Autostart ROM lost S and T.
func (m monitor) has(routine uint16) bool { return m.host.Firmware.ROM.Entries[routine].Do != nil }

// toRoutine is TOSUB.
func (m monitor) toRoutine(c *cpu) error {
	all := commands()
	if int(c.Y) >= len(all) {
		return fmt.Errorf("the monitor has no command number %d", c.Y)
	}
	m.startCommand(c, all[c.Y].routine)
	return nil
}

// startCommand ends the mode, and hands it to a command's routine in A.
func (m monitor) startCommand(c *cpu, routine uint16) {
	c.A = m.ram[pendingMode]
	m.clearMode(c)
	c.Set(mos6502.Carry, true)
	c.Jump(routine)
}

func (m monitor) finishLine(c *cpu) {
	m.ram[linePlace]--
	if m.ram[linePlace] == 0 {
		c.Jump(xam8)
	} else {
		c.Jump(endOfItem)
	}
}

// finishItem gives a number to the mode in A. With no number, the mode goes on waiting.
func (m monitor) finishItem(c *cpu) {
	c.X = c.SetNZ(c.X - 1)
	switch {
	case c.X != 0:
		m.ram[pendingMode] = c.A
	case c.A == ':'|0x80:
		c.Set(mos6502.Carry, true)
		c.Jump(stor)
	default:
		c.Jump(xamPM)
	}
}

func (m monitor) noteMode(c *cpu) {
	c.Y = m.ram[linePlace]
	c.A = c.SetNZ(m.ram[LineBuffer-1+int(c.Y)])
	m.ram[pendingMode] = c.A
}
