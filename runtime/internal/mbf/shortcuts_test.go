package mbf

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"
)

// withBitRuns is a number with long runs of zeros and ones, which is where short cuts go wrong.
func withBitRuns(r *rand.Rand) float64 {
	var m uint64
	for range 5 {
		m = m<<8 | [...]uint64{0, 0, 0xFF, 0x80, 1, r.Uint64N(256), r.Uint64N(256)}[r.IntN(7)]
	}
	if r.IntN(3) == 0 {
		m &^= 1<<r.IntN(40) - 1
	}
	spread := [...]int{1, 3, 45, 127}[r.IntN(4)]
	x := math.Ldexp(float64(m|1<<39), r.IntN(2*spread)-spread-40)
	return [...]float64{x, x, x, x, x, -x, -x, -x, -x, 0}[r.IntN(10)]
}

func TestShortCutsGiveTheSameBits(t *testing.T) {
	r, taken := rand.New(rand.NewPCG(1978, 0)), map[string]int{}
	for range 400_000 {
		right := withBitRuns(r)
		left := round(withBitRuns(r))
		if r.IntN(4) == 0 { // so that the right nearly divides it
			left = round(right * float64(r.IntN(1<<r.IntN(22))))
		}
		if math.Abs(left) >= tooLarge {
			continue
		}
		check := func(name string, applies bool, bits uint64, full func(a, b float64) (float64, Fault)) {
			if !applies {
				return
			}
			taken[name]++
			want, fault := full(left, right)
			if fault != OK || int64(bits)&GuardedBits != int64(math.Float64bits(want)) || Rounded(bits) != math.Float64bits(round(want)) {
				t.Fatalf("%s of %x and %x is %x, want %x (%v)", name, left, right, math.Float64frombits(bits), want, fault)
			}
		}
		a, b := math.Float64bits(left), math.Float64bits(right)
		large, small := Ordered(a, b)
		sum, product, quotient := Sum(large, small), Product(a, b), Quotient(a, Rounded(b))
		check("sum", IsSum(sum, large, small), sum+StrayCarry(a, b), Add)
		check("product", IsModerate(product) && IsProduct(product, a, b), CutProduct(product, a, b), Mul)
		check("quotient", IsModerate(b) && IsModerate(quotient) && IsQuotient(quotient, Rounded(b)), CutQuotient(quotient, a, Rounded(b)), Div)
		if sign := Compare(left, right); Comparable(a, b) && sign != cmp.Compare(Difference(a, b), 0) {
			t.Fatalf("%x and %x compare as %d", left, right, sign)
		}
	}
	if len(taken) != 3 {
		t.Errorf("only these were tried: %v", taken)
	}
}

// ordinary is a number of the kind that programs have, or else one with runs of bits.
func ordinary(r *rand.Rand) float64 {
	if r.IntN(2) == 0 {
		return withBitRuns(r)
	}
	return truncate(math.Ldexp(r.Float64()*2-1, r.IntN(16)-8), guardShift)
}

func TestSeriesInFixedPointMatchTheirSteps(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for _, s := range []*series{logSeries, expSeries, sineSeries, arctangentSeries} {
		for range 50_000 {
			x := round(math.Mod(math.Abs(ordinary(r)), float64(s.limit)/one))
			if got, want := s.at(x), s.stepByStep(x); got != want {
				t.Fatalf("%x at %x is %x, want %x", s.coefficients, x, got, want)
			}
		}
	}
}

func TestUnpackedPowersMatchTheirSteps(t *testing.T) {
	const tries = 100_000
	r, taken := rand.New(rand.NewPCG(4, 4)), 0
	for range tries {
		x, y := math.Abs(ordinary(r)), round(ordinary(r))
		if x == 0 || y == 0 {
			continue
		}
		if u := unpackedLog(x); u.mantissa != 0 && u.float() != log(x) {
			t.Fatalf("the logarithm of %x is %x, want %x", x, u.float(), log(x))
		}
		want, _ := exp(y)
		if got, ok := unpack(y).exp(); ok && got != want {
			t.Fatalf("e to the %x is %x, want %x", y, got, want)
		}
		want, _ = power(x, y)
		if got, ok := unpackedLog(x).times(unpack(y)).exp(); ok && got != want {
			t.Fatalf("%x to the %x is %x, want %x", x, y, got, want)
		} else if ok {
			taken++
		}
	}
	if taken < tries/3 {
		t.Errorf("only %d of %d powers were worked out", taken, tries)
	}
}

func TestAnAngleIsFoldedAsInSteps(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 100_000 {
		x := round(ordinary(r) * HalfPi / 2)
		got, gotLeft := reduceAngle(x)
		if want, left := foldAngle(round(div(x, TwoPi))); got != want || gotLeft != left {
			t.Fatalf("%x is %x turns and %v, want %x and %v", x, got, gotLeft, want, left)
		}
	}
}
