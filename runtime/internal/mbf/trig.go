package mbf

import "math"

// The original's π/2 and 2π.
const (
	HalfPi = 0x.C90FDAA2p1
	TwoPi  = 0x.C90FDAA2p3
)

var (
	sineSeries       = newSeries(0x1p-4, -0x.E61A2D1Bp4, 0x.A807FBF8p6, -0x.99688901p7, 0x.A335DFE1p7, -0x.A55DE728p6, TwoPi)
	arctangentSeries = newSeries(1,
		-0x.B383BDD3p-10, 0x.9EF4A6F5p-7, -0x.83FCB010p-5, 0x.8C1F67CAp-4, -0x.DE53CBC1p-4, 0x.9464704Cp-3,
		-0x.B7EA517Ap-3, 0x.E330887Ep-3, -0x.9244993Ap-2, 0x.CCCC91C7p-2, -0x.AAAAAA13p-1, 1)
)

// Sin returns the sine of x radians.
func Sin(x float64) (float64, Fault) {
	x, fault := Round(x)
	if fault != OK {
		return 0, fault
	}
	turns, _ := reduceAngle(x)
	return sine(turns), OK
}

// Cos returns the cosine of x radians, as SIN(π/2+x).
func Cos(x float64) (float64, Fault) {
	return Sin(add(HalfPi, x))
}

// Tan returns the tangent of x radians. Its cosine comes from the angle as
// already reduced for the sine, so it is not always SIN(x)/COS(x).
func Tan(x float64) (float64, Fault) {
	x, fault := Round(x)
	if fault != OK {
		return 0, fault
	}
	turns, leftHalf := reduceAngle(x)
	complement := add(.25, negate(math.Abs(round(turns))))
	if leftHalf {
		complement = negate(complement)
	}
	return Div(round(sine(turns)), sine(complement))
}

// reduceAngle converts rounded radians to the angle within a quarter turn of zero that
// has the same sine, in turns. It also reports whether x points into the left
// half of the circle, where the cosine is negative.
func reduceAngle(x float64) (turns float64, leftHalf bool) {
	x = round(div(x, TwoPi))
	// With no bit below 2^-39, and well away from every quarter turn, the sums that foldAngle does are exact.
	fraction := x - Int(x)
	const margin = 0x1p-20
	if part := 4*fraction - Int(4*fraction); math.Abs(x) < 0x1p-8 || part < margin || part > 1-margin {
		return foldAngle(x)
	}
	return math.Abs(math.Abs(fraction-.25)-.5) - .25, math.Abs(fraction-.5) < .25
}

// foldAngle is the rest of reduceAngle, for an angle that is in turns.
func foldAngle(x float64) (turns float64, leftHalf bool) {
	x = add(x, negate(Int(x)))
	x = add(.25, negate(x))
	if x >= 0 {
		return add(.25, negate(x)), false
	}
	x = add(.5, x)
	return negate(add(.25, negate(math.Abs(x)))), x >= 0
}

// sine returns the sine of an angle within a quarter turn of zero.
func sine(turns float64) float64 { return sineSeries.oddAt(turns) }

// Atn returns the arctangent of x, in radians.
func Atn(x float64) (float64, Fault) {
	y := math.Abs(x)
	if y < 1 {
		y = arctangent(y)
	} else {
		inverse, fault := Div(1, y)
		if fault != OK {
			return 0, fault
		}
		y = add(HalfPi, negate(arctangent(inverse)))
	}
	if x < 0 {
		y = negate(y)
	}
	return y, OK
}

// arctangent returns the arctangent of an x from 0 to 1.
func arctangent(x float64) float64 { return arctangentSeries.oddAt(x) }
