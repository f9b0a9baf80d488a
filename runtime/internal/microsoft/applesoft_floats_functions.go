package microsoft

import (
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// functions are the entry points that take one number, in FAC.
func (f floats) functions(seedAddress int) mos6502.Entries {
	do := mos6502.Always
	of := func(function func(float64) (float64, mbf.Fault)) mos6502.Routine {
		return func(c *cpu) error { return f.apply(c, function) }
	}
	return mos6502.Entries{
		0xE941: {Name: "LOG", Cycles: 20000, Do: of(mbf.Log), Doc: "The function, of FAC."},
		0xEB82: {Name: "SIGN", Cycles: 20, Do: do(f.sign), Doc: "Gives in A 1, 0 or 255 as FAC is above, at or below zero."},
		0xEB90: {Name: "SGN", Cycles: 350, Do: inTurn(do(f.sign), do(f.fromSignedA)), Doc: "The function, of FAC."},
		0xEBAF: {Name: "ABS", Cycles: 11, Do: do(f.absolute), Doc: "The function, of FAC."},
		0xEC23: {Name: "INT", Cycles: 700, Do: do(f.floor), Doc: "The function, of FAC."},
		0xEE8D: {Name: "SQR", Cycles: 46000, Do: of(mbf.Sqr), Doc: "The function, of FAC."},
		0xEED0: {Name: "NEGOP", Cycles: 19, Do: do(f.negate), Doc: "Changes FAC's sign."},
		0xEF09: {Name: "EXP", Cycles: 24000, Do: of(mbf.Exp), Doc: "The function, of FAC."},
		0xEF5C: {Name: "POLYX", Cycles: 4000, Do: f.oddSeries, Doc: "POLY, for a series of the odd powers only."},
		0xEF72: {Name: "POLY", Cycles: 150, Do: f.series, Doc: "Works out a series in FAC. At 256Y + A is a byte, its degree, and then its coefficients from the highest power down."},
		0xEFAE: {Name: "RND", Cycles: 3000, Do: func(c *cpu) error { return f.random(c, uint16(seedAddress)) }, Doc: "The function, of FAC."},
		0xEFEA: {Name: "COS", Cycles: 25000, Do: of(mbf.Cos), Doc: "The function, of FAC."},
		0xEFF1: {Name: "SIN", Cycles: 23000, Do: of(mbf.Sin), Doc: "The function, of FAC."},
		0xF03A: {Name: "TAN", Cycles: 46000, Do: of(mbf.Tan), Doc: "The function, of FAC."},
		0xF09E: {Name: "ATN", Cycles: 41000, Do: of(mbf.Atn), Doc: "The function, of FAC."},
	}
}

func (f floats) apply(c *cpu, function func(float64) (float64, mbf.Fault)) error {
	x, fault := function(f.fac.value())
	return f.leave(c, x, fault)
}

func (f floats) sign(c *cpu) {
	if f.fac[0] == 0 {
		c.A = c.SetNZ(0)
		return
	}
	c.A = c.SetNZ(byte(int8(f.fac[facSign])>>7) | 1)
	c.Set(mos6502.Carry, c.A != 1)
}

func (f floats) absolute(c *cpu) {
	c.Set(mos6502.Carry, f.fac[facSign]&1 != 0)
	f.fac[facSign] = c.SetNZ(f.fac[facSign] >> 1)
}

func (f floats) negate(c *cpu) {
	c.A = c.SetNZ(f.fac[0])
	if c.A != 0 {
		c.A = c.SetNZ(^f.fac[facSign])
		f.fac[facSign] = c.A
	}
}

// floor is INT, which does not touch a number that is too large to have a fraction.
func (f floats) floor(c *cpu) {
	if f.fac[0] < wholeExponent {
		whole := mbf.Int(f.fac.value())
		f.ram[lowestWhole] = byte(int64(whole))
		f.set(c, whole)
	}
}

func (f floats) random(c *cpu, seedAddress uint16) error {
	if f.fac[0] == 0 {
		f.loadFAC(c, seedAddress)
		return nil
	}
	f.fac.set(mbf.Random(mbf.Unpack(f.ram[seedAddress:]), f.fac.value()))
	return f.storeIn(c, seedAddress)
}

// termCycles is what a term of a series takes.
const termCycles = 2500

// series is POLY. A degree of 0 means 256.
func (f floats) series(c *cpu) error {
	table := inAY(c)
	if err := f.storeIn(c, secondTemporary); err != nil {
		return err
	}
	factor := table + 1
	for term := range uint16(c.Read(table)-1) + 1 {
		f.loadARG(c, factor)
		if err := f.multiply(c); err != nil {
			return err
		}
		f.loadARG(c, table+1+packedSize*(term+1))
		if err := f.add(c); err != nil {
			return err
		}
		factor = secondTemporary
		c.Cycles += termCycles
	}
	return nil
}

// oddSeries is FAC times a series in its square.
func (f floats) oddSeries(c *cpu) error {
	low, high := c.A, c.Y
	if err := f.storeIn(c, firstTemporary); err != nil {
		return err
	}
	f.loadARG(c, firstTemporary)
	if err := f.multiply(c); err != nil {
		return err
	}
	c.A, c.Y = low, high
	if err := f.series(c); err != nil {
		return err
	}
	f.loadARG(c, firstTemporary)
	return f.multiply(c)
}
