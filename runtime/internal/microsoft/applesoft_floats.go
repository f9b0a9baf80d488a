package microsoft

import (
	"strconv"

	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// addFloats gives the ROM its entry points for numbers.
func (a *applesoft) addFloats(rom mos6502.ROM, fac accumulator) {
	do := mos6502.Always
	rom.Add(mos6502.Entries{
		0xE10C: {Name: "AYINT", Cycles: 250, Do: fac.toWhole, Doc: "Makes FAC a signed whole number in 160 (high) and 161."},
		0xE2F2: {Name: "GIVAYF", Cycles: 250, Do: fac.fromWhole, Doc: "Sets FAC to the signed 256A + Y."},
		0xE301: {Name: "SNGFLT", Cycles: 250, Do: do(func(c *cpu) { fac.set(float64(c.Y)) }), Doc: "Sets FAC to Y."},
		0xEB93: {Name: "FLOAT", Cycles: 250, Do: do(func(c *cpu) { fac.set(float64(int8(c.A))) }), Doc: "Sets FAC to the signed A."},
		0xED24: {Name: "LINPRT", Cycles: formatCycles, Do: do(func(c *cpu) { apple.Say(c, strconv.Itoa(int(c.A)<<8|int(c.X))) }), Doc: "Prints 256A + X in decimal."},
	})
}
