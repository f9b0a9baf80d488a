package apple

import (
	"slices"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

func (m monitor) readPaddle(c *cpu) {
	c.A, c.Y = c.SetNZ(0), m.Paddle(c.X)
}

// readKey is RDKEY. It hands the hook the character under the cursor, and makes that flash meanwhile.
func (m monitor) readKey(c *cpu) error {
	c.A, c.Y = m.ram[m.cursor()], m.ram[CursorX]
	if m.word(InputHook) != KeyIn { // the display has a cursor of its own for KEYIN
		m.ram[m.cursor()] = c.A&0x3F | 0x40
	}
	return m.jumpToInputHook(c)
}

// keyIn is KEYIN, which puts back the character that RDKEY gave it.
func (m monitor) keyIn(c *cpu) error {
	key, err := m.takeKey()
	for key == console.Verbatim { // machine code would take it for a key
		key, err = m.takeKey()
	}
	if err != nil {
		return err
	}
	m.RestoreCursor(c)
	c.A = c.SetNZ(key | 0x80)
	return nil
}

// RestoreCursor puts back the character that RDKEY has made flash.
func (a *Two) RestoreCursor(c *cpu) { a.ram[a.inRow(c.Y)] = c.A }

// readChar is RDCHAR: RDKEY, with Escape and the key after it taken as a cursor move.
func (m monitor) readChar(c *cpu) { c.Call(RdKey, mos6502.Continuation{Step: charStep}) }

func (m monitor) checkEscape(c *cpu, _ string) error {
	c.Compare(c.A, console.Escape|0x80)
	if c.P&mos6502.Zero != 0 {
		readEscape(c)
	}
	return nil
}

func readEscape(c *cpu) { c.Call(RdKey, then(escapeStep)) }

func (m monitor) moveCursor(c *cpu, _ string) error {
	again := m.followEscape(c.A & 0x7F)
	if again {
		readEscape(c)
	} else {
		m.readChar(c)
	}
	return nil
}

func (m monitor) prompt() string { return string([]byte{m.ram[Prompt]}) }

// getLine is GETLN after its prompt. The line is left in its buffer, and its length in X.
func (m monitor) getLine(c *cpu) error {
	c.X = 0
	return m.continueLine(c)
}

// continueLine is NXTCHAR. A hook's code shares the caller's stack and registers, and may change X and the line.
func (m monitor) continueLine(c *cpu) error {
	// The monitor has commands that are control keys, which a front end's line editor would keep.
	rawKeys := m.atOwnPrompt() && m.host.Keyboard.Script == nil
	if rawKeys || m.word(InputHook) != KeyIn || c.X != 0 {
		readLineKey(c)
		return nil
	}
	line, err := m.host.ReadLine(func() {})
	if err != nil {
		return err
	}
	m.endLine(c, len(line))
	return nil
}

func readLineKey(c *cpu) { c.Call(RdKey, then(lineKeyStep)) }

func (m monitor) addToLine(c *cpu) {
	if c.A == console.Return|0x80 && m.atOwnPrompt() && m.hasDisks() {
		taken := m.disks.TakeCommand(m.typedText(c.X))
		if taken {
			m.endEmptyLine(c)
			return
		}
	}
	line := slices.Clone(m.ram[LineBuffer:][:c.X])
	done := m.Type(&line, c.A&0x7F)
	if done {
		m.endLine(c, len(line))
		return
	}
	c.X = byte(len(line))
	readLineKey(c)
}

// typedText is the start of the line buffer, in ASCII.
func (m monitor) typedText(length byte) string {
	text := slices.Clone(m.ram[LineBuffer:][:length])
	for i := range text {
		text[i] &= 0x7F
	}
	return string(text)
}

// endEmptyLine prints a line's Return, and gives the caller nothing else of it.
func (m monitor) endEmptyLine(c *cpu) {
	m.ClearLine()
	m.ram[LineBuffer] = console.Return | 0x80
	c.X = 0
	Say(c, "\r")
}

func (m monitor) endLine(c *cpu, length int) {
	c.A = console.Return | 0x80
	c.X = byte(length)
	c.Y = c.SetNZ(m.ram[WindowWidth])
	c.Set(mos6502.Carry, false)
}
