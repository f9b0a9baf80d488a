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
			r[in.A] = NumberOf(x)
		}
		return m.advance(fault)
	case op <= MoveText:
		return m.advance(m.stepRealText(in))
	case op <= StoreText:
		return m.stepRealElement(in)
	case op == PeekF && m.isRealRAM(r[in.B].index()):
		r[in.A] = Number(m.RAM[r[in.B].index()])
	case op == PokeF && m.isRealRAM(r[in.A].index()) && r[in.B].index() <= math.MaxUint8:
		m.RAM[r[in.A].index()] = byte(r[in.B].index())
	case op == PeekF || op == PokeF:
		m.pc++
		return Hosted
	default:
		return m.stepRealControl(in)
	}
	return m.advance(NoFault)
}

// isRealRAM is isRAM for the index of a Number.
func (m *Machine) isRealRAM(address uint64) bool {
	return address <= math.MaxUint16 && m.isRAM(uint16(address))
}

// realResult is the result of an instruction that makes a number.
func (m *Machine) realResult(in *Instr) (float64, Fault) {
	b, c := m.Reals[in.B].Float(), m.Reals[in.C].Float()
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
		n, fault := Range(in.N).Take(m.Reals[in.B])
		return float64(n), fault
	case CompareF:
		return m.comparisonResult(in, mbf.Compare(b, c)), NoFault
	case AndF:
		return float64(truth(b != 0 && c != 0)), NoFault
	case OrF:
		return float64(truth(b != 0 || c != 0)), NoFault
	case AndBits, OrBits, NotBits:
		return bitwise(in.Op, m.Reals[in.B], m.Reals[in.C])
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
		return m.Reals[in.D].Float()
	}
	return 0
}

// bitwise does AndBits, OrBits and NotBits.
func bitwise(op Op, b, c Number) (float64, Fault) {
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

// limit bounds the magnitudes in the range.
func (r Range) limit() int {
	return [...]int{Byte: 256, Index: 1 << 15, Whole: 1 << 15, Address: 1 << 16, PositiveAddress: 1 << 16}[r]
}

// Take returns the floor of a number, if that lies in the range.
func (r Range) Take(n Number) (int, Fault) {
	if i := n.index(); i < uint64(r.limit()) {
		return int(i), NoFault
	}
	x, limit := n.Float(), float64(r.limit())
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
