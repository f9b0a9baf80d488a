package microsoft

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An operator on ARG and FAC believes its caller: Zero says whether FAC is zero, and signsDiffer
// stands in for the sign of one operand. CONUPK sets both, and code that does not gets the original's wrong answer.

// relation holds the comparison that the relational operator makes: 4 for <, 2 for = and 1 for >, or a sum of them.
const relation = 22

// operators are the entry points that take two numbers.
func (f floats) operators() mos6502.Entries {
	do := mos6502.Always
	fromMemory := func(operator mos6502.Routine) mos6502.Routine {
		return inTurn(do(func(c *cpu) { f.loadARG(c, inAY(c)) }), operator)
	}
	return mos6502.Entries{
		0xDE98: {Name: "NOT", Cycles: 245, Do: f.truth(func() bool { return f.fac[0] == 0 }), Doc: "Sets FAC to NOT FAC."},
		0xDF4F: {Name: "OR", Cycles: 350, Do: f.truth(func() bool { return f.arg[0] != 0 || f.fac[0] != 0 }), Doc: "Sets FAC to ARG OR FAC."},
		0xDF55: {Name: "AND", Cycles: 350, Do: f.truth(func() bool { return f.arg[0] != 0 && f.fac[0] != 0 }), Doc: "Sets FAC to ARG AND FAC."},
		0xDF5D: {Name: "FALSE", Cycles: 240, Do: f.truth(func() bool { return false }), Doc: "Sets FAC to 0."},
		0xDF60: {Name: "TRUE", Cycles: 345, Do: f.truth(func() bool { return true }), Doc: "Sets FAC to 1."},
		0xDF6A: {Name: "COMPARE", Cycles: 350, Do: f.truth(f.related), Doc: "Sets FAC to whether ARG is to FAC as 22 says: the sum of 1 for `>`, 2 for `=` and 4 for `<`."},
		0xE7A0: {Name: "FADDH", Cycles: 400, Do: inTurn(do(func(c *cpu) { f.loadARG(c, half) }), f.add), Doc: "Adds a half to FAC."},
		0xE7A7: {Name: "FSUB", Cycles: 450, Do: fromMemory(f.subtract), Doc: "CONUPK, then FSUBT."},
		0xE7AA: {Name: "FSUBT", Cycles: 370, Do: f.subtract, Doc: "Sets FAC to ARG - FAC."},
		0xE7BE: {Name: "FADD", Cycles: 430, Do: fromMemory(f.add), Doc: "CONUPK, then FADDT."},
		0xE7C1: {Name: "FADDT", Cycles: 350, Do: f.add, Doc: "Sets FAC to ARG + FAC."},
		0xE97F: {Name: "FMULT", Cycles: 2000, Do: fromMemory(f.multiply), Doc: "CONUPK, then FMULTT."},
		0xE982: {Name: "FMULTT", Cycles: 1900, Do: f.multiply, Doc: "Sets FAC to ARG * FAC."},
		0xEA39: {Name: "MUL10", Cycles: 360, Do: f.timesTen, Doc: "Multiplies FAC by ten."},
		0xEA55: {Name: "DIV10", Cycles: 2450, Do: f.overTen, Doc: "Divides FAC by ten, and drops its sign."},
		0xEA5E: {Name: "FDIVF", Cycles: 2400, Do: func(c *cpu) error { return f.divideBy(c, inAY(c), c.X) }, Doc: "Sets FAC to ARG over the number at 256Y + A, with the sign in X."},
		0xEA66: {Name: "FDIV", Cycles: 2400, Do: fromMemory(f.divide), Doc: "CONUPK, then FDIVT."},
		0xEA69: {Name: "FDIVT", Cycles: 2300, Do: f.divide, Doc: "Sets FAC to ARG / FAC."},
		0xEBB2: {Name: "FCOMP", Cycles: 60, Do: do(f.compare), Doc: "Gives in A 1, 0 or 255 as FAC is above, equal to or below the number at 256Y + A."},
		0xEE97: {Name: "FPWRT", Cycles: 46000, Do: f.power, Doc: "Sets FAC to ARG ^ FAC."},
	}
}

// left is the number in ARG.
func (f floats) left() float64 { return unpacked(f.arg, 0) }

func saysZero(c *cpu) bool { return c.P&mos6502.Zero != 0 }

// signed is the magnitude of x, with the sign that is in the top bit of a byte.
func signed(x float64, sign byte) float64 {
	if sign >= 0x80 {
		return 0 - math.Abs(x)
	}
	return math.Abs(x)
}

// leaveSigned is leave, for an operator that copies or inverts the whole of a sign's byte.
func (f floats) leaveSigned(c *cpu, sign byte, x float64, fault mbf.Fault) error {
	if x == 0 && fault == mbf.OK {
		f.zero(c)
		return nil
	}
	if err := f.leave(c, x, fault); err != nil {
		return err
	}
	if sign^f.fac[facSign] >= 0x80 {
		sign = ^sign
	}
	f.fac[facSign] = sign
	return nil
}

// add goes by the sign of the operand with the higher exponent.
func (f floats) add(c *cpu) error {
	if saysZero(c) {
		f.copyARG(c, f.arg[facSign])
		return nil
	}
	if f.arg[0] == 0 {
		return nil
	}
	sign, differ := f.fac[facSign], f.ram[signsDiffer]
	left, right := signed(f.left(), sign^differ), f.fac.value()
	if f.arg[0] > f.fac[0] {
		sign = f.arg[facSign]
		left, right = f.left(), signed(right, sign^differ)
	}
	sum, fault := mbf.Add(left, right)
	if sum == 0 {
		f.setExtended(0)
	}
	return f.leaveSigned(c, sign, sum, fault)
}

func (f floats) subtract(c *cpu) error {
	f.fac[facSign] ^= 0xFF
	f.ram[signsDiffer] = f.arg[facSign] ^ f.fac[facSign]
	c.A = c.SetNZ(f.fac[0])
	return f.add(c)
}

func (f floats) multiply(c *cpu) error {
	if saysZero(c) {
		return nil
	}
	sign := f.ram[signsDiffer]
	product, fault := mbf.Mul(signed(f.left(), sign), math.Abs(f.fac.value()))
	return f.leaveSigned(c, sign, product, fault)
}

func (f floats) divide(c *cpu) error {
	if saysZero(c) {
		return vm.DivisionByZero
	}
	sign := f.ram[signsDiffer]
	quotient, fault := mbf.Div(signed(f.left(), sign), math.Abs(f.fac.value()))
	return f.leaveSigned(c, sign, quotient, fault)
}

func (f floats) divideBy(c *cpu, divisor uint16, sign byte) error {
	f.ram[signsDiffer] = sign
	f.loadFAC(c, divisor)
	return f.divide(c)
}

func (f floats) timesTen(c *cpu) error {
	if err := f.round(c); err != nil {
		return err
	}
	f.copyFAC(c)
	if f.fac[0] == 0 {
		return nil
	}
	f.ram[signsDiffer] = 0
	product, fault := mbf.TimesTen(f.fac.value())
	return f.leaveSigned(c, f.fac[facSign], product, fault)
}

func (f floats) overTen(c *cpu) error {
	if err := f.round(c); err != nil {
		return err
	}
	f.copyFAC(c)
	return f.divideBy(c, ten, 0)
}

// power gives EXP of a FAC that it takes for zero.
func (f floats) power(c *cpu) error {
	if saysZero(c) {
		return f.apply(c, mbf.Exp)
	}
	return f.apply(c, func(x float64) (float64, mbf.Fault) { return mbf.Pow(f.left(), x) })
}

func (f floats) compare(c *cpu) {
	packed := packedAt(c, inAY(c))
	c.A = c.SetNZ(byte(-mbf.Compare(mbf.Unpack(packed[:]), f.fac.value())))
}

// related reports whether ARG and FAC stand in the relation that is asked for.
func (f floats) related() bool {
	order := mbf.Compare(f.left(), f.fac.value())
	return f.ram[relation]&(1<<(1-order)) != 0
}

// truth makes a routine that sets FAC to 1 or 0.
func (f floats) truth(holds func() bool) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		if holds() {
			f.setWhole(c, 1)
		} else {
			f.setWhole(c, 0)
		}
	})
}
