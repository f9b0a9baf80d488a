package vm

import (
	"cmp"
	"math"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// stepReal is Step for the opcodes of the Microsoft family.
func (m *Machine) stepReal(in *Instr) Stop {
	r := &m.Reals
	switch op := in.Op; {
	case op <= RelateTexts:
		x, fault := m.realResult(in)
		if in.Rounded && fault == NoFault {
			x, fault = Checked(mbf.Round(x))
		}
		if fault == NoFault {
			r[in.A] = x
		}
		return m.advance(fault)
	case op <= MoveText:
		return m.advance(m.stepRealText(in))
	case op <= StoreText:
		return m.stepRealElement(in)
	case op == PeekF && m.isRealRAM(r[in.B]):
		r[in.A] = float64(m.RAM[int(r[in.B])])
	case op == PokeF && m.isRealRAM(r[in.A]) && r[in.B] >= 0 && r[in.B] < 256:
		m.RAM[int(r[in.A])] = byte(r[in.B])
	case op == PeekF || op == PokeF:
		m.pc++
		return Hosted
	default:
		return m.stepRealControl(in)
	}
	return m.advance(NoFault)
}

// isRealRAM is isRAM for an address that is a float.
func (m *Machine) isRealRAM(address float64) bool {
	return address >= 0 && address < 1<<16 && m.isRAM(uint16(int(address)))
}

// realResult is the result of an instruction that makes a number.
func (m *Machine) realResult(in *Instr) (float64, Fault) {
	b, c := m.Reals[in.B], m.Reals[in.C]
	switch in.Op {
	case MoveF:
		return b, NoFault
	case AddF:
		return Checked(mbf.Add(b, c))
	case SubF:
		return Checked(mbf.Sub(b, c))
	case MulF:
		return Checked(mbf.Mul(b, c))
	case DivF:
		return Checked(mbf.Div(b, c))
	case NegF:
		return 0 - b, NoFault // never minus zero
	case AbsF:
		return math.Abs(b), NoFault
	case SgnF:
		return float64(cmp.Compare(b, 0)), NoFault
	case IntF:
		return mbf.Int(b), NoFault
	case PowF, Sqr, Log, Exp, Sin, Cos, Tan, Atn:
		return Checked(transcendental(in.Op, b, c))
	case Random:
		x := mbf.Random(mbf.Unpack(m.RAM[in.N:]), b)
		mbf.Pack(m.RAM[in.N:], x)
		return x, NoFault
	case Narrow:
		n, fault := Range(in.N).Take(b)
		return float64(n), fault
	case CompareF:
		return m.comparisonResult(in, mbf.Compare(b, c)), NoFault
	case AndF:
		return float64(truth(b != 0 && c != 0)), NoFault
	case OrF:
		return float64(truth(b != 0 || c != 0)), NoFault
	case AndBits, OrBits, NotBits:
		return bitwise(in.Op, b, c)
	}
	return m.textToReal(in)
}

// transcendental is a transcendental function of b, or b ^ c.
func transcendental(op Op, b, c float64) (float64, mbf.Fault) {
	switch op {
	case Sqr:
		return mbf.Sqr(b)
	case Log:
		return mbf.Log(b)
	case Exp:
		return mbf.Exp(b)
	case Sin:
		return mbf.Sin(b)
	case Cos:
		return mbf.Cos(b)
	case Tan:
		return mbf.Tan(b)
	case Atn:
		return mbf.Atn(b)
	}
	return mbf.Pow(b, c)
}

// comparisonResult is the value of a comparison whose operands' difference has this sign.
func (m *Machine) comparisonResult(in *Instr, sign int) float64 {
	if in.Relation.holds(sign) {
		return m.Reals[in.D]
	}
	return 0
}

// bitwise does AndBits, OrBits and NotBits.
func bitwise(op Op, b, c float64) (float64, Fault) {
	left, leftFault := Whole.Take(b)
	right, rightFault := Whole.Take(c)
	switch op {
	case AndBits:
		left &= right
	case OrBits:
		left |= right
	default:
		left = ^left
	}
	return float64(left), max(leftFault, rightFault)
}

// Checked turns a fault of package mbf into the machine's.
func Checked(x float64, fault mbf.Fault) (float64, Fault) {
	return x, [...]Fault{
		mbf.OK: NoFault, mbf.Overflow: Overflow, mbf.DivisionByZero: DivisionByZero, mbf.IllegalQuantity: BadQuantity,
	}[fault]
}

// A Range is the numbers that may stand where an integer is needed.
type Range int32

// The ranges.
const (
	Byte            Range = iota // 0 to 255
	Index                        // 0 to 32767
	Whole                        // -32767 to 32767
	Address                      // -65535 to 65535, taken modulo 65536
	PositiveAddress              // 0 to 65535
)

// Take returns the floor of x, if x lies in the range.
func (r Range) Take(x float64) (int, Fault) {
	limit := [...]float64{Byte: 256, Index: 1 << 15, Whole: 1 << 15, Address: 1 << 16, PositiveAddress: 1 << 16}[r]
	switch {
	case r == Whole && mbf.Compare(-(1<<15+0x1p-11), x) == 0:
		return maxInt, NoFault // the original meant to let -32768 pass, but its constant is a byte short
	case x >= limit || x <= -limit || x < 0 && r != Whole && r != Address:
		return 0, BadQuantity
	case r == Address:
		return int(math.Floor(x)) & 0xFFFF, NoFault
	}
	return int(math.Floor(x)), NoFault
}
