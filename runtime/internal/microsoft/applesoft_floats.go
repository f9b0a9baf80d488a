package microsoft

import (
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Machine code computes in two registers in page zero. FAC is the right operand and the result. ARG is
// the left operand, and has no guard byte. Elsewhere a number is packed in five bytes, as mbf.Pack does it.

// What the floating-point package keeps in page zero, besides FAC.
const (
	lowestWhole     = 13  // INT leaves its result's low byte here
	valueIsText     = 17  // VALTYP
	numberPointer   = 94  // INDEX: the packed number last loaded or stored
	variablePointer = 133 // FORPNT
	firstTemporary  = 147
	secondTemporary = 152
	applesoftARG    = 165
	signsDiffer     = 171 // SGNCPR: the top bit is set if FAC and ARG differ in sign
)

// floats is Applesoft's floating-point package, as machine code finds it.
type floats struct {
	fac accumulator
	arg []byte
	ram *[65536]byte
}

// addFloats gives the ROM its entry points for numbers, and its constants.
func (a *applesoft) addFloats(rom mos6502.ROM, fac accumulator) {
	f := floats{fac: fac, arg: a.host.RAM[applesoftARG:signsDiffer], ram: a.host.RAM}
	rom.Add(f.moves())
	rom.Add(f.operators())
	rom.Add(f.functions(a.seedAddress))
	rom.Add(f.wholeNumbers())
	rom.Add(f.numerals())
	rom.Add(mos6502.Entries{
		0xE1BC: {Name: "NODATA", Do: mos6502.Fail(vm.NoData), Doc: "Raises OUT OF DATA ERROR."},
		0xE8D5: {Name: "OVERFLOW", Do: mos6502.Fail(vm.Overflow), Doc: "Raises OVERFLOW ERROR."},
		0xEAE1: {Name: "DIV0", Do: mos6502.Fail(vm.DivisionByZero), Doc: "Raises DIVISION BY ZERO ERROR."},
	})

	for address, x := range map[uint16]float64{
		0xE0FE: -(1<<15 + 0x1p-11), // -32768, and a fifth byte that was not meant to be part of it
		0xE913: 1, 0xE92D: mbf.SqrtHalf, 0xE932: mbf.SqrtTwo, 0xE937: -.5, 0xE93C: mbf.LogTwo, ten: 10,
		0xED0A: mbf.LeastNineDigits, 0xED0F: mbf.MostNineDigits, 0xED14: 1e9, half: .5, 0xEEDB: mbf.Log2E,
		0xF066: mbf.HalfPi, 0xF06B: mbf.TwoPi, 0xF070: .25,
	} {
		var packed [packedSize]byte
		mbf.Pack(packed[:], x)
		rom.AddData(address, packed[:]...)
	}
}

// The constants that routines load.
const ten, half = 0xEA50, 0xEE64

// leave makes FAC the result of an operation, or else fails with its fault.
func (f floats) leave(c *cpu, x float64, fault mbf.Fault) error {
	if _, err := vm.Checked(x, fault); err != vm.NoFault {
		return err
	}
	f.set(c, x)
	return nil
}

// set puts a result in FAC, and its exponent in A. So Zero says whether it is zero, as the next operator expects.
func (f floats) set(c *cpu, x float64) {
	f.fac.set(x)
	c.A = c.SetNZ(f.fac[0])
}

// inAY is the address whose low byte is in A and whose high byte is in Y.
func inAY(c *cpu) uint16 { return uint16(c.Y)<<8 | uint16(c.A) }
