package mbf

import "math"

// IsRounded reports whether x has nothing in its guard byte.
func IsRounded(x float64) bool { return math.Float64bits(x)&(1<<roundedShift-1) == 0 }

// Plain reports whether result, which float64 arithmetic gave for + - * or / of
// a and b, is what the original gives too, and needs no rounding.
//
// It is so when all three have at most 21 bits, as whole numbers below two
// million do. Then float64 has not rounded, unless it lost one operand
// altogether, as the original does; no bit falls below the guard byte; and the
// fault in multiplication, which needs a longer mantissa, cannot strike.
func Plain(a, b, result float64) bool {
	const low, high = (1023 - 100) << 53, (1023 + 100) << 53 // well clear of overflow and underflow
	bits := math.Float64bits(result)
	return uint32(math.Float64bits(a)|math.Float64bits(b)|bits) == 0 && (bits<<1-low < high-low || bits == 0)
}
