package apple

import "github.com/russet-basic/russet/runtime/internal/mos6502"

// This file is the floating-point routines of the first Apple II, which Integer BASIC never used.
//
// A number is four bytes: an exponent plus 128, and a 24-bit mantissa in two's
// complement, high byte first, with its point after the second bit. Results are cut off, not rounded.

const (
	productSign    = 0xF3 // odd if MD1 has found one operand negative
	secondFloat    = 0xF4 // FP2
	firstFloat     = 0xF8 // FP1, which takes the result
	extension      = 0xFC // E: three bytes, for the bits that are shifted out of FP1
	overflowVector = 0x3F5
)

const (
	mantissaBits = 24
	exponentBias = 128
	wholePoint   = exponentBias + 14 // the exponent at which a mantissa's top two bytes are a whole number
)

type float struct {
	exponent byte
	mantissa int32
}

// floats are the routines' variables, while one is at work.
type floats struct {
	first, second float
	extension     uint32
	sign          byte
	overflowed    bool
	cycles        int
}

func floatEntries() mos6502.Entries {
	return mos6502.Entries{
		0xF425: {Name: "ADD", Cycles: 55, Do: onFloats(func(f *floats) { f.first.mantissa = wrap(f.first.mantissa + f.second.mantissa) }), Doc: "Adds the mantissa of FP2 to that of FP1."},
		0xF437: {Name: "ABSWAP", Cycles: 8, Do: onFloats((*floats).dropSignAndSwap), Doc: "Makes FP1 positive, counts in 243 if it was not, then SWAP."},
		0xF441: {Name: "SWAP", Do: onFloats((*floats).swap), Doc: "Exchanges FP1, in 248 to 251, and FP2, in 244 to 247."},
		0xF451: {Name: "FLOAT", Cycles: 5, Do: onFloats((*floats).fromWhole), Doc: "Makes FP1 of the signed number in 249 (high) and 250. 251 must be 0."},
		0xF463: {Name: "NORM", Do: onFloats((*floats).normalise), Doc: "Normalises FP1."},
		0xF468: {Name: "FSUB", Cycles: 12, Do: onFloats((*floats).subtract), Doc: "Sets FP1 to FP2 - FP1."},
		0xF46E: {Name: "FADD", Do: onFloats((*floats).add), Doc: "Sets FP1 to FP2 + FP1."},
		0xF47D: {Name: "RTAR", Do: onFloats((*floats).shiftRight), Doc: "Halves the mantissa of FP1, and adds 1 to its exponent."},
		0xF48C: {Name: "FMUL", Cycles: 2900, Do: onFloats((*floats).multiply), Doc: "Sets FP1 to FP2 × FP1."},
		0xF4A4: {Name: "FCOMPL", Do: onFloats((*floats).negate), Doc: "Negates FP1."},
		0xF4B2: {Name: "FDIV", Cycles: 3030, Do: onFloats((*floats).divide), Doc: "Sets FP1 to FP2 / FP1."},
		0xF4F9: {Name: "OVFL", Cycles: 3, Do: leadTo(overflowVector), Doc: "Where a result that is too large leads: the JMP at 1013."},
		0xF63D: {Name: "FIX1", Do: onFloats((*floats).halveAndFix), Doc: "RTAR, then FIX."},
		0xF640: {Name: "FIX", Cycles: 20, Do: onFloats((*floats).fix), Doc: "Gives the whole part of FP1 in 249 (high) and 250."},
	}
}

// onFloats makes a routine of an operation.
func onFloats(operation func(*floats)) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		ram := c.RAM
		f := floats{
			first:     float{ram[firstFloat], readMantissa(ram[firstFloat+1:])},
			second:    float{ram[secondFloat], readMantissa(ram[secondFloat+1:])},
			extension: unsigned(readMantissa(ram[extension:])),
			sign:      ram[productSign],
		}
		operation(&f)
		ram[firstFloat] = f.first.exponent
		writeMantissa(ram[firstFloat+1:], f.first.mantissa)
		ram[secondFloat] = f.second.exponent
		writeMantissa(ram[secondFloat+1:], f.second.mantissa)
		writeMantissa(ram[extension:], int32(f.extension))
		ram[productSign] = f.sign
		c.Cycles += f.cycles
		if f.overflowed {
			c.Jump(overflowVector)
		}
	})
}

func readMantissa(b []byte) int32 { return wrap(int32(b[0])<<16 | int32(b[1])<<8 | int32(b[2])) }

func writeMantissa(b []byte, m int32) { copy(b, []byte{byte(m >> 16), byte(m >> 8), byte(m)}) }

// wrap cuts a number down to a mantissa's bits.
func wrap(n int32) int32 { return n << (32 - mantissaBits) >> (32 - mantissaBits) }

func unsigned(mantissa int32) uint32 { return uint32(mantissa) & (1<<mantissaBits - 1) }

// swap also leaves the new FP1's mantissa in the extension.
func (f *floats) swap() {
	f.first, f.second = f.second, f.first
	f.extension = unsigned(f.first.mantissa)
	f.cycles += 107
}

func (f *floats) normalise() {
	for f.first.exponent != 0 && wrap(f.first.mantissa<<1) == f.first.mantissa<<1 {
		f.first.mantissa <<= 1
		f.first.exponent--
		f.cycles += 34
	}
	f.cycles += 20
}

// settle makes FP1's mantissa of a result that may be one bit too long.
func (f *floats) settle(mantissa int32) {
	f.first.mantissa = mantissa
	if wrap(mantissa) == mantissa {
		f.normalise()
	} else {
		f.shiftRight()
	}
}

func (f *floats) shiftRight() {
	f.first.exponent++
	if f.first.exponent == 0 {
		f.overflowed = true
		f.first.mantissa = wrap(f.first.mantissa)
		return
	}
	f.extension = uint32(f.first.mantissa&1)<<(mantissaBits-1) | f.extension>>1
	f.first.mantissa >>= 1
	f.cycles += 90
}

func (f *floats) fromWhole() {
	f.first.exponent = wholePoint
	f.normalise()
}

func (f *floats) negate() {
	f.settle(-f.first.mantissa)
	f.cycles += 55
}

// align brings the exponents a step closer. Only FP1 can be shifted, so the smaller number goes there.
func (f *floats) align(secondIsSmaller bool) {
	if secondIsSmaller {
		f.swap()
	} else {
		f.shiftRight()
	}
	f.cycles += 20
}

func (f *floats) add() {
	for f.first.exponent != f.second.exponent {
		f.align(f.second.exponent < f.first.exponent)
	}
	f.settle(f.first.mantissa + f.second.mantissa)
	f.cycles += 70
}

// subtract takes one step of alignment before it has compared the exponents. That is nearly
// always a swap, but a carry left by the negation makes it a shift, which may cost a bit.
func (f *floats) subtract() {
	const lowest = -1 << (mantissaBits - 1)
	carry := f.first == float{} || f.first.mantissa == lowest && f.extension&1 != 0
	f.negate()
	if f.overflowed {
		return
	}
	carry = carry || f.first.mantissa < 0 && f.first.mantissa >= lowest/2
	f.align(!carry)
	if !f.overflowed {
		f.add()
	}
}

func (f *floats) dropSignAndSwap() {
	if f.first.mantissa < 0 {
		f.negate()
		if f.overflowed {
			return
		}
		f.sign++
	}
	f.swap()
}

// prepare makes both operands positive, and reports whether it could.
func (f *floats) prepare() bool {
	f.sign <<= 1
	f.dropSignAndSwap()
	if !f.overflowed {
		f.dropSignAndSwap()
	}
	return !f.overflowed
}

// startResult clears FP1's mantissa, and gives it an exponent. It reports whether that is in range: one that is too small makes zero.
func (f *floats) startResult(exponent int) bool {
	f.first.mantissa = 0
	switch {
	case exponent > 0xFF:
		f.overflowed = true
		return false
	case exponent < 0:
		f.first.exponent = 0
		return false
	}
	f.first.exponent = byte(exponent)
	return true
}

// finishResult gives a product or a quotient its sign.
func (f *floats) finishResult() {
	negative := f.sign&1 != 0
	f.sign >>= 1
	if negative {
		f.negate()
	} else {
		f.normalise()
	}
}

func (f *floats) multiply() {
	if !f.prepare() {
		return
	}
	product := int64(f.first.mantissa) * int64(f.second.mantissa)
	if f.startResult(int(f.first.exponent) + int(f.second.exponent) - exponentBias + 1) {
		f.first.mantissa = wrap(int32(product >> (mantissaBits - 1)))
		f.extension = unsigned(int32(product << 1))
		f.finishResult()
	}
}

// divide is long division. It overflows unless the divisor's mantissa is more than half the dividend's, as it is when both are normalised.
func (f *floats) divide() {
	if !f.prepare() {
		return
	}
	divisor := unsigned(f.first.mantissa)
	if !f.startResult(int(f.second.exponent) - int(f.first.exponent) + exponentBias) {
		return
	}
	for range mantissaBits - 1 {
		remainder := unsigned(f.second.mantissa)
		f.first.mantissa <<= 1
		if remainder >= divisor {
			remainder -= divisor
			f.first.mantissa++
		}
		f.second.mantissa = wrap(int32(remainder << 1))
		if remainder>>(mantissaBits-1) != 0 {
			f.overflowed = true
			return
		}
	}
	f.finishResult()
}

func (f *floats) halveAndFix() {
	f.shiftRight()
	f.fix()
}

// fix cuts towards zero, going by the one byte that is left of the fraction.
func (f *floats) fix() {
	const wholeUnit = 1 << 8
	for f.first.exponent != wholePoint && !f.overflowed {
		if f.first.exponent < exponentBias {
			f.first.mantissa &= wholeUnit - 1
			return
		}
		f.shiftRight()
	}
	if !f.overflowed && f.first.mantissa < 0 && f.first.mantissa%wholeUnit != 0 {
		f.first.mantissa += wholeUnit
	}
}
