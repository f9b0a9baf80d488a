package engine

import (
	"encoding/binary"
	"math"

	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An accumulator is FAC, where USR's machine code finds its argument and leaves
// its result: an exponent, four bytes of mantissa and a sign, and a guard byte further on.
type accumulator []byte

const (
	facMantissa = 1
	facSign     = 5
	facGuard    = 15
)

func (f accumulator) set(x float64) {
	fraction, exponent := math.Frexp(math.Abs(x))
	mantissa := uint64(fraction * (1 << 40))
	binary.BigEndian.PutUint32(f[facMantissa:], uint32(mantissa>>8))
	f[0], f[facSign], f[facGuard] = byte(exponent+128), 0, byte(mantissa)
	if x == 0 {
		f[0] = 0
	} else if x < 0 {
		f[facSign] = 0xFF
	}
}

func (f accumulator) value() float64 {
	mantissa := uint64(binary.BigEndian.Uint32(f[facMantissa:]))<<8 | uint64(f[facGuard])
	x := math.Ldexp(float64(mantissa), int(f[0])-128-40)
	switch {
	case f[0] == 0 || x < 0x1p-128:
		return 0
	case f[facSign] >= 0x80:
		return -x
	}
	return x
}

// fix makes the number a whole one in a range, which takes the place of the mantissa.
func (f accumulator) fix(r vm.Range) (int, error) {
	n, fault := r.Take(f.value())
	if fault != vm.NoFault {
		return 0, fault
	}
	binary.BigEndian.PutUint32(f[facMantissa:], uint32(n))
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

// usr makes USR, given the way into machine code.
func (b *mbasic) usr(fac accumulator, start func() *codeCall) service {
	return func(in *vm.Instr) error {
		return b.runCode(func() *codeCall {
			fac.set(b.vm.Reals[in.B])
			return start()
		}, func(*cpu) error {
			b.vm.Reals[in.A] = fac.value()
			return nil
		})
	}
}

// The KIM-1's version has USR's address among its own code, and those of two helpers in page zero.
const (
	kimFAC        = 174
	kimUSRVector  = 8256
	kimToWhole    = 0x2FC2
	kimFromWhole  = 0x3195
	kimBadValue   = 0x304B
	kimAfterUSR   = 0x2E01
	kimHelpers    = 6
	kimROM        = 0x1C00
	kimEmptyStack = 0xFC
)

func (k *kimBasic) usrService() service {
	fac := accumulator(k.ram[kimFAC:])
	k.setWord(kimUSRVector, kimBadValue)
	k.setWord(kimHelpers, kimToWhole)
	k.setWord(kimHelpers+2, kimFromWhole)
	f := &firmware{top: uint16(k.Top), isROM: func(at uint16) bool { return at >= kimROM && at < 0x4042 }, rom: mos6502.ROM{
		0:            {Name: "WARM", Do: mos6502.Fail(halt(Ended))},
		kimKey:       {Name: "GETCH", Cycles: 100, Do: k.takeKey},
		kimPrint:     {Name: "OUTCH", Do: mos6502.Always(func(c *cpu) { k.printByte(c.A) })},
		kimToWhole:   {Name: "AYINT", Cycles: 250, Do: fac.toWhole},
		kimBadValue:  {Name: "FCERR", Do: mos6502.Fail(vm.BadQuantity)},
		kimFromWhole: {Name: "GIVAYF", Cycles: 250, Do: fac.fromWhole},
	}}
	return k.usr(fac, func() *codeCall {
		address := uint16(k.word(kimUSRVector))
		stack := byte(kimEmptyStack - k.vm.Used() - usrDepth)
		return k.newCall(f, cpu{PC: address, A: byte(address >> 8), Y: 98, S: stack, P: mos6502.Carry}, kimAfterUSR)
	})
}

// usrDepth is the stack that a simple assignment has taken by the time that it calls USR.
const usrDepth = 7

func (k *kimBasic) takeKey(c *cpu) error {
	key, ok := k.echoedKey()
	if !ok {
		return halt(WantsKey)
	}
	c.A = key
	return nil
}
