package apple

import "github.com/russet-basic/russet/runtime/internal/mos6502"

// This file is the routines that examine, change, move and compare memory.
// Each goes through its range a byte at a time, so that it can be paused, and adds Y to every address.

const (
	prA1    = 0xFD92
	xam8    = 0xFDA3
	mod8Chk = 0xFDAD
	xam     = 0xFDB3
	dataOut = 0xFDB6
	xamPM   = 0xFDC6
	stor    = 0xFE0B
	lt      = 0xFE20
	move    = 0xFE2C
	verify  = 0xFE36
)

const (
	byteStep     mos6502.Step = "DATAOUT" // the space before a byte has been printed
	examinedStep mos6502.Step = "XAM"     // and so has the byte
	differsStep  mos6502.Step = "VFY"     // the address of a byte that differs has been printed
	verifiedStep mos6502.Step = "VFYOK"   // and so have both its values
)

func (m monitor) memoryEntries() mos6502.Entries {
	do := mos6502.Always
	return mos6502.Entries{
		0xFCB4:  {Name: "NXTA4", Cycles: 37, Do: do(m.nextPair), Doc: "Adds 1 to the address in 66, then NXTA1."},
		0xFCBA:  {Name: "NXTA1", Cycles: 29, Do: do(m.nextInRange), Doc: "Adds 1 to the address in 60, and sets C if it had reached the one in 62."},
		prA1:    {Name: "PRA1", Cycles: 170, Do: do(func(c *cpu) { Say(c, addressLabel(c, m.word(a1))) }), Doc: "PRYX2, for the address in 60."},
		0xFD96:  {Name: "PRYX2", Cycles: 165, Do: do(func(c *cpu) { Say(c, addressLabel(c, addressInYX(c))) }), Doc: "Prints a Return, Y and X in hexadecimal, and `-`."},
		0xFD99:  {Name: "PRYX3", Cycles: 150, Do: do(func(c *cpu) { Say(c, addressLabel(c, addressInYX(c))[1:]) }), Doc: "PRYX2 without the Return."},
		xam8:    {Name: "XAM8", Cycles: 14, Do: do(m.examineRow), Doc: "Prints memory from the address in 60 to the end of its row of eight."},
		mod8Chk: {Name: "MOD8CHK", Cycles: 8, Do: do(m.examineOn), Doc: "XAM, with a first address only if that starts a row."},
		xam:     {Name: "XAM", Cycles: 6, Do: do(func(c *cpu) { callThen(c, prA1, dataOut) }), Doc: "Prints memory from the address in 60 to the one in 62, in rows of eight."},
		dataOut: {Name: "DATAOUT", Cycles: 48, Do: do(func(c *cpu) { sayThenStep(c, " ", byteStep) }), Doc: "XAM, with no first address."},
		xamPM:   {Name: "XAMPM", Cycles: 20, Do: do(m.examineOrCalculate), Doc: "By the mode in A: XAM, or prints `=` and the sum or difference of the bytes in 60 and 62."},
		stor:    {Name: "STOR", Cycles: 26, Do: do(m.storeNumber), Doc: "Stores the byte in 62 at the address in 64, and adds 1 to that. A becomes the mode."},
		lt:      {Name: "LT", Cycles: 40, Do: do(m.noteDestination), Doc: "Copies the address in 62 to 66 and to 68."},
		move:    {Name: "MOVE", Cycles: 54, Do: do(m.move), Doc: "Copies from the address in 60, up to the one in 62, to the one in 66. Y must be 0."},
		verify:  {Name: "VFY", Cycles: 59, Do: do(m.verify), Doc: "Compares what MOVE would copy, and prints each difference."},
	}
}

func (m monitor) memorySteps() mos6502.Steps {
	return mos6502.Steps{
		byteStep:     plain(func(c *cpu) { sayThenStep(c, hex(m.indexed(c, a1)), examinedStep) }),
		examinedStep: plain(m.examineNext),
		differsStep: plain(func(c *cpu) {
			sayThenStep(c, hex(m.indexed(c, a1))+" ("+hex(m.indexed(c, a4))+")", verifiedStep)
		}),
		verifiedStep: plain(func(c *cpu) { m.repeatForPair(c, verify) }),
	}
}

// indexed reads the byte that lies Y beyond the address in a pointer.
func (m monitor) indexed(c *cpu, pointer uint16) byte { return c.Read(m.word(pointer) + uint16(c.Y)) }

// increment adds 1 to a pointer, and sets N and Z from the last of its bytes that changes.
func (m monitor) increment(c *cpu, pointer uint16) {
	m.setWord(pointer, m.word(pointer)+1)
	c.SetNZ(m.ram[pointer])
	if m.ram[pointer] == 0 {
		c.SetNZ(m.ram[pointer+1])
	}
}

// nextInRange is NXTA1.
func (m monitor) nextInRange(c *cpu) {
	at, last := m.word(a1), m.word(a2)
	c.A = byte((at - last) >> 8)
	c.Set(mos6502.Carry, at >= last)
	m.increment(c, a1)
}

// nextPair is NXTA4.
func (m monitor) nextPair(c *cpu) {
	m.increment(c, a4)
	m.nextInRange(c)
}

// repeatForPair does a routine again for the next pair of addresses, unless the range is done.
func (m monitor) repeatForPair(c *cpu, routine uint16) {
	m.nextPair(c)
	if c.P&mos6502.Carry == 0 {
		c.Jump(routine)
	}
}

func addressInYX(c *cpu) uint16 { return join(c.Y, c.X) }

// addressLabel is how a row starts. It leaves the registers as printing that does.
func addressLabel(c *cpu, address uint16) string {
	c.X = byte(address)
	c.Y = 0
	return "\r" + hexAddress(address) + "-"
}

func (m monitor) examineRow(c *cpu) {
	m.setWord(a2, m.word(a1)|7)
	c.Jump(mod8Chk)
}

func (m monitor) examineOn(c *cpu) {
	if m.word(a1)%8 == 0 {
		c.Jump(xam)
	} else {
		c.Jump(dataOut)
	}
}

func (m monitor) examineNext(c *cpu) {
	m.nextInRange(c)
	if c.P&mos6502.Carry == 0 {
		c.Jump(mod8Chk)
	}
}

// examineOrCalculate goes by two bits of the mode, which tell `+` and `-` from `.` and from each other.
func (m monitor) examineOrCalculate(c *cpu) {
	const arithmetic, subtraction = 1, 4
	switch {
	case c.A&arithmetic == 0:
		c.Jump(xam)
	case c.A&subtraction == 0:
		Say(c, "="+hex(m.ram[a1]+m.ram[a2]))
	default:
		Say(c, "="+hex(m.ram[a1]-m.ram[a2]))
	}
}

func (m monitor) storeNumber(c *cpu) {
	m.ram[pendingMode] = c.A
	c.A = m.ram[a2]
	c.Write(m.word(a3)+uint16(c.Y), c.A)
	m.increment(c, a3)
}

// noteDestination is `<`.
func (m monitor) noteDestination(c *cpu) {
	c.X = 1
	c.A = m.copyNumber(c, a2, a4, a5)
}

// copyNumber copies bytes X down to 0 of a variable to others, and returns the last.
func (m monitor) copyNumber(c *cpu, from byte, to ...byte) (last byte) {
	for more := true; more; more = c.X < 0x80 {
		last = m.ram[from+c.X]
		for _, variable := range to {
			m.ram[variable+c.X] = last
		}
		c.X = c.SetNZ(c.X - 1)
	}
	return last
}

// move copies upwards, so that an overlap repeats a pattern.
func (m monitor) move(c *cpu) {
	c.Write(m.word(a4)+uint16(c.Y), m.indexed(c, a1))
	m.repeatForPair(c, move)
}

func (m monitor) verify(c *cpu) {
	if m.indexed(c, a1) == m.indexed(c, a4) {
		m.repeatForPair(c, verify)
	} else {
		c.Call(prA1, then(differsStep))
	}
}
