package mos6502

func (c *CPU) carry() byte { return byte(c.P & Carry) }

// addBinary is ADC outside decimal mode.
func (c *CPU) addBinary(b byte) {
	sum := int(c.A) + int(b) + int(c.carry())
	c.Set(Carry, sum > 0xFF)
	c.Set(Overflow, (c.A^byte(sum))&(b^byte(sum)) >= 0x80)
	c.A = c.SetNZ(byte(sum))
}

// add is ADC. In decimal mode the chip takes Zero from the binary sum, and
// Negative and Overflow from the sum before its high digit is corrected.
func (c *CPU) add(b byte) {
	a, carry := c.A, c.carry()
	c.addBinary(b)
	if c.P&Decimal == 0 {
		return
	}
	low := int(a&0xF + b&0xF + carry)
	if low > 9 {
		low = (low+6)&0xF + 0x10
	}
	sum := int(a&0xF0) + int(b&0xF0) + low
	c.Set(Negative, byte(sum) >= 0x80)
	c.Set(Overflow, (a^byte(sum))&(b^byte(sum)) >= 0x80)
	if sum >= 0xA0 {
		sum += 0x60
	}
	c.Set(Carry, sum > 0xFF)
	c.A = byte(sum)
}

// subtract is SBC, whose flags are the same in both modes.
func (c *CPU) subtract(b byte) {
	a, borrow := c.A, 1-c.carry()
	c.addBinary(^b)
	if c.P&Decimal == 0 {
		return
	}
	low := int(a&0xF) - int(b&0xF+borrow)
	if low < 0 {
		low = (low-6)&0xF - 0x10
	}
	difference := int(a&0xF0) - int(b&0xF0) + low
	if difference < 0 {
		difference -= 0x60
	}
	c.A = byte(difference)
}

// Compare sets the flags as CMP does.
func (c *Registers) Compare(register, b byte) {
	c.SetNZ(register - b)
	c.Set(Carry, register >= b)
}

// bit is BIT.
func (c *CPU) bit(b byte) {
	c.P = c.P&^(Negative|Overflow) | Status(b)&(Negative|Overflow)
	c.Set(Zero, c.A&b == 0)
}

// shifted sets the flags after a shift or a rotation, from its result and the bit that fell out.
func (c *CPU) shifted(result, out byte) byte {
	c.P = c.P&^Carry | Status(out)
	return c.SetNZ(result)
}

func (c *CPU) shiftLeft(b byte) byte   { return c.shifted(b<<1, b>>7) }
func (c *CPU) shiftRight(b byte) byte  { return c.shifted(b>>1, b&1) }
func (c *CPU) rotateLeft(b byte) byte  { return c.shifted(b<<1|c.carry(), b>>7) }
func (c *CPU) rotateRight(b byte) byte { return c.shifted(b>>1|c.carry()<<7, b&1) }
func (c *CPU) increment(b byte) byte   { return c.SetNZ(b + 1) }
func (c *CPU) decrement(b byte) byte   { return c.SetNZ(b - 1) }
