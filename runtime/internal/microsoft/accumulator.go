package microsoft

import (
	"encoding/binary"
	"math"

	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An accumulator is FAC, where USR's machine code finds its argument and leaves
// its result: an exponent, four bytes of mantissa and a sign, and a guard byte further on.
type accumulator []byte

const (
	facMantissa = 1
	facLowest   = 4 // of the mantissa's bytes
	facSign     = 5
	facGuard    = 15
)

func (f accumulator) mantissa() uint32     { return binary.BigEndian.Uint32(f[facMantissa:]) }
func (f accumulator) setMantissa(m uint32) { binary.BigEndian.PutUint32(f[facMantissa:], m) }

func (f accumulator) set(x float64) {
	fraction, exponent := math.Frexp(math.Abs(x))
	mantissa := uint64(fraction * (1 << 40))
	f.setMantissa(uint32(mantissa >> 8))
	f[0] = byte(exponent + 128)
	f[facSign] = 0
	f[facGuard] = byte(mantissa)
	if x == 0 {
		f[0] = 0
	} else if x < 0 {
		f[facSign] = 0xFF
	}
}

func (f accumulator) value() float64 { return unpacked(f, f[facGuard]) }

// unpacked is the number in six bytes that are laid out as FAC's are. Its mantissa need not be normalised.
func unpacked(b []byte, guard byte) float64 {
	mantissa := uint64(binary.BigEndian.Uint32(b[facMantissa:]))<<8 | uint64(guard)
	x := math.Ldexp(float64(mantissa), int(b[0])-128-40)
	switch {
	case b[0] == 0 || x < 0x1p-128:
		return 0
	case b[facSign] >= 0x80:
		return -x
	}
	return x
}

// fix makes the number a whole one in a range, which takes the place of the mantissa.
func (f accumulator) fix(r vm.Range) (int, error) {
	n, fault := r.Take(vm.NumberOf(f.value()))
	if fault != vm.NoFault {
		return 0, fault
	}
	f.setMantissa(uint32(n))
	return n, nil
}

// toWhole is AYINT.
func (f accumulator) toWhole(*cpu) error {
	_, err := f.fix(vm.Whole)
	return err
}

// fromWhole is GIVAYF, for the signed number whose high byte is A and low byte Y.
func (f accumulator) fromWhole(c *cpu) error {
	f.set(float64(int16(c.A)<<8 | int16(c.Y)))
	return nil
}
