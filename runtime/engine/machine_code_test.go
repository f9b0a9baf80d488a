package engine

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

// typeAt types lines, and runs until the machine fails, wants more, or has had a second.
func typeAt(m *Machine, lines string) Stop {
	m.Press(lines + "\n")
	for {
		if stop := m.Run(CyclesPerSecond); stop != Ended {
			return stop
		}
	}
}

func TestMachineCodeErrors(t *testing.T) {
	for _, test := range []struct {
		dialect     *basic.Dialect
		typed, want string
	}{
		{basic.Apple1(), "CALL 768", "machine code reached a BRK at $0300 (768)"},
		{basic.Apple1(), "CALL -2", "there is no ROM routine at $FFFE (-2)"},
		{basic.Integer(), "POKE 768,2\nCALL 768", "machine code reached the undocumented opcode $02 at $0300 (768)"},
		{basic.Integer(), "PRINT \"\x04RUN MENU\"", `there is no DOS for the command "RUN MENU"`},
		{basic.Applesoft(), `PRINT CHR$(4);"OPEN F";1`, `there is no DOS for the command "OPEN F1"`},
		{basic.Applesoft(), "CALL -1", "there is no ROM routine at $FFFF (-1)"},
		{basic.Applesoft(), "&", "machine code reached a BRK at $03F5 (1013)"},
		{basic.Applesoft(), "POKE 768,76: POKE 770,3: POKE 54,0: POKE 55,3: PRINT", "the output hook at 54 and 55 did not return"},
		{basic.Microsoft(), "POKE 8256,0: POKE 8257,28: X=USR(0)", "there is no ROM routine at $1C00 (7168)"},
		{basic.Tiny(), "X=USR(20000)", "machine code reached a BRK at $4E20 (20000)"},
	} {
		m := New(test.dialect, Options{})
		if stop := typeAt(m, test.typed); stop != Failed || m.Err().Message != test.want {
			t.Errorf("%s: %q stops with %v and %v, want %q", test.dialect.Name, test.typed, stop, m.Err(), test.want)
		}
	}
}

func TestBreakDropsEndlessMachineCode(t *testing.T) {
	var out strings.Builder
	m := New(basic.Applesoft(), Options{Output: &out})
	if stop := typeAt(m, "POKE 768,76: POKE 770,3: CALL 768"); stop != Paused {
		t.Fatalf("stopped with %v, want Paused", stop)
	}
	m.Break()
	if stop := typeAt(m, "CALL -211"); stop != WantsLine || !strings.Contains(out.String(), "ERR\n") {
		t.Errorf("the next call stopped with %v, after %q", stop, out.String())
	}
}

func TestMachineCodeWaitsForKeysAndLines(t *testing.T) {
	m := New(basic.Applesoft(), Options{})
	copy(m.ram[768:], []byte{0xE6, 6, 0x20, 0x0C, 0xFD, 0x85, 7, 0x20, 0x6A, 0xFD, 0x86, 8, 0x60}) // INC 6, RDKEY, STA 7, GETLN, STX 8
	if stop := typeAt(m, "CALL 768"); stop != WantsKey {
		t.Fatalf("stopped with %v, want WantsKey", stop)
	}
	m.Press("K")
	if stop := m.Run(CyclesPerSecond); stop != WantsLine {
		t.Fatalf("stopped with %v, want WantsLine", stop)
	}
	if typeAt(m, "ABC"); [3]byte(m.ram[6:]) != [3]byte{1, 'K' | 0x80, 3} {
		t.Errorf("it left % X", m.ram[6:9])
	}
}

func TestNoRegistersBreakARoutine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	m := New(basic.Applesoft(), Options{})
	two := m.computer.(*timedTwo)
	for address := range 1 << 16 {
		for i := 0; i < 20 && two.rom[uint16(address)].Do != nil && address != 0xE000; i++ { // that one needs a sane program
			for at := range 256 {
				m.ram[at] = byte(random.Int())
			}
			m.ram[address] = 0
			c := m.newCall(two.firmware, cpu{PC: uint16(address), A: m.ram[0], X: m.ram[1], Y: m.ram[2]}, 0)
			if _ = c.enter(); [0x4000]byte(m.ram[0xC000:]) != [0x4000]byte{} {
				t.Fatalf("$%04X wrote to the ROM", address)
			}
		}
	}
}
