package apple

import (
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

func newTwo() *Two {
	it := interp.New(interp.Connections{Paper: &console.Paper{Out: io.Discard}, Keyboard: &console.Keyboard{}}, nil)
	it.PowerOn(basic.Integer())
	for address := devices; address < len(it.RAM); address++ { // as starting a BASIC does
		it.VM.Watched[address] = 1
	}
	return NewTwo(it.Host, new(TwoState), 0)
}

func TestNoPokeBreaksTheMonitor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		a := newTwo()
		var line []byte
		for range 50 {
			b := []byte{byte(random.Int()), byte(random.Int()), byte(random.Int())}
			a.Write(WindowLeft+uint16(b[0]%10), b[1])
			a.Print(b[2])
			a.Type(&line, b[2]&0x7F)
			a.escape('@' + b[2]%7)
			a.HLine(b[0], b[1], b[2])
			a.VLine(b[0], b[1], b[2])
		}
		a.Display(0)
		if [0x4000]byte(a.ram[devices:]) != [0x4000]byte{} {
			t.Fatal("the ROM was written")
		}
	}
}

func TestNoRegistersBreakTheFirstROM(t *testing.T) {
	a := newTwo()
	a.BecomeFirst()
	h := a.host
	random := rand.New(rand.NewPCG(1, 2))
	for _, address := range slices.Sorted(maps.Keys(h.Firmware.ROM.Entries)) {
		for range 20 {
			for at := range 0x300 {
				a.ram[at] = byte(random.Int())
			}
			a.UnhookOutput()
			call := h.NewCall(mos6502.Registers{PC: address, A: a.ram[0], X: a.ram[1], Y: a.ram[2]}, 0)
			steps := 0
			_ = h.Continue(&call, func() bool { // any error will do, but not a panic
				steps++
				return steps > 100
			})
			if [0x4000]byte(a.ram[devices:]) != [0x4000]byte{} {
				t.Fatalf("$%04X wrote to the ROM", address)
			}
		}
	}
}

func BenchmarkScrolling(b *testing.B) {
	a := newTwo()
	for b.Loop() {
		for _, c := range []byte("12345 HELLO\r") {
			a.Print(c)
		}
	}
}
