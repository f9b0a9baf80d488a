package mbf

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

// A register is a number as the original holds it. Its methods work a bit at a
// time, as a model for the package's shortcuts to be checked against.
type register struct {
	negative bool
	exp      int
	m        uint64 // 40 bits
}

func (r register) value() float64 {
	if r.exp == 0 {
		return 0
	}
	x := math.Ldexp(float64(r.m), r.exp-bias-40)
	if r.negative {
		return -x
	}
	return x
}

func (r register) normalised() (float64, Fault) {
	if r.m>>8 == 0 {
		return 0, OK
	}
	if r.m>>40 != 0 {
		r.m, r.exp = r.m>>1, r.exp+1
	}
	for r.m>>39 == 0 {
		r.m, r.exp = r.m<<1, r.exp-1
	}
	if r.exp > maxExponent {
		return 0, Overflow
	}
	r.exp = max(r.exp, 0)
	return r.value(), OK
}

func (r register) plus(s register) (float64, Fault) {
	if r.exp < s.exp || r.exp == s.exp && r.m < s.m {
		r, s = s, r
	}
	if s.exp == 0 {
		return r.value(), OK
	}
	s.m >>= r.exp - s.exp
	switch {
	case r.negative != s.negative:
		r.m -= s.m
	case r.exp == s.exp:
		r.m += s.m + 1
	default:
		r.m += s.m
	}
	return r.normalised()
}

func (r register) times(s register) (float64, Fault) {
	p := register{negative: r.negative != s.negative, exp: r.exp + s.exp - bias}
	if r.exp == 0 || s.exp == 0 {
		return 0, OK
	}
	if p.exp > maxExponent {
		return 0, Overflow
	}
	afterZero := false
	for ; s.m != 0; s.m >>= 8 {
		b := byte(s.m)
		for bit := range 8 {
			p.m = (p.m + r.m*uint64(b>>bit&1)) >> 1
		}
		if b == 0 && afterZero {
			p.m >>= 1
		}
		afterZero = b == 0
	}
	return p.normalised()
}

// over divides by a rounded s.
func (r register) over(s register) (float64, Fault) {
	q := register{exp: r.exp - s.exp + bias + 1}
	switch {
	case s.exp == 0:
		return 0, DivisionByZero
	case r.exp == 0:
		return 0, OK
	case q.exp > maxExponent:
		return 0, Overflow
	}
	q.negative = r.negative != s.negative && q.exp != 1
	for bit := 39; bit >= 6; bit-- {
		if r.m >= s.m {
			r.m -= s.m
			q.m |= 1 << bit
		}
		r.m <<= 1
	}
	return q.normalised()
}

// edgeCase returns a number that is rich in zero bytes, carries and extreme exponents.
func edgeCase(rng *rand.Rand) register {
	pick := func(choices ...int) int { return choices[rng.IntN(len(choices))] }
	r := register{negative: rng.IntN(2) == 0, exp: pick(rng.IntN(256), 126+rng.IntN(4), 110+rng.IntN(40), pick(0, 1, 2, 254, 255))}
	for range 5 {
		r.m = r.m<<8 | uint64(pick(0, 0, 0xff, rng.IntN(256), rng.IntN(256)))
	}
	r.m |= 1 << 39
	return r
}

func TestArithmeticMatchesTheModel(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	check := func(op string, l, r register, f func(l, r float64) (float64, Fault), model func(l, r register) (float64, Fault)) {
		got, gotFault := f(l.value(), r.value())
		want, wantFault := model(l, r)
		if math.Float64bits(got) != math.Float64bits(want) || gotFault != wantFault {
			t.Fatalf("%x %s %x = %s, want %s", l.value(), op, r.value(), show(got, gotFault), show(want, wantFault))
		}
	}
	for range 200_000 {
		l, r := edgeCase(rng), edgeCase(rng)
		l.m &^= 0xff
		check("+", l, r, Add, register.plus)
		check("+", l, register{!l.negative, l.exp, l.m ^ r.m&0x1ff}, Add, register.plus)
		check("*", l, r, Mul, register.times)
		r.m &^= 0xff
		check("/", l, r, Div, register.over)
	}
}

// A quotient just short of 34 whole bits is too rare to meet by chance.
func TestDivisionNeverRoundsUp(t *testing.T) {
	for m := uint64(1<<32 - 1); m > 1<<32-2000; m -= 2 {
		// Halving -1 modulo m, 33 times, gives an l whose remainder is m-1.
		l := m - 1
		for range 33 {
			l = (l + l&1*m) / 2
		}
		if l < 1<<31 {
			continue
		}
		left, right := register{exp: bias, m: l << 8}, register{exp: bias, m: m << 8}
		want, _ := left.over(right)
		if got, _ := Div(left.value(), right.value()); got != want {
			t.Fatalf("%x / %x = %x, want %x", left.value(), right.value(), got, want)
		}
	}
}

func TestWholeNumberShortcuts(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 20_000 {
		n := 1 + rng.Int64N(1<<rng.IntN(36))
		text := strconv.AppendInt(nil, n, 10)
		// Digits after a point never take the shortcut.
		long := strconv.AppendInt([]byte("."+string(text)+"E"), int64(len(text)), 10)
		x, _, _ := Parse(text)
		if want, _, _ := Parse(long); x != want {
			t.Fatalf("Parse(%s) = %x, but Parse(%s) = %x", text, x, long, want)
		}
		if got, want := string(Append(nil, x)), string(appendScaled(nil, x)); got != want {
			t.Fatalf("Append(%d) = %s, want %s", n, got, want)
		}
	}
}
