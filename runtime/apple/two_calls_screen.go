package apple

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/mos6502"
)

// calculate is BASCALC and GBASCALC, which leave the address of row A in a pointer.
func (m monitor) calculate(pointer uint16) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		m.setWord(pointer, uint16(rowAddress(c.A)))
		c.A = c.Test(m.ram[pointer])
		c.Set(mos6502.Carry, false)
	})
}

// leaveBase leaves the registers as every routine does that ends by working out a row's address.
func (m monitor) leaveBase(c *cpu) {
	c.A = c.Test(m.ram[rowBase])
	c.Set(mos6502.Carry, false)
}

// pointAtRow is VTABZ, which does not tell the cursor.
func (m monitor) pointAtRow(c *cpu) {
	m.setWord(rowBase, uint16(m.windowRow(c.A)))
	m.leaveBase(c)
}

func (m monitor) onLastRow(open func(*cpu)) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		open(c)
		m.leaveBase(c)
	})
}

func (m monitor) initialise(*cpu) {
	m.ram[savedStatus] = 0
	m.mode &^= HighResolution | SecondPage
	m.Text()
}

func (m monitor) setMask(mask byte) mos6502.Routine {
	return mos6502.Always(func(c *cpu) { m.ram[TextMask], c.Y = mask, c.Test(mask) })
}

func (m monitor) clearWindow(blank func()) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		blank()
		c.Y = 0
		m.leaveBase(c)
	})
}

func (m monitor) clearFrom(c *cpu, column byte) {
	m.clearRow(min(m.inRow(0), devices-256), column)
	c.A, c.Y = blank, max(column+1, m.ram[WindowWidth])
	c.Compare(c.Y, m.ram[WindowWidth])
}

// print is COUT1.
func (m monitor) print(c *cpu) {
	printable := c.A >= blank
	if char := c.A & 0x7F; c.A < 0x80 && char == console.Return {
		m.paper.Print(char)
		m.column = 0
	} else if char >= ' ' {
		m.copyToPaper(char)
	}
	if printable {
		c.A &= m.ram[TextMask]
	}
	m.show(c.A)
	c.Test(c.Y)
}

// show is VIDOUT. Only codes with the top bit set are controls: the others are inverse letters.
func (m monitor) show(code byte) {
	if code >= 0x80 && code < blank {
		m.control(code & 0x7F)
	} else {
		m.store(code)
	}
}

func (m monitor) store(code byte) {
	m.ram[m.cursor()] = code
	m.Advance()
}

func (m monitor) setColor(c *cpu, color byte) {
	m.SetColor(color)
	c.A = c.Test(m.ram[Color])
}

// aim makes a row of blocks the one that PLOT1 paints in.
func (m monitor) aim(y byte) {
	m.setWord(graphicsBase, uint16(rowAddress(y/2)))
	m.ram[blockMask] = 0xF << (y & 1 * 4)
}

func (m monitor) plot(c *cpu) {
	m.aim(c.A)
	m.plotInRow(c)
}

func (m monitor) plotInRow(c *cpu) {
	address := c.Pointer(graphicsBase) + uint16(c.Y)
	old := c.Read(address)
	c.A = c.Test(old ^ (old^m.ram[Color])&m.ram[blockMask])
	c.Write(address, c.A)
}

func (m monitor) hline(c *cpu) {
	m.HLine(c.Y, m.ram[rightEnd], c.A)
	c.Y = max(c.Y, m.ram[rightEnd])
	m.plot(c)
	c.Compare(c.Y, m.ram[rightEnd])
}

func (m monitor) vline(c *cpu) {
	m.VLine(c.A, m.ram[bottomEnd], c.Y)
	c.A = max(c.A, m.ram[bottomEnd])
	m.aim(c.A)
	c.Compare(c.A, m.ram[bottomEnd])
}

func (m monitor) clearBlocks(rows byte) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		m.ClearBlocks(rows)
		m.ram[bottomEnd], c.A, c.Y = rows-1, rows-1, c.Test(0xFF)
		m.aim(c.A)
	})
}

func (m monitor) scrn(c *cpu) {
	m.setWord(graphicsBase, uint16(rowAddress(c.A/2)))
	c.A = c.Test(m.Scrn(c.Y, c.A))
}
