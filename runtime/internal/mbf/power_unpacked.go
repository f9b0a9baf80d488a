package mbf

import (
	"math"
	"math/bits"
)

// The functions here are log and Exp for ordinary arguments, in integers from end to end. They cut and round
// wherever those do. At anything rare, such as a pair of zero bytes or a sum that nearly cancels, they give up.

// An unpacked number is not zero.
type unpacked struct {
	sign     uint64
	exponent int    // without the bias
	mantissa uint64 // of 40 bits; 0 if a step has given up
}

func unpack(x float64) unpacked { return unpacked{sign(x), exponent(x) - bias, mantissa(x)} }

func (u unpacked) float() float64 { return compose(u.sign, u.exponent+bias, u.mantissa) }

// times is mul(left, u), for a rounded left and a product that is moderate.
func (u unpacked) times(left unpacked) unpacked {
	if hasZeroPair(u.mantissa) {
		return unpacked{}
	}
	p, _ := bits.Mul64(left.mantissa<<24, u.mantissa)
	short := p>>39 ^ 1
	return unpacked{u.sign ^ left.sign, u.exponent + left.exponent - int(short), p + p&-short}
}

// roundFixed rounds a number that is in fixed point to 32 significant bits.
func roundFixed(x uint64) uint64 {
	lowest := uint64(1) << ((bits.Len64(x|1<<31) - 32) & 63)
	return (x + lowest>>1) & -lowest
}

// mayHaveZeroPair reports whether a number of at most 32 significant bits, in fixed point, has a pair of zero bytes once it is normalised.
func mayHaveZeroPair(x uint64) bool { return hasZeroPair(x << (bits.LeadingZeros64(x|1) & 63) >> 24) }

// unpackedLog is log, for an x that is positive.
func unpackedLog(x float64) unpacked {
	const sqrtHalf, sqrtTwo, half = SqrtHalf * (1 << 40), SqrtTwo * (1 << 31), 1 << 39
	divisor := (mantissa(x) + sqrtHalf + 1 + 1<<8) >> 9 // with add's stray carry, and rounded
	quotient, _ := bits.Div64(sqrtTwo>>31, sqrtTwo<<33&math.MaxUint64, divisor)
	ratio := int64(1<<33 - quotient) // 33 bits after the point
	negative := uint64(ratio >> 63)
	magnitude := uint64(ratio) ^ negative - negative
	square := roundFixed(magnitude*magnitude) >> 2
	if magnitude < 1<<17 || mayHaveZeroPair(magnitude) || mayHaveZeroPair(square) {
		return unpacked{}
	}
	y, ok := logSeries.inFixedPoint(square)
	y, _ = bits.Mul64(magnitude<<(64+40-33-fractionBits), y)
	belowExponent := half - (y ^ negative - negative) // 40 bits after the point
	if !ok || belowExponent-1<<16 >= 1<<40-1<<17 {
		return unpacked{}
	}
	whole := int64(exponent(x) - bias)
	lowest := uint64(1) << (bits.Len64(uint64(max(whole, -whole))) & 63)
	sum := whole<<40 - int64(roundFixed(belowExponent)&-lowest)
	total := uint64(max(sum, -sum))
	zeros := bits.LeadingZeros64(total | 1)
	return unpacked{uint64(sum) & signBit, 24 - zeros, total << (zeros & 63) >> 24}.times(unpack(LogTwo))
}

// exp is Exp.
func (u unpacked) exp() (x float64, ok bool) {
	u = u.times(unpack(Log2E))
	biased := u.mantissa + guardBias
	if u.mantissa == 0 || biased >= 1<<40 || u.exponent < -16 || u.exponent > 6 {
		return 0, false
	}
	magnitude := biased << ((fractionBits - 40 + u.exponent) & 63)
	whole := int64(magnitude >> fractionBits)
	if u.sign != 0 { // it is lined up with the whole number below it, which has the larger magnitude
		magnitude = -(magnitude & (math.MaxUint64 << ((fractionBits - 40 + bits.Len64(uint64(whole+1))) & 63)))
		whole = -whole - 1
	}
	const margin = one >> 24
	fraction := roundFixed(magnitude & (one - 1))
	if fraction-margin >= one-2*margin || mayHaveZeroPair(fraction) {
		return 0, false
	}
	y, ok := expSeries.inFixedPoint(fraction << (64 - fractionBits))
	// The leading 1 of y adds one to the exponent.
	return math.Float64frombits(uint64(1022+whole)<<exponentShift + y>>(fractionBits-exponentShift)), ok
}
