package vm

import (
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// A Number is a value of the Microsoft family, in one of two forms. Most values in most programs are whole, and one
// that fits in 32 bits can be held as that integer. The original's arithmetic on those is exact, so the processor's will do.
// Any value can also be held as the bits of a float64, which never look like so small an integer. Zero is 0 in both.
//
// The form changes only the speed. An instruction that meets a float gives a float, until INT or a division makes it whole again.
type Number int64

// NumberOf is x, in the whole form if it can have that.
func NumberOf(x float64) Number {
	if n := int32(x); float64(n) == x {
		return Number(n)
	}
	return Number(math.Float64bits(x))
}

// Float is the number's value.
func (n Number) Float() float64 { return math.Float64frombits(n.bits()) }

// isWhole reports whether n is in the whole form. If a sum or a difference and one of its operands are, so is the other.
func (n Number) isWhole() bool { return n == Number(int32(n)) }

// bits is the number in the float form.
func (n Number) bits() uint64 {
	if n.isWhole() {
		n = Number(math.Float64bits(float64(n)))
	}
	return uint64(n)
}

// index is the whole part of a number. For one that is negative it is beyond every bound, so one test will do.
func (n Number) index() uint64 {
	if n > math.MaxInt32 {
		n = Number(math.Float64frombits(uint64(n)))
	}
	return uint64(n)
}

// isWholeFactor reports whether n is in the whole form, and the original multiplies by it exactly.
func (n Number) isWholeFactor() bool { return uint64(n+mbf.WholeFactor) < 2*mbf.WholeFactor }

// numberTruth is 1 or 0.
func numberTruth(b bool) Number { return Number(truth(b)) }

// floor is INT, if that fits the whole form.
func (n Number) floor() (whole Number, ok bool) {
	if n.isWhole() {
		return n, true
	}
	x := math.Float64frombits(uint64(n))
	whole = Number(x) // math.Floor may be a call, which would cost the hot loop its registers
	return whole - numberTruth(float64(whole) > x), uint64(n)<<1 < (1023+31)<<53
}

// hasBits reports whether n is in the whole form, and in the range that AND and OR take.
func (n Number) hasBits() bool { return uint64(n+maxInt) <= 2*maxInt }
