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
		if d == minInt && (in.Relation == Greater || in.Relation == Less|Equal) { // for these two, Woz negated the difference
			fault = Overflow
		}
		return truth(in.Relation.holds(int(d))), fault
	}
	return tinyArithmetic(in, b, c)
}

// tinyArithmetic is arithmetic for the Tiny BASICs' own opcodes.
func tinyArithmetic(in *Instr, b, c int32) (int32, Fault) {
	if c == 0 && in.Op.canonical() == Div {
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
		return checkedMagnitude(b * c)
	case DivSigned:
		return checkedMagnitude(b / c)
	case Order:
		return truth(in.Relation.holds(int(b - c))), NoFault
	}
	panic("vm: unknown opcode")
}

// Quotient is Pittman's division, by anything but zero. Dividing -32768 by more than
// 16384, of either sign, gives 0, because his partial remainder overflows.
func Quotient(a, b int32) int32 {
	if a == minInt && abs(b) > -minInt/2 {
		return 0
	}
	return wrap(a / b)
}

// wrap cuts n to sixteen bits.
func wrap(n int32) int32 { return int32(int16(n)) }

// checkedMagnitude checks a result that was worked out as a magnitude, and given its sign afterwards.
func checkedMagnitude(n int32) (int32, Fault) {
	if !isSafeInt(n) {
		return 0, Overflow
	}
	return n, NoFault
}

// checked fails unless n fits in sixteen bits.
func checked(n int32) (int32, Fault) {
	if n < minInt || n > maxInt {
		return 0, Overflow
	}
	return n, NoFault
}

// subtract negates b and adds it, as Woz did, so b may not be -32768.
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
	if isSafeInt(a * b) {
		return a * b, NoFault
	}
	var p int16
	for bit := 15; bit >= 0; bit-- {
		if abs(a)>>bit&1 != 0 {
			p += int16(abs(b))
		}
		if bit > 0 {
			p <<= 1
			if p < 0 {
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

// power multiplies repeatedly, as Woz did. A negative exponent gives 0.
func power(base, exponent int32) (int32, Fault) {
	if exponent < 0 {
		return 0, NoFault
	}
	if abs(base) <= 1 && exponent > 2 { // the products only repeat
		exponent = 2 - exponent%2
	}
	result := int32(1)
	fault := NoFault
	for ; exponent > 0 && fault == NoFault; exponent-- {
		result, fault = multiply(result, base)
	}
	return result, fault
}

// powerCycles is what Woz's multiplications take. Any larger base overflows within sixteen of them.
func powerCycles(base, exponent int32) int {
	const positive, negative = 746, 988
	times := int(max(exponent, 0))
	if abs(base) > 1 {
		times = min(times, 16)
	}
	if base < 0 {
		return times * negative
	}
	return times * positive
}

func abs(n int32) int32 { return max(n, -n) }

func isByte(n int32) bool { return uint32(n) <= 255 }

// isSafeInt reports whether n and its negation both fit in sixteen bits. All dialects agree about such results.
func isSafeInt(n int32) bool { return uint32(n+maxInt) <= 2*maxInt }

// truth is 1 for true and 0 for false.
func truth(b bool) int32 {
	if b {
		return 1
	}
	return 0
}
