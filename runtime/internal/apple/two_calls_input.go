package apple

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

const rdKey = 0xFD0C

func (m monitor) readPaddle(c *cpu) {
	c.A, c.Y = c.Test(0), m.Paddle(c.X)
}

// readKey is RDKEY. It hands the hook the character under the cursor, and makes that flash meanwhile.
func (m monitor) readKey(c *cpu) {
	c.A, c.Y = m.ram[m.cursor()], m.ram[CursorX]
	if m.word(inputHook) != keyIn { // the display has a cursor of its own for KEYIN
		m.ram[m.cursor()] = c.A&0x3F | 0x40
	}
	c.Jump(c.Pointer(inputHook))
}

// takeKey is KEYIN, which puts back the character that RDKEY gave it.
func (m monitor) takeKey(c *cpu) error {
	key, ok := m.ReadKey()
	if !ok {
		return ErrNoKey
	}
	m.ram[m.inRow(c.Y)] = c.A
	c.A = c.Test(key | 0x80)
	return nil
}

// readChar is RDCHAR: RDKEY, with Escape and the key after it taken as a cursor move.
func (m monitor) readChar(c *cpu) {
	c.Call(rdKey, mos6502.Always(func(c *cpu) {
		if c.Compare(c.A, console.Escape|0x80); c.P&mos6502.Zero != 0 {
			c.Call(rdKey, mos6502.Always(func(c *cpu) {
				m.escape(c.A & 0x7F)
				m.readChar(c)
			}))
		}
	}))
}

func (m monitor) prompt() string { return string([]byte{m.ram[Prompt]}) }

// getLine is GETLN after its prompt. The line is left in its buffer, and its length in X.
func (m monitor) getLine(c *cpu) error {
	if m.word(inputHook) != keyIn {
		m.getHookedLine(c, nil)
		return nil
	}
	line, ok := m.readLine()
	if !ok {
		return ErrNoLine
	}
	m.endLine(c, len(line))
	return nil
}

func (m monitor) getHookedLine(c *cpu, line []byte) {
	c.X = byte(len(line))
	c.Call(rdKey, mos6502.Always(func(c *cpu) {
		if m.Type(&line, c.A&0x7F) {
			m.endLine(c, len(line))
		} else {
			m.getHookedLine(c, line)
		}
	}))
}

func (m monitor) endLine(c *cpu, length int) {
	c.A, c.X, c.Y = console.Return|0x80, byte(length), c.Test(m.ram[WindowWidth])
	c.Set(mos6502.Carry, false)
}
