package apple

import "github.com/russet-basic/russet/runtime/internal/mos6502"

// The registers of the chip that joins the keyboard and the display to the bus.
const (
	oneKey      = 0xD010
	oneKeyReady = 0xD011
	oneDisplay  = 0xD012
	oneMirror   = 0xD0F2 // the display again, as early copies of BASIC addressed it
)

// Read returns the byte at an address. ROM reads as zero, and the display is always ready.
func (a *One) Read(address uint16) byte {
	switch address {
	case oneKey:
		if _, ok := a.host.Keyboard.Peek(); ok {
			a.latch, _ = a.host.Keyboard.Next()
		}
		return a.latch | 0x80
	case oneKeyReady:
		if _, ok := a.host.Keyboard.Peek(); ok {
			return 0x80
		}
	}
	if address >= oneRAMEnd {
		return a.host.Firmware.ROM.Data[address]
	}
	return a.ram[address]
}

// Write sets the byte at an address.
func (a *One) Write(address uint16, value byte) {
	switch {
	case address < oneRAMEnd:
		a.ram[address] = value
	case address == oneDisplay || address == oneMirror:
		a.show(value)
	}
}

// monitor is the routines for the display and the keyboard, in the monitor and in BASIC.
func (a *One) monitor() mos6502.ROM {
	do := mos6502.Always
	rom := mos6502.ROM{Steps: mos6502.Steps{}, Data: map[uint16]byte{}, Entries: mos6502.Entries{
		0xC1CC: {Name: "WHEADER", Do: do(a.writeHeader), Doc: "Takes the time of the cassette card's leader tone, which programs used for sound."},
		0xE003: {Name: "RDKEY", Cycles: 16, Do: a.readKey, Doc: "Waits for a key, and gives it in A."},
		0xE3C9: {Name: "COUT", Cycles: 26, Do: do(func(c *cpu) { a.Print(c.A) }), Doc: "Prints A, and counts the column in 36."},
		0xFFDC: {Name: "PRBYTE", Cycles: 75, Do: do(func(c *cpu) { a.echo(c, hex(c.A)) }), Doc: "Prints A in hexadecimal."},
		0xFFE5: {Name: "PRHEX", Cycles: 26, Do: do(func(c *cpu) { a.echo(c, hexDigit(c.A)) }), Doc: "Prints the low digit of A."},
		0xFFEF: {Name: "ECHO", Cycles: 16, Do: do(func(c *cpu) { a.show(c.A) }), Doc: "Prints A."},
	}}
	a.addCommands(rom)
	return rom
}

// writeHeader is the cassette card's leader tone, with which programs sound a note. It lasts for about A times 256 half waves.
func (a *One) writeHeader(c *cpu) {
	const halfWave = 590
	c.Cycles += int(c.A) * 256 * halfWave
}

func (a *One) echo(c *cpu, text string) {
	for _, char := range []byte(text) {
		c.A = char | 0x80
		a.show(c.A)
	}
}

func (a *One) readKey(c *cpu) error {
	key, err := a.host.TakeKey()
	if err != nil {
		return err
	}
	a.latch = key
	c.A = c.SetNZ(key | 0x80)
	return nil
}
