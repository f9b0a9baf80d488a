package microsoft

import (
	"math/bits"

	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// wholeExponent is the exponent at which FAC's mantissa is a whole number.
const wholeExponent = 128 + 32

// wholeNumbers are the entry points that go between floating point and whole numbers.
func (f floats) wholeNumbers() mos6502.Entries {
	do := mos6502.Always
	return mos6502.Entries{
		0xE108: {Name: "POSINT", Cycles: 500, Do: f.toIndex, Doc: "AYINT, for a number that must not be negative."},
		0xE10C: {Name: "AYINT", Cycles: 500, Do: f.toWhole, Doc: "Makes FAC a signed whole number in 160 (high) and 161."},
		0xE2F2: {Name: "GIVAYF", Cycles: 190, Do: do(func(c *cpu) { f.setWhole(c, int16(c.A)<<8|int16(c.Y)) }), Doc: "Sets FAC to the signed 256A + Y."},
		0xE301: {Name: "SNGFLT", Cycles: 160, Do: do(func(c *cpu) { f.setWhole(c, int16(c.Y)) }), Doc: "Sets FAC to Y."},
		0xE829: {Name: "FADFLT", Cycles: 110, Do: do(f.normalizeSigned), Doc: "NORMALIZE; first, unless C is set, negates FAC's mantissa and changes its sign."},
		0xE82E: {Name: "NORMALIZE", Cycles: 100, Do: do(f.normalize), Doc: "Shifts FAC's mantissa until its top bit is set."},
		0xE84E: {Name: "ZEROFC", Cycles: 14, Do: do(f.zero), Doc: "Sets FAC to zero."},
		0xE89E: {Name: "NEGFAC", Cycles: 62, Do: do(func(*cpu) { f.complement() }), Doc: "Negates FAC's mantissa, as a whole number, and changes its sign."},
		0xEB93: {Name: "FLOAT", Cycles: 180, Do: do(f.fromSignedA), Doc: "Sets FAC to the signed A."},
		0xEB9B: {Name: "FLOATS", Cycles: 155, Do: do(f.fromSignedWord), Doc: "Sets FAC to the signed number in 158 (high) and 159, if X is 144. Each 1 less in X halves it."},
		0xEBA0: {Name: "FLOATC", Cycles: 150, Do: do(f.fromWord), Doc: "FLOATS, for a number that is positive if C is set: so up to 65535."},
		0xEBF2: {Name: "QINT", Cycles: 450, Do: do(f.toLong), Doc: "Makes FAC a signed whole number in 158 (high) to 161."},
	}
}

func (f floats) toIndex(c *cpu) error {
	if f.fac[facSign] >= 0x80 {
		return vm.BadQuantity
	}
	return f.toWhole(c)
}

func (f floats) toWhole(c *cpu) error {
	c.Y = 0
	return f.fac.toWhole(c)
}

// toLong is QINT. From 2^31 up every bit is shifted out.
func (f floats) toLong(c *cpu) {
	x := f.fac.value()
	if f.fac[0] >= wholeExponent {
		x = signed(.5, f.fac[facSign])
	}
	f.fac.setMantissa(uint32(int64(mbf.Int(x))))
	c.Y = 0
}

// setWhole also notes that the value at hand is a number, so that USR can return it whatever it was given.
func (f floats) setWhole(c *cpu, n int16) {
	f.ram[valueIsText] = 0
	f.set(c, float64(n))
}

func (f floats) fromSignedA(c *cpu) { f.set(c, float64(int8(c.A))) }

func (f floats) fromSignedWord(c *cpu) {
	c.Set(mos6502.Carry, f.fac[facMantissa] < 0x80)
	f.fromWord(c)
}

// fromWord takes the high half of the mantissa for the number, and X for its exponent.
func (f floats) fromWord(c *cpu) {
	f.fac[0] = c.X
	f.fac.setMantissa(f.fac.mantissa() &^ 0xFFFF)
	f.fac[facSign] = 0
	f.fac[facGuard] = 0
	f.normalizeSigned(c)
}

func (f floats) normalizeSigned(c *cpu) {
	if c.P&mos6502.Carry == 0 {
		f.complement()
	}
	f.normalize(c)
}

// extended is the mantissa with the guard byte below it.
func (f floats) extended() uint64 { return uint64(f.fac.mantissa())<<8 | uint64(f.fac[facGuard]) }

func (f floats) setExtended(m uint64) {
	f.fac.setMantissa(uint32(m >> 8))
	f.fac[facGuard] = byte(m)
}

func (f floats) complement() {
	f.fac[facSign] ^= 0xFF
	f.setExtended(-f.extended())
}

// normalize gives zero for a mantissa that has nothing above its guard byte.
func (f floats) normalize(c *cpu) {
	shift := bits.LeadingZeros32(f.fac.mantissa())
	f.setExtended(f.extended() << shift)
	if shift == 32 || shift >= int(f.fac[0]) {
		f.zero(c)
		return
	}
	f.fac[0] -= byte(shift)
	c.A = c.SetNZ(f.fac[0])
}

// zero leaves the mantissa alone, since an exponent of 0 is enough.
func (f floats) zero(c *cpu) {
	f.fac[0] = 0
	f.fac[facSign] = 0
	c.A = c.SetNZ(0)
}
