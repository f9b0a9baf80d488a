package mos6502

import (
	"fmt"
	"strings"
	"testing"
)

// A loggingBus notes each access, and the cycle of the instruction in which it comes.
type loggingBus struct {
	cpu *CPU
	log []string
}

func (b *loggingBus) note(kind string, address uint16) {
	b.log = append(b.log, fmt.Sprintf("%d:%s %04X", b.cpu.Cycles, kind, address))
}

func (b *loggingBus) Read(address uint16) byte {
	b.note("read", address)
	return 0
}

func (b *loggingBus) Write(address uint16, _ byte) { b.note("write", address) }
func (b *loggingBus) Touch(address uint16)         { b.note("touch", address) }
func (b *loggingBus) Prepare(uint16)               {}

func TestADeviceSeesEachAccessInItsCycle(t *testing.T) {
	for _, test := range []struct{ name, code, want string }{
		{"LDA $C030", "\xAD\x30\xC0", "4:read C030"},
		{"STA $C030", "\x8D\x30\xC0", "4:write C030"},
		{"LDA $C000,X", "\xBD\x00\xC0", "4:read C031"},
		{"LDA $C0FF,X", "\xBD\xFF\xC0", "4:touch C030, 5:read C130"},
		{"LDX $C0FF,Y", "\xBE\xFF\xC0", "4:touch C001, 5:read C101"},
		{"STA $C000,X", "\x9D\x00\xC0", "4:touch C031, 5:write C031"},
		{"STA $BFFF,X", "\x9D\xFF\xBF", "4:touch BF30, 5:write C030"},
		{"STA $C030,Y", "\x99\x30\xC0", "4:touch C032, 5:write C032"},
		{"STA ($31),Y", "\x91\x31", "5:touch C032, 6:write C032"},
		{"STA ($00,X)", "\x81\x00", "6:write C030"},
		{"INC $C030", "\xEE\x30\xC0", "4:read C030, 5:touch C030, 6:write C030"},
		{"INC $C000,X", "\xFE\x00\xC0", "4:touch C031, 5:read C031, 6:touch C031, 7:write C031"},
	} {
		cpu := &CPU{RAM: new([65536]byte), Watched: new([65536]uint8)}
		bus := &loggingBus{cpu: cpu}
		cpu.Bus = bus
		cpu.Registers = Registers{X: 0x31, Y: 2, PC: 0x300}
		cpu.WriteWord(0x31, 0xC030)
		copy(cpu.RAM[cpu.PC:], test.code)
		for address := 0xC000; address < 0xC200; address++ {
			cpu.Watched[address] = 1
		}
		cpu.Run(1)
		if got := strings.Join(bus.log, ", "); got != test.want {
			t.Errorf("%s: %s, want %s", test.name, got, test.want)
		}
	}
}
