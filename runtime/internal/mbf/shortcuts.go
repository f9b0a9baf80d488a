package mbf

import "math"

// The short cuts here have the processor do the arithmetic, and then cut its result as the original would have.
// They take and give the bits of float64s, and are small enough to be inlined in an interpreter's loop.
// Each comes with a test of whether it has given the original's bits.

// SignBit is where a number has its sign.
const SignBit = signBit

// What to add to a short cut's result, and then to keep of it, for a number that is rounded and for one that has its guard byte.
const (
	Half        = 1 << (roundedShift - 1)
	RoundedBits = -1 << roundedShift
	GuardedBits = -1 << guardShift
)

// IsRounded reports whether x has nothing in its guard byte.
func IsRounded(x uint64) bool { return x&(2*Half-1) == 0 }

// Rounded is Round, for a number that IsModerate.
func Rounded(x uint64) uint64 { return (x + Half) &^ (2*Half - 1) }

// field is the exponent of a float64, as it is stored.
func field(x uint64) uint64 { return x << 1 >> (exponentShift + 1) }

// IsModerate reports whether x is far from both overflow and underflow. Zero is not.
func IsModerate(x uint64) bool { return field(x)-(1023-90) < 2*90 }

// isShort reports whether x has at most 13 bits, so that it and 40 more fit in a float64.
func isShort(x uint64) bool { return x<<24 == 0 }

// Ordered returns the number of larger magnitude first.
func Ordered(a, b uint64) (large, small uint64) {
	if a<<1 < b<<1 {
		return b, a
	}
	return a, b
}

// Sum is Add, for Ordered numbers.
func Sum(large, small uint64) uint64 {
	small &= math.MaxUint64 << ((guardShift + field(large) - field(small)) & 63)
	return math.Float64bits(math.Float64frombits(large) + math.Float64frombits(small))
}

// StrayCarry is to be added to the Sum: see add.
func StrayCarry(a, b uint64) uint64 { return ((a^b)>>exponentShift - 1) >> 63 << (guardShift - 1) }

// IsSum reports whether Sum was right: the exponents are close, and few leading bits have cancelled.
func IsSum(sum, large, small uint64) bool {
	return (field(large)-field(small))|(field(large)+1-field(sum)) < 32 && IsModerate(large)
}

// Product is the processor's product, for IsProduct and CutProduct.
func Product(a, b uint64) uint64 {
	return math.Float64bits(math.Float64frombits(a) * math.Float64frombits(b))
}

// IsProduct reports whether a Product that IsModerate has the leading bits of Mul. The processor has rounded it, which could have
// changed those only by leaving zeros below them. And b must have no pair of zero bytes, which the original gets wrong.
func IsProduct(product, a, b uint64) bool {
	const thirdByte, lastTwoBytes = 0xFF << (guardShift + 16), 0xFFFF << guardShift
	return (product&(1<<guardShift-1) != 0 || isShort(a) || uint32(b) == 0) && (b&thirdByte != 0 || b&lastTwoBytes == 0)
}

// CutProduct is Mul. The original keeps forty bits before it normalises, and so one fewer if the mantissas' product is below a half.
// Then the three exponents have an odd sum.
func CutProduct(product, a, b uint64) uint64 {
	return product &^ ((product ^ a ^ b) >> (exponentShift - guardShift) & (1 << guardShift))
}

// quotientShift is the lowest bit of a quotient, which the original works out to 34 places.
const quotientShift = roundedShift - 2

// Quotient is the processor's quotient, for IsQuotient and CutQuotient. The divisor must be Rounded.
func Quotient(a, b uint64) uint64 {
	return math.Float64bits(math.Float64frombits(a) / math.Float64frombits(b))
}

// IsQuotient is IsProduct for a Quotient. With a short divisor, one that is not exact is too far from 34 bits to be rounded to them.
func IsQuotient(quotient, b uint64) bool { return quotient&(1<<quotientShift-1) != 0 || isShort(b) }

// CutQuotient is Div. The first of the 34 places is 0 if the dividend has the smaller mantissa. Then the three exponents have an even sum.
func CutQuotient(quotient, a, b uint64) uint64 {
	return quotient &^ (^(quotient^a^b)>>(exponentShift-quotientShift)&(1<<quotientShift) | (1<<quotientShift - 1))
}

// Comparable reports whether Difference orders a and b as Compare does.
func Comparable(a, b uint64) bool { return (a^b)>>(roundedShift+8) != 0 || IsRounded(b) }

// Difference has the sign of a-b.
func Difference(a, b uint64) int32 {
	return int32(math.Float64bits(math.Float64frombits(a)-math.Float64frombits(b)) >> 32)
}

// WholeFactor bounds the whole numbers by which the original multiplies exactly: a longer one can have a pair of zero bytes.
const WholeFactor = 1 << 24
