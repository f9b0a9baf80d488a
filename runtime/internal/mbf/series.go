package mbf

import (
	"math"
	"math/bits"
)

// A series is a polynomial. Its terms all have one sign, or alternate.
type series struct {
	coefficients []float64 // highest power first
	limit        uint64    // in fixed point; below it, no step's product has a higher exponent than its coefficient
	first        uint64    // the magnitude of the first coefficient, in fixed point
	terms        []term    // the others
	alternates   bool
}

// A term is a coefficient in fixed point, and the places of some of its bits.
type term struct {
	magnitude     uint64
	lowestBit     uint64 // of its guard byte
	pair, oddPair uint64 // if the sum has no bit in one of these, it may have a pair of zero bytes
}

// one is 1 in fixed point.
const (
	fractionBits = 56
	one          = 1 << fractionBits
)

func fixed(x float64) uint64 { return uint64(int64(x * one)) }

func newSeries(limit float64, coefficients ...float64) *series {
	s := &series{coefficients: coefficients, limit: fixed(limit), first: fixed(math.Abs(coefficients[0])), alternates: coefficients[0] < 0}
	for _, c := range coefficients[1:] {
		// A sum's exponent is within one of its coefficient's, so these are in the pairs wherever those lie.
		lowest := uint64(1) << (fractionBits + exponent(c) - bias - 40)
		s.terms = append(s.terms, term{fixed(math.Abs(c)), lowest, 0x7FFE_0000 * lowest, 0x7F_FE00 * lowest})
	}
	return s
}

// stepByStep evaluates the series at a rounded x, as the original does.
func (s *series) stepByStep(x float64) float64 {
	y := add(s.coefficients[1], mul(s.coefficients[0], x))
	for _, c := range s.coefficients[2:] {
		y = add(c, mul(x, y))
	}
	return y
}

// inFixedPoint is stepByStep with nothing normalised, which is much quicker. Each product is cut where the original
// cuts it to line it up with the next coefficient. It gives up if the fault in multiplication may strike, also when its result is multiplied by.
// The argument has 64 bits after its point, and no pair of zero bytes.
func (s *series) inFixedPoint(x uint64) (y uint64, ok bool) {
	y = s.first
	for i := range s.terms {
		t := &s.terms[i]
		product, _ := bits.Mul64(x, y)
		product &= -t.lowestBit
		if s.alternates {
			y = t.magnitude - product
		} else {
			y = t.magnitude + product
			y &^= y >> 40 & t.lowestBit // a carry pushes the lowest bit out
		}
		if y&t.pair == 0 || y&t.oddPair == 0 {
			return 0, false
		}
	}
	return y, true
}

// at evaluates the series at x rounded. Its last coefficient is positive.
func (s *series) at(x float64) float64 {
	x = round(x)
	if x >= 0x1p-24 && fixed(x) < s.limit && !hasZeroPair(mantissa(x)) {
		if y, ok := s.inFixedPoint(fixed(x) << (64 - fractionBits)); ok {
			return float64(int64(y)) / one
		}
	}
	return s.stepByStep(x)
}

// oddAt is like at, for coefficients that are those of the odd powers.
func (s *series) oddAt(x float64) float64 {
	x = round(x)
	return mul(x, s.at(mul(x, x)))
}
