package apple

import "github.com/russet-basic/russet/runtime/console"

// Two is a 48K Apple II with no cards. The work of its monitor is done in Go,
// but all its state lies in memory where the monitor kept it, because programs
// steer the screen with POKE.
type Two struct {
	ram      *[65536]byte
	paper    *console.Paper
	keyboard *console.Keyboard

	mode    Mode
	latch   byte // the last key taken
	escaped bool // the next key of a line moves the cursor
	column  int  // where the last character on the paper left the cursor
	spent   int
	paddles
}

// The monitor's variables.
const (
	WindowLeft   = 32
	WindowWidth  = 33
	WindowTop    = 34
	WindowBottom = 35 // the first row below the window
	CursorX      = 36 // counted from the window's left edge
	CursorY      = 37
	Color        = 48 // in both halves of the byte
	TextMask     = 50 // 255 for normal, 127 for flashing, 63 for inverse
	Prompt       = 51 // printed again when a line is cancelled
	LineBuffer   = 0x200

	rowBase = 40 // the address of the window's left edge on the cursor's row
)

// The page of devices, and the groups of sixteen addresses in it.
const (
	devices       = 0xC000
	keyLatch      = 0xC000
	keyStrobe     = 0xC010
	speaker       = 0xC030
	modeSwitches  = 0xC050
	gamePort      = 0xC060
	paddleTrigger = 0xC070
)

// A Mode is the state of the display's soft switches.
type Mode uint8

// The switches, in the order of their addresses.
const (
	TextMode Mode = 1 << iota
	Mixed         // four rows of text below the graphics
	SecondPage
	HighResolution
)

// NewTwo returns an Apple II with a blank screen.
func NewTwo(ram *[65536]byte, paper *console.Paper, keyboard *console.Keyboard) *Two {
	a := &Two{ram: ram, paper: paper, keyboard: keyboard, paddles: newPaddles()}
	ram[TextMask] = 0xFF
	a.Text()
	a.Home()
	a.spent = 0
	return a
}

// Mode is how the soft switches stand.
func (a *Two) Mode() Mode { return a.mode }

// Spent returns the cycles that scrolling, clearing, drawing and the bell have taken since it was last called.
func (a *Two) Spent() int {
	spent := a.spent
	a.spent = 0
	return spent
}

// Read returns the byte at an address. ROM reads as zero.
func (a *Two) Read(address uint16) byte {
	switch {
	case address < devices:
		return a.ram[address]
	case address&^0xF == keyLatch:
		if key, ok := a.keyboard.Peek(); ok {
			return key | 0x80
		}
		return a.latch
	case address&^0xF == keyStrobe:
		a.ReadKey()
	case address&^0xF == speaker: // it takes its clicks in silence, but a tune keeps its time
		a.keyboard.Attend()
	case address&^0xF == gamePort:
		return a.readPort(byte(address & 7))
	case address&^0xF == paddleTrigger:
		a.triggered = a.Clock()
	case address&^7 == modeSwitches: // an even address turns its switch off, and the next turns it on
		shift := address >> 1 & 3
		a.mode = a.mode&^(1<<shift) | Mode(address&1)<<shift
	}
	return 0
}

// Write sets the byte at an address. A device cannot tell that from a read.
func (a *Two) Write(address uint16, value byte) {
	if address < devices {
		a.ram[address] = value
	} else {
		a.Read(address)
	}
}
