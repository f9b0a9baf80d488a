package vm

// A memo keeps recent results of the transcendental functions and of ^. Each takes as long as
// dozens of instructions, and games ask for the same few squares, roots and sines again and again.
type memo [1 << memoBits]struct {
	b, c   Number
	result float64
	op     Op
	fault  Fault
}

const memoBits = 10

// memoized is the result of a function of b, or of b ^ c.
func (m *memo) memoized(op Op, b, c Number) (float64, Fault) {
	const golden = 0x9E3779B97F4A7C15 // Fibonacci hashing
	key := b.bits()>>13 + c.bits()>>21 + uint64(op)
	e := &m[key*golden>>(64-memoBits)]
	if e.op != op || e.b != b || e.c != c {
		e.op = op
		e.b, e.c = b, c
		e.result, e.fault = Checked(transcendental(op, b.Float(), c.Float()))
	}
	return e.result, e.fault
}
