package mbf

import "math"

// Constants are written as the original's mantissa and exponent, since not all
// are the nearest to the true value.
const (
	SqrtHalf = 0x.B504F334p0
	SqrtTwo  = 0x.B504F334p1
	LogTwo   = 0x.B17217F8p0
	Log2E    = 0x.B8AA3B29p1
)

// The series for the base-2 logarithm, and for a power of 2.
var (
	logSeries = newSeries(0x1p-4, 0x.DE56CB79p-1, 0x.939B0B64p0, 0x.F6389316p0, 0x.B8AA3B20p2)
	expSeries = newSeries(1, 0x.B4583E56p-15, 0x.967EB31Bp-12, 0x.AFEEE385p-9, 0x.9D841C2Ap-6, 0x.E359580Ap-4, 0x.F5FDE7C6p-2, 0x.B1721810p0, 1)
)

// Pow returns left^right, as EXP(right*LOG(left)). It rounds right first.
func Pow(left, right float64) (float64, Fault) {
	if right == 0 {
		return 1, OK
	}
	if left == 0 {
		return 0, OK
	}
	right, fault := Round(right)
	if fault != OK {
		return 0, fault
	}
	if left < 0 && Int(right) != right {
		return 0, IllegalQuantity
	}
	x, ok := unpackedLog(math.Abs(left)).times(unpack(right)).exp()
	if !ok {
		x, fault = power(math.Abs(left), right)
	}
	// From 2^31 up the original reads the parity from a byte that it has not
	// set. Such powers count as even here.
	if left < 0 && math.Abs(right) < 1<<31 && int(right)&1 != 0 {
		x = negate(x)
	}
	return x, fault
}

// power is Pow for a positive left and a rounded right.
func power(left, right float64) (float64, Fault) {
	x, fault := Mul(right, log(left))
	if fault != OK {
		return 0, fault
	}
	return exp(x)
}

// Sqr returns the square root of x, as x^.5.
func Sqr(x float64) (float64, Fault) {
	x, fault := Round(x)
	if fault != OK {
		return 0, fault
	}
	return Pow(x, .5)
}

// Log returns the natural logarithm of x.
func Log(x float64) (float64, Fault) {
	if x <= 0 {
		return 0, IllegalQuantity
	}
	if u := unpackedLog(x); u.mantissa != 0 {
		return u.float(), OK
	}
	return log(x), OK
}

// log finds the base-2 logarithm of x's mantissa from a series in
// (m-√½)/(m+√½), adds the exponent and changes base.
func log(x float64) float64 {
	m := compose(0, bias, mantissa(x))
	y := add(1, -div(SqrtTwo, round(add(SqrtHalf, m))))
	y = logSeries.oddAt(y)
	y = add(round(add(-.5, y)), float64(exponent(x)-bias))
	return mul(LogTwo, y)
}

// Exp returns e to the power x.
func Exp(x float64) (float64, Fault) {
	if y, ok := unpack(x).exp(); ok {
		return y, OK
	}
	return exp(x)
}

// exp changes base to 2, so that the whole part goes to the exponent and only the fraction needs a series.
func exp(x float64) (float64, Fault) {
	x, fault := Mul(Log2E, x)
	if fault != OK {
		return 0, fault
	}
	x = biasGuardByte(x)
	if x >= 127 {
		return 0, Overflow
	}
	whole := math.Floor(truncate(x, roundedShift))
	if whole <= -128 {
		return 0, OK
	}
	y := expSeries.at(negate(add(whole, negate(x))))
	// y can reach 2, but no argument makes it do so when whole is 126.
	return compose(0, exponent(y)+int(whole), mantissa(y)), OK
}

// biasGuardByte adds hex 50 to the guard byte, which makes up for the bits that the
// multiplications before it have cut off. When that carries all the way into
// the exponent, Applesoft does not shift the guard byte to match, nor does this.
// The KIM-1 version loses the sum there and halves the old guard byte instead.
func biasGuardByte(x float64) float64 {
	if x == 0 {
		return 0
	}
	return math.Float64frombits(math.Float64bits(x) + guardBias<<guardShift)
}

const guardBias = 0x50
