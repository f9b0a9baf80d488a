package apple

import "github.com/russet-basic/russet/runtime/internal/mos6502"

// The entry points that others lead to.
const (
	clearPage  = 0xF3F2
	background = 0xF3F6
	hiresLine  = 0xF53A
)

// The tables that programs read: each colour's pattern, and the pen's mask for each dot of a byte.
const patternTable, maskTable = 0xF6F6, 0xF5B2

// AddHiresTables makes those tables readable.
func AddHiresTables(rom mos6502.ROM) {
	for colour := range byte(8) {
		rom.AddData(patternTable+uint16(colour), patternOf(colour))
	}
	for dot := range uint16(byteDots) {
		rom.AddData(maskTable+dot, maskOf(dot))
	}
}

// HiresRoutines are Applesoft's entry points for high resolution. A colour above 7 fails with badColor.
func (a *Two) HiresRoutines(badColor error) mos6502.Entries {
	m, do := monitor{a}, mos6502.Always
	return mos6502.Entries{
		0xF3D8:     {Name: "HGR2", Cycles: 40, Do: filling(a.Hgr2), Doc: "As the statement."},
		0xF3E2:     {Name: "HGR", Cycles: 40, Do: filling(a.Hgr), Doc: "As the statement."},
		0xF3EA:     {Name: "SETHPG", Cycles: 30, Do: do(m.showPage), Doc: "Makes A the drawing page, turns high resolution on, then HCLR."},
		clearPage:  {Name: "HCLR", Cycles: 20, Do: filling(a.HClear), Doc: "Paints the drawing page black. Better known as `CALL 62450`."},
		0xF3F4:     {Name: "BKGND0", Cycles: 3, Do: do(m.fillWithA), Doc: "Fills the page with the pattern in A."},
		background: {Name: "BKGND", Cycles: 15, Do: filling(a.HFill), Doc: "Fills the page with the colour last plotted. Better known as `CALL 62454`."},
		0xF411:     {Name: "HPOSN", Cycles: 6, Do: m.atPoint(a.HPosition), Doc: "Moves the pen to column 256Y + X of row A."},
		0xF457:     {Name: "HPLOT", Cycles: 35, Do: m.atPoint(a.HPlot), Doc: "HPOSN, and paints the dot."},
		0xF45A:     {Name: "HPLOT1", Cycles: 28, Do: do(m.plotInColumn), Doc: "Paints the pen's dot in byte Y of its row."},
		0xF45C:     {Name: "HPLOT2", Cycles: 25, Do: do(m.plotPattern), Doc: "HPLOT1, with the pattern in A."},
		0xF465:     {Name: "INTX", Cycles: 25, Do: do(ifNegative(m.moveLeft, m.moveRight)), Doc: "DECRX if N is set, or else INCRX."},
		0xF467:     {Name: "DECRX", Cycles: 25, Do: do(m.moveLeft), Doc: "Moves the pen left. Y is its byte in the row, before and after."},
		0xF48A:     {Name: "INCRX", Cycles: 22, Do: do(m.moveRight), Doc: "Moves the pen right, likewise."},
		0xF4D3:     {Name: "INTY", Cycles: 35, Do: do(ifNegative(m.moveDown, m.moveUp)), Doc: "INCRY if N is set, or else DECRY. C must be clear."},
		0xF4D5:     {Name: "DECRY", Cycles: 32, Do: do(m.moveUp), Doc: "Moves the pen up."},
		0xF504:     {Name: "INCRY", Cycles: 30, Do: do(m.moveDown), Doc: "Moves the pen down."},
		0xF530:     {Name: "HLINRL", Cycles: 20, Do: do(m.relativeLine), Doc: "HLIN, with the end counted from the pen."},
		hiresLine:  {Name: "HLIN", Cycles: 6, Do: do(m.lineTo), Doc: "Draws a line to column 256X + A of row Y."},
		0xF5CB:     {Name: "HFIND", Cycles: 6, Do: do(m.find), Doc: "Puts the pen's place in 224 to 226."},
		0xF601:     {Name: "DRAW", Cycles: 12, Do: m.shapeInYX(a.Draw), Doc: "Draws the shape at 256Y + X, rotated by A."},
		0xF605:     {Name: "DRAW1", Cycles: 6, Do: m.shapeAtPointer(a.Draw), Doc: "DRAW, for the shape that 26 and 27 point to."},
		0xF65D:     {Name: "XDRAW", Cycles: 12, Do: m.shapeInYX(a.XDraw), Doc: "Inverts the shape at 256Y + X, rotated by A."},
		0xF661:     {Name: "XDRAW1", Cycles: 6, Do: m.shapeAtPointer(a.XDraw), Doc: "XDRAW, for the shape that 26 and 27 point to."},
		0xF6EC: {Name: "SETHCOL", Cycles: 17, Doc: "Makes X the colour.", Do: func(c *cpu) error {
			c.Compare(c.X, 8)
			if c.X > 7 {
				return badColor
			}
			m.takeColour(c)
			return nil
		}},
		0xF6F0: {Name: "HCOLOR", Cycles: 13, Do: do(m.takeColour), Doc: "SETHCOL, without its check."},
	}
}

func (m monitor) takeColour(c *cpu) {
	c.A = c.SetNZ(c.Read(patternTable + uint16(c.X)))
	m.ram[HColor] = c.A
}

// showPage leaves the choice of the page on show, and of a mixed screen, as it is.
func (m monitor) showPage(c *cpu) {
	const graphics, highResolution = 0xC050, 0xC057
	m.ram[HPage] = c.A
	m.Read(highResolution)
	m.Read(graphics)
	c.Jump(clearPage)
}

func ifNegative(then, otherwise func(*cpu)) func(*cpu) {
	return func(c *cpu) {
		if c.P&mos6502.Negative != 0 {
			then(c)
		} else {
			otherwise(c)
		}
	}
}

func (m monitor) moveLeft(c *cpu)  { m.moveAcross(c, pen.left) }
func (m monitor) moveRight(c *cpu) { m.moveAcross(c, pen.right) }

// moveAcross takes the pen's column from Y, and stores it only when it changes.
func (m monitor) moveAcross(c *cpu, move func(pen) pen) {
	p := move(m.penInColumn(c.Y))
	if p.column == c.Y {
		c.A = p.mask
		m.ram[penMask] = p.mask
		return
	}
	m.storePen(p)
	c.Y = p.column
}

func (m monitor) moveUp(c *cpu)   { m.moveToRow(c, m.loadPen().up()) }
func (m monitor) moveDown(c *cpu) { m.moveToRow(c, m.loadPen().down(m.ram[HPage])) }

func (m monitor) moveToRow(c *cpu, p pen) {
	m.storePen(p)
	c.A = c.SetNZ(byte(p.row >> 8))
}

// filling makes a routine of something that paints a whole page.
func filling(paint func()) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		paint()
		c.A, c.Y = c.SetNZ(0), 0
	})
}

func (m monitor) fillWithA(c *cpu) {
	m.ram[Pattern] = c.A
	c.Jump(background)
}

// atPoint makes a routine that takes a point in Y, X and A, and leaves the pen's column in Y.
func (m monitor) atPoint(do func(x uint16, y byte)) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		do(join(c.Y, c.X), c.A)
		c.Y = m.ram[penColumn]
	})
}

// penInColumn is the pen, for the routines that keep its column in Y.
func (m monitor) penInColumn(column byte) pen {
	p := m.loadPen()
	p.column = column
	return p
}

func (m monitor) plotInColumn(c *cpu) {
	c.A = m.ram[Pattern]
	m.plotPattern(c)
}

func (m monitor) plotPattern(c *cpu) {
	p := m.penInColumn(c.Y)
	p.pattern = c.A
	m.paint(p)
	c.A = c.SetNZ(m.ram[p.address()])
}

func (m monitor) lineTo(c *cpu) {
	m.HLineTo(join(c.X, c.A), c.Y)
	c.Y = m.ram[penColumn]
}

func (m monitor) find(c *cpu) {
	m.HFind()
	c.A = c.SetNZ(m.ram[penX])
}

// shapeAtPointer makes a routine that draws the shape whose address is in ShapeAt.
func (m monitor) shapeAtPointer(draw func(shape uint16, rotation byte) error) mos6502.Routine {
	return func(c *cpu) error {
		if err := draw(m.word(ShapeAt), c.A); err != nil {
			return err
		}
		c.A, c.X = c.SetNZ(0), 0
		c.Y = m.ram[penColumn]
		return nil
	}
}

func (m monitor) shapeInYX(draw func(shape uint16, rotation byte) error) mos6502.Routine {
	routine := m.shapeAtPointer(draw)
	return func(c *cpu) error {
		m.setWord(ShapeAt, join(c.Y, c.X))
		return routine(c)
	}
}

func (m monitor) relativeLine(c *cpu) {
	clear(m.ram[penX : penY+1])
	c.Jump(hiresLine)
}

func join(high, low byte) uint16 { return uint16(high)<<8 | uint16(low) }
