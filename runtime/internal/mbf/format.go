package mbf

import (
	"bytes"
	"strconv"
)

// The bounds between which a number is scaled, to give nine digits.
const LeastNineDigits, MostNineDigits = 99_999_999.90625, 999_999_999.25

// Append appends x as PRINT and STR$ show it, without padding: at most nine
// digits, no zero before the point, and E notation below .01 and from 1E+09.
// The original reports an overflow instead for an x that Round refuses.
func Append(dst []byte, x float64) []byte {
	if x < 0 {
		dst = append(dst, '-')
		x = -x
	}
	// Scaling a whole number up to nine digits is exact, so it prints as itself.
	if x < 1e9 && x == float64(int64(x)) {
		return strconv.AppendInt(dst, int64(x), 10)
	}
	return appendScaled(dst, x)
}

// appendScaled appends a positive x.
func appendScaled(dst []byte, x float64) []byte {
	n, power := nineDigits(x)
	var buf [9]byte
	digits := strconv.AppendInt(buf[:0], n, 10)
	switch {
	case power < -2 || power > 8:
		dst = append(appendPoint(dst, digits, 1), 'E', '+')
		if power < 0 {
			dst[len(dst)-1] = '-'
			power = -power
		}
		return append(dst, byte('0'+power/10), byte('0'+power%10))
	case power == -2:
		return append(append(dst, ".0"...), bytes.TrimRight(digits, "0")...)
	}
	return appendPoint(dst, digits, power+1)
}

// appendPoint appends digits with a point after the first n, unless only zeros follow.
func appendPoint(dst, digits []byte, n int) []byte {
	dst = append(dst, digits[:n]...)
	if fraction := bytes.TrimRight(digits[n:], "0"); len(fraction) > 0 {
		dst = append(append(dst, '.'), fraction...)
	}
	return dst
}

// nineDigits scales a positive x by tens, with a rounding at every step, until
// it has nine digits before the point. It returns those digits and the power of
// ten that the first one stands for.
func nineDigits(x float64) (n int64, power int) {
	power = 8
	if x < 1 {
		x = mul(1e9, x)
		power = -1
	}
	for ; Compare(MostNineDigits, x) < 0; power++ {
		x = div(round(x), 10)
	}
	if Compare(MostNineDigits, x) == 0 {
		return int64(x), power
	}
	for ; Compare(LeastNineDigits, x) >= 0; power-- {
		x = timesTen(x)
	}
	return int64(add(.5, x)), power
}
