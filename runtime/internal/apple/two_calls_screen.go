package apple

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// calculate is BASCALC and GBASCALC, which leave the address of row A in a pointer.
func (m monitor) calculate(pointer uint16) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		m.setWord(pointer, uint16(rowAddress(c.A)))
		c.A = c.SetNZ(m.ram[pointer])
		c.Set(mos6502.Carry, false)
	})
}

// leaveBase leaves the registers as every routine does that ends by working out a row's address.
func (m monitor) leaveBase(c *cpu) {
	c.A = c.SetNZ(m.ram[rowBase])
	c.Set(mos6502.Carry, false)
}

// pointAtRow is VTABZ, which does not tell the cursor.
func (m monitor) pointAtRow(c *cpu) {
	m.setWord(rowBase, uint16(m.windowRow(c.A)))
	m.leaveBase(c)
}

// thenLeaveBase makes a routine of something that moves the cursor to a row.
func (m monitor) thenLeaveBase(move func(*cpu)) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		move(c)
		m.leaveBase(c)
	})
}

func (m monitor) setGraphics(c *cpu) {
	m.mode &^= TextMode
	m.setMixed(c)
}

func (m monitor) setMixed(c *cpu) {
	m.mode |= Mixed
	m.clearAboveWindow(c)
}

func (m monitor) clearAboveWindow(c *cpu) {
	c.Y = mixedRows - 1
	m.clearRows(c)
	m.setWindow(mixedRows / 2)
}

func (m monitor) scroll(c *cpu) {
	m.Scroll()
	c.Y = m.ram[WindowWidth]
}

// clearAndReturn is CROUT1.
func (m monitor) clearAndReturn(c *cpu) {
	m.clearFrom(c, m.ram[CursorX])
	Say(c, "\r")
}

func (m monitor) initialise(c *cpu) {
	m.ram[savedStatus] = 0
	m.showFirstText(c)
}

func (m monitor) showFirstText(*cpu) {
	m.mode &^= HighResolution | SecondPage
	m.Text()
}

func (m monitor) setMask(mask byte) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		m.ram[TextMask] = mask
		c.Y = c.SetNZ(mask)
	})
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

// fillRow is CLEOL2.
func (m monitor) fillRow(c *cpu) {
	fill, from := c.A, c.Y
	m.clearFrom(c, from)
	for x := from; x != c.Y; x++ {
		m.ram[m.inRow(x)] = fill
	}
	c.A = fill
}

// clearFromRow is CLEOP1.
func (m monitor) clearFromRow(c *cpu) {
	first := c.A
	m.clearRow(m.windowRow(first), c.Y)
	for row := first + 1; row < m.ram[WindowBottom]; row++ {
		m.clearRow(m.windowRow(row), 0)
	}
	m.VTab(m.ram[CursorY])
	c.Y = 0
	m.leaveBase(c)
}

func (m monitor) down(c *cpu) {
	if m.ram[CursorY]+1 >= m.ram[WindowBottom] { // it will scroll
		c.Y = m.ram[WindowWidth]
	}
	m.Down()
	m.leaveBase(c)
}

func (m monitor) newLine(c *cpu) {
	m.ram[CursorX] = 0
	m.down(c)
}

func (m monitor) advance(c *cpu) {
	m.ram[CursorX]++
	c.A = m.ram[CursorX]
	c.Compare(c.A, m.ram[WindowWidth])
	if c.P&mos6502.Carry != 0 {
		m.newLine(c)
	}
}

func (m monitor) back(c *cpu) {
	m.Back()
	c.SetNZ(m.ram[CursorX])
}

// print is COUT1, which keeps Y, and A but for the text mask.
func (m monitor) print(c *cpu) {
	if char := c.A & 0x7F; char >= ' ' {
		m.copyToPaper(char)
	}
	if c.A == console.Return|0x80 {
		m.endPaperLine()
	}
	if c.A >= blank {
		c.A &= m.ram[TextMask]
	}
	m.showAndKeep(c)
}

// showAndKeep is COUTZ.
func (m monitor) showAndKeep(c *cpu) {
	a, y := c.A, c.Y
	m.show(c)
	c.A, c.Y = a, c.SetNZ(y)
}

// show is VIDOUT. Only codes with the top bit set are controls: the others are inverse letters.
func (m monitor) show(c *cpu) {
	if c.A < 0x80 || c.A >= blank {
		m.store(c)
		return
	}
	char := c.A & 0x7F
	m.control(char)
	c.Set(mos6502.Carry, char >= console.Bell && char != console.Return && char != lineFeed)
}

func (m monitor) store(c *cpu) {
	m.ram[m.cursor()] = c.A
	c.Y = m.ram[CursorX]
	m.advance(c)
}

func (m monitor) setColor(c *cpu, color byte) {
	m.SetColor(color)
	c.A = c.SetNZ(m.ram[Color])
	c.Set(mos6502.Carry, false)
}

func (m monitor) plot(c *cpu) {
	m.Plot(c.Y, c.A)
	m.plotInRow(c)
	c.Set(mos6502.Carry, false)
}

// plotInRow is PLOT1, for the row that was plotted last.
func (m monitor) plotInRow(c *cpu) {
	address := c.Pointer(graphicsBase) + uint16(c.Y)
	old := c.Read(address)
	c.A = c.SetNZ(old ^ (old^m.ram[Color])&m.ram[blockMask])
	c.Write(address, c.A)
}

func (m monitor) hline(c *cpu) {
	m.HLine(c.Y, m.ram[rightEnd], c.A)
	c.Y = max(c.Y, m.ram[rightEnd])
	m.plot(c)
	c.Compare(c.Y, m.ram[rightEnd])
}

// hlineOn is HLINE1.
func (m monitor) hlineOn(c *cpu) {
	for c.Y < m.ram[rightEnd] {
		c.Y++
		m.plotInRow(c)
		c.Cycles += acrossCycles
	}
	c.Compare(c.Y, m.ram[rightEnd])
}

// vlineBelow is VLINEZ.
func (m monitor) vlineBelow(c *cpu) {
	c.A += 1 + byte(c.P&mos6502.Carry)
	m.vline(c)
}

func (m monitor) vline(c *cpu) {
	m.VLine(c.A, m.ram[bottomEnd], c.Y)
	c.A = max(c.A, m.ram[bottomEnd])
	c.Compare(c.A, m.ram[bottomEnd])
}

func (m monitor) clearBlocks(rows byte) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		c.Y = rows - 1
		m.clearRows(c)
	})
}

// clearRows is CLRSC2.
func (m monitor) clearRows(c *cpu) {
	m.ram[bottomEnd] = c.Y
	c.Y = columns - 1
	m.clearColumns(c)
}

// clearColumns is CLRSC3, which works leftwards for as long as the column looks positive.
func (m monitor) clearColumns(c *cpu) {
	m.SetColor(0)
	for more := true; more; more = c.Y < 0x80 {
		c.A = 0
		m.vline(c)
		c.Y = c.SetNZ(c.Y - 1)
	}
}

// chooseHalf is SCRN2.
func chooseHalf(c *cpu) {
	if c.P&mos6502.Carry != 0 {
		c.Set(mos6502.Carry, c.A&8 != 0)
		c.A >>= 4
	}
	c.A = c.SetNZ(c.A & 0xF)
}

func (m monitor) scrn(c *cpu) {
	c.A = c.SetNZ(m.Scrn(c.Y, c.A))
	c.Set(mos6502.Carry, false)
}
