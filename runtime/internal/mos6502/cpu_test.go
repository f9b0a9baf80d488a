package mos6502

import (
	"errors"
	"testing"
)

const start = 0x300

func load(code ...byte) *CPU {
	c := &CPU{RAM: new([65536]byte), Watched: new([65536]uint8)}
	c.PC = start
	c.S = 0xFF
	copy(c.RAM[start:], code)
	return c
}

// TestCycles has the data sheet's times, a row for each high digit of the opcode.
func TestCycles(t *testing.T) {
	const table = "" +
		".6...35.322..46." + "35...46.24...47." + "66..335.422.446." + "25...46.24...47." +
		"66...35.322.346." + "35...46.24...47." + "66...35.422.546." + "25...46.24...47." +
		".6..333.2.2.444." + "36..444.252..5.." + "262.333.222.444." + "25..444.242.444." +
		"26..335.222.446." + "35...46.24...47." + "26..335.222.446." + "25...46.24...47."
	for op, want := range []byte(table) {
		c, got := load(byte(op)), byte('.')
		if c.Run(1) {
			got = '0' + byte(c.Cycles)
		}
		if got != want {
			t.Errorf("$%02X takes %c cycles, want %c", op, got, want)
		}
	}
}

func TestCrossingAPageTakesACycle(t *testing.T) {
	for want, code := range map[int][]byte{5: {0xBD, 0xFF, 0x10}, 4: {0x10, 0x80}, 7: {0xFE, 0xFF, 0x10}} {
		c := load(code...)
		c.X = 1
		c.Run(1)
		if c.Cycles != want {
			t.Errorf("% X takes %d cycles, want %d", code, c.Cycles, want)
		}
	}
}

func TestDecimalArithmetic(t *testing.T) {
	digits := func(n int) byte { return byte(n/10%10<<4 | n%10) }
	for n := range 100 * 100 * 2 {
		a, b := n%100, n/100%100
		carry := n / 10000
		for sum, do := range map[int]func(*CPU, byte){a + b + carry: (*CPU).add, a + 99 - b + carry: (*CPU).subtract} {
			var c CPU
			c.A = digits(a)
			c.P = Decimal | Status(carry)
			do(&c, digits(b))
			if c.A != digits(sum) || int(c.carry()) != sum/100 {
				t.Fatalf("%d and %d with carry %d give %X and carry %d, want %d", a, b, carry, c.A, c.carry(), sum)
			}
		}
	}
}

func TestIndirectJumpStaysInItsPage(t *testing.T) {
	c := load(0x6C, 0xFF, 0x10)
	c.RAM[0x10FF] = 0x34
	c.RAM[0x1000] = 0x12
	c.RAM[0x1100] = 0x56
	c.Run(1)
	if c.PC != 0x1234 {
		t.Errorf("it went to $%04X, want $1234", c.PC)
	}
}

func TestRoutineCallsMachineCode(t *testing.T) {
	c := load(0x20, 0x00, 0xF0, 0x02, 0xE8, 0x60) // JSR $F000, a bad opcode; INX, RTS
	rom := ROM{
		Entries: Entries{0xF000: {Do: Always(func(c *CPU) { c.Call(start+4, Continuation{Step: "then"}) })}},
		Steps: Steps{"then": func(c *CPU, _ string) error {
			c.Y = c.X
			return nil
		}},
	}
	var err error
	for err == nil && !c.Run(1000) {
		err = c.Enter(rom)
	}
	if want := (Crash{start + 3, 0x02}); !errors.Is(err, want) || c.Y != 1 || c.S != 0xFF {
		t.Errorf("got %v with Y=%d and S=%d, want %v with Y=1 and S=255", err, c.Y, c.S, want)
	}
}

func BenchmarkLoop(b *testing.B) {
	c := load(0xBD, 0x00, 0x10, 0x69, 0x01, 0x9D, 0x00, 0x10, 0xE8, 0x4C, 0x00, 0x03) // adds to each byte of a page
	for b.Loop() {
		c.Run(c.Cycles + 1_000_000)
	}
}
