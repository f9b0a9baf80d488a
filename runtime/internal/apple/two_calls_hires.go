package apple

import "github.com/russet-basic/russet/runtime/internal/mos6502"

// HiresRoutines are Applesoft's entry points for high resolution. A colour above 7 fails with badColor.
func (a *Two) HiresRoutines(badColor error) mos6502.ROM {
	do := mos6502.Always
	fill := func(paint func()) mos6502.Routine {
		return do(func(c *cpu) {
			paint()
			c.A, c.Y = c.Test(0), 0
		})
	}
	return mos6502.ROM{
		0xF3D8: {Name: "HGR2", Cycles: 40, Do: fill(a.Hgr2)},
		0xF3E2: {Name: "HGR", Cycles: 40, Do: fill(a.Hgr)},
		0xF3F2: {Name: "HCLR", Cycles: 20, Do: fill(a.HClear)},
		0xF3F4: {Name: "BKGND0", Cycles: 3, Do: do(func(c *cpu) { a.ram[Pattern] = c.A; c.Jump(0xF3F6) })},
		0xF3F6: {Name: "BKGND", Cycles: 15, Do: fill(a.HFill)},
		0xF411: {Name: "HPOSN", Cycles: 6, Do: do(func(c *cpu) { a.HPosition(join(c.Y, c.X), c.A); c.Y = a.ram[penColumn] })},
		0xF457: {Name: "HPLOT", Cycles: 35, Do: do(func(c *cpu) { a.HPlot(join(c.Y, c.X), c.A); c.Y = a.ram[penColumn] })},
		0xF45A: {Name: "HPLOT1", Cycles: 28, Do: do(func(c *cpu) { p := a.takePen(); p.column = c.Y; a.paint(p) })},
		0xF504: {Name: "INCRY", Cycles: 30, Do: do(func(*cpu) { a.putPen(a.takePen().down(a.ram[HPage])) })},
		0xF530: {Name: "HLINRL", Cycles: 20, Do: do(func(c *cpu) { clear(a.ram[penX : penY+1]); c.Jump(0xF53A) })},
		0xF53A: {Name: "HLIN", Cycles: 6, Do: do(func(c *cpu) { a.HLineTo(join(c.X, c.A), c.Y) })},
		0xF5CB: {Name: "HFIND", Cycles: 6, Do: do(func(*cpu) { a.HFind() })},
		0xF601: {Name: "DRAW", Cycles: 12, Do: do(func(c *cpu) { a.Draw(join(c.Y, c.X), c.A) })},
		0xF605: {Name: "DRAW1", Cycles: 6, Do: do(func(c *cpu) { a.Draw(a.word(ShapeAt), c.A) })},
		0xF65D: {Name: "XDRAW", Cycles: 12, Do: do(func(c *cpu) { a.XDraw(join(c.Y, c.X), c.A) })},
		0xF661: {Name: "XDRAW1", Cycles: 6, Do: do(func(c *cpu) { a.XDraw(a.word(ShapeAt), c.A) })},
		0xF6EC: {Name: "SETHCOL", Cycles: 17, Do: func(c *cpu) error {
			if c.X > 7 {
				return badColor
			}
			a.SetHColor(c.X)
			c.A = c.Test(a.ram[HColor])
			return nil
		}},
	}
}

func join(high, low byte) uint16 { return uint16(high)<<8 | uint16(low) }
