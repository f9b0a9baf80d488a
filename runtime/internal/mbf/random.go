package mbf

// The generator's constants were left four bytes long when numbers grew to
// five, so each ends with whatever byte follows it in the original.
const (
	multiplier = 0x.B5447A68p24
	increment  = 0x.A8B14620p-24
)

// FirstSeed returns a seed for Random. The original sets all but the last byte
// of its seed, which keeps what memory held at power-on: that is the lowest
// byte of low. The next 23 bits of low vary the rest of the mantissa.
func FirstSeed(low uint32) float64 {
	return compose(0, bias, uint64(0xCFC75200^low&^(1<<31))<<8)
}

// Random returns RND(x), which is also the next seed. A positive x advances
// the sequence, zero repeats the last number, and a negative x starts a
// sequence of its own.
func Random(seed, x float64) float64 {
	if x == 0 {
		return seed
	}
	if x > 0 {
		x = add(increment, mul(multiplier, seed))
	}
	// The mantissa's outer bytes change places, and the exponent becomes the guard byte.
	m := mantissa(x) >> 8
	m = m&0xff<<24 | m&0x00ffff00 | m>>24
	return round(compose(0, bias, m<<8|uint64(byte(exponent(x)))))
}
