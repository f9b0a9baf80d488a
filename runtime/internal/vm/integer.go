package vm

import "cmp"

const minInt, maxInt = -32768, 32767

// arithmetic is the result of an integer instruction whose operands are b and c.
func arithmetic(in *Instr, b, c int32) (int32, Fault) {
	switch in.Op {
	case Move:
		return b, NoFault
	case Add:
		return checked(b + c)
	case Sub:
		return subtract(b, c)
	case Mul:
		return multiply(b, c)
	case Div:
		if c == 0 || b == minInt || c == minInt {
			return 0, Overflow
		}
		return b / c, NoFault
	case Mod:
		return Modulo(b, c)
	case Pow:
		return power(b, c)
	case Neg:
		return checked(-b)
	case Abs:
		return checked(abs(b))
	case Sgn:
		return int32(cmp.Compare(b, 0)), NoFault
	case Not:
		return truth(b == 0), NoFault
	case And:
		return truth(b != 0 && c != 0), NoFault
	case Or:
		return truth(b|c != 0), NoFault
	case Compare:
		d, fault := subtract(b, c)
		if d == minInt && (in.Relation == Greater || in.Relation == Less|Equal) { // these two negate the difference
			fault = Overflow
		}
		return truth(in.Relation.holds(int(d))), fault
	}
	return tinyArithmetic(in, b, c)
}

func tinyArithmetic(in *Instr, b, c int32) (int32, Fault) {
	if c == 0 && in.Op.usual() == Div {
		return 0, DivisionByZero
	}
	switch in.Op {
	case AddWrap:
		return wrap(b + c), NoFault
	case SubWrap:
		return wrap(b - c), NoFault
	case MulWrap:
		return wrap(b * c), NoFault
	case DivWrap:
		return Quotient(b, c), NoFault
	case SubNegated:
		return checked(b + wrap(-c))
	case MulSigned:
		return signed(b * c)
	case DivSigned:
		return signed(b / c)
	case Order:
		return truth(in.Relation.holds(int(b - c))), NoFault
	}
	panic("vm: unknown opcode")
}

// Quotient is Pittman's division, by anything but zero. His remainder has no room for
// all of -32768, so that comes to 0 unless the divisor has taken a part of it first.
func Quotient(a, b int32) int32 {
	if a == minInt && abs(b) > -minInt/2 {
		return 0
	}
	return wrap(a / b)
}

func wrap(n int32) int32 { return int32(int16(n)) }

// signed checks a result that was worked out as a magnitude, and given its sign afterwards.
func signed(n int32) (int32, Fault) {
	if !ordinary(n) {
		return 0, Overflow
	}
	return n, NoFault
}

func checked(n int32) (int32, Fault) {
	if n < minInt || n > maxInt {
		return 0, Overflow
	}
	return n, NoFault
}

func subtract(a, b int32) (int32, Fault) {
	if b == minInt {
		return 0, Overflow
	}
	return checked(a - b)
}

// multiply shifts and adds as Woz did. He tested for overflow after each shift
// but not after each addition, so 6*10923 is 2.
func multiply(a, b int32) (int32, Fault) {
	if a == minInt || b == minInt {
		return 0, Overflow
	}
	if ordinary(a * b) {
		return a * b, NoFault
	}
	var p int16
	for bit := 15; bit >= 0; bit-- {
		if abs(a)>>bit&1 != 0 {
			p += int16(abs(b))
		}
		if bit > 0 {
			if p <<= 1; p < 0 {
				return 0, Overflow
			}
		}
	}
	if a^b < 0 {
		return checked(-int32(p))
	}
	return int32(p), NoFault
}

// Modulo is Woz's MOD, whose sign is that of the quotient.
func Modulo(a, b int32) (int32, Fault) {
	switch {
	case b == 0 || a == minInt || b == minInt:
		return 0, Overflow
	case b < 0:
		return -(a % b), NoFault
	}
	return a % b, NoFault
}

func power(base, exponent int32) (int32, Fault) {
	if exponent < 0 {
		return 0, NoFault
	}
	result, fault := int32(1), NoFault
	for ; exponent > 0 && fault == NoFault; exponent-- {
		result, fault = multiply(result, base)
	}
	return result, fault
}

func abs(n int32) int32 { return max(n, -n) }

func isByte(n int32) bool { return uint32(n) <= 255 }

// ordinary reports whether n and its negation both fit in sixteen bits. All dialects agree about such results.
func ordinary(n int32) bool { return uint32(n+maxInt) <= 2*maxInt }

func truth(b bool) int32 {
	if b {
		return 1
	}
	return 0
}
