package microsoft

import (
	"encoding/binary"

	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Moves copy bytes and not values, so whatever machine code has put in a register comes out again.

const packedSize = 5

// moves are the entry points that load, store and copy numbers.
func (f floats) moves() mos6502.Entries {
	do := mos6502.Always
	storeAt := func(address uint16) mos6502.Routine {
		return func(c *cpu) error { return f.storeIn(c, address) }
	}
	return mos6502.Entries{
		0xE9E3: {Name: "CONUPK", Cycles: 80, Do: do(func(c *cpu) { f.loadARG(c, inAY(c)) }), Doc: "Loads ARG from 256Y + A, and makes ready for an operator."},
		0xE9E7: {Name: "CONUPK1", Cycles: 74, Do: do(func(c *cpu) { f.loadARG(c, c.Pointer(numberPointer)) }), Doc: "CONUPK, from the address in 94."},
		0xEAF9: {Name: "MOVFM", Cycles: 74, Do: do(func(c *cpu) { f.loadFAC(c, inAY(c)) }), Doc: "Loads FAC from 256Y + A."},
		0xEAFD: {Name: "MOVFM1", Cycles: 68, Do: do(func(c *cpu) { f.loadFAC(c, c.Pointer(numberPointer)) }), Doc: "MOVFM, from the address in 94."},
		0xEB1E: {Name: "MOV2F", Cycles: 115, Do: storeAt(secondTemporary), Doc: "MOVMF, to 152."},
		0xEB21: {Name: "MOV1F", Cycles: 110, Do: storeAt(firstTemporary), Doc: "MOVMF, to 147."},
		0xEB23: {Name: "MOVML", Cycles: 110, Do: func(c *cpu) error { return f.storeIn(c, uint16(c.X)) }, Doc: "MOVMF, to X in page zero."},
		0xEB27: {Name: "SETFOR", Cycles: 110, Do: func(c *cpu) error { return f.storeIn(c, c.Pointer(variablePointer)) }, Doc: "MOVMF, to the address in 133."},
		0xEB2B: {Name: "MOVMF", Cycles: 105, Do: func(c *cpu) error { return f.storeIn(c, uint16(c.Y)<<8|uint16(c.X)) }, Doc: "Rounds FAC, and stores it at 256Y + X."},
		0xEB53: {Name: "MOVFA", Cycles: 80, Do: do(func(c *cpu) { f.copyARG(c, f.arg[facSign]) }), Doc: "Copies ARG to FAC."},
		0xEB55: {Name: "MOVFA1", Cycles: 77, Do: do(func(c *cpu) { f.copyARG(c, c.A) }), Doc: "MOVFA, with the sign in A."},
		0xEB63: {Name: "MOVAF", Cycles: 115, Do: inTurn(f.round, do(f.copyFAC)), Doc: "Rounds FAC, and copies it to ARG."},
		0xEB66: {Name: "MOVEF", Cycles: 88, Do: do(f.copyFAC), Doc: "MOVAF without the rounding."},
		0xEB72: {Name: "RNDB", Cycles: 22, Do: f.round, Doc: "Rounds FAC by its guard byte."},
	}
}

// packedAt reads a packed number.
func packedAt(c *cpu, address uint16) (packed [packedSize]byte) {
	for i := range packed {
		packed[i] = c.Read(address + uint16(i))
	}
	return packed
}

// load unpacks a number into a register. The sign's byte is the whole of the byte that had the sign.
func (f floats) load(c *cpu, register []byte, address uint16) {
	binary.LittleEndian.PutUint16(f.ram[numberPointer:], address)
	packed := packedAt(c, address)
	copy(register, packed[:])
	register[facSign] = register[facMantissa]
	register[facMantissa] |= 0x80
	c.A = c.SetNZ(f.fac[0])
	c.Y = 0
}

func (f floats) loadFAC(c *cpu, address uint16) {
	f.load(c, f.fac, address)
	f.fac[facGuard] = 0
}

// loadARG leaves what the operators expect: the signs compared, and Zero set if FAC is zero.
func (f floats) loadARG(c *cpu, address uint16) {
	f.load(c, f.arg, address)
	f.ram[signsDiffer] = f.arg[facSign] ^ f.fac[facSign]
}

func (f floats) storeIn(c *cpu, address uint16) error {
	if err := f.round(c); err != nil {
		return err
	}
	binary.LittleEndian.PutUint16(f.ram[numberPointer:], address)
	packed := [packedSize]byte(f.fac)
	packed[facMantissa] &= f.fac[facSign] | 0x7F
	for i, b := range packed {
		c.Write(address+uint16(i), b)
	}
	f.fac[facGuard] = 0
	c.A = c.SetNZ(packed[0])
	c.X, c.Y = byte(address), 0
	return nil
}

func (f floats) copyARG(c *cpu, sign byte) {
	copy(f.fac, f.arg[:facSign])
	f.fac[facSign] = sign
	f.afterCopy(c)
}

func (f floats) copyFAC(c *cpu) {
	copy(f.arg, f.fac)
	f.afterCopy(c)
}

// afterCopy sets Zero whatever the number is, so an operator that is called next takes FAC for zero.
func (f floats) afterCopy(c *cpu) {
	f.fac[facGuard] = 0
	c.A = f.fac[0]
	c.X = c.SetNZ(0)
}

// round takes the top bit out of the guard byte and adds it to the mantissa. The guard byte is left doubled.
func (f floats) round(c *cpu) error {
	c.A = c.SetNZ(f.fac[0])
	if c.A == 0 {
		return nil
	}
	guard := f.fac[facGuard]
	f.fac[facGuard] = c.SetNZ(guard << 1)
	c.Set(mos6502.Carry, guard >= 0x80)
	if guard < 0x80 {
		return nil
	}
	f.fac.setMantissa(f.fac.mantissa() + 1)
	if f.fac.mantissa() != 0 {
		return nil
	}
	f.fac[0]++
	f.fac[facMantissa] = 0x80
	f.fac[facGuard] >>= 1
	c.Set(mos6502.Carry, false)
	if f.fac[0] == 0 {
		return vm.Overflow
	}
	return nil
}
