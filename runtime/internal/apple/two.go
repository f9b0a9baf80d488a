package apple

import (
	"time"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// Two is a 48K Apple II, with at most a disk controller. The work of its monitor is done in Go, and
// charged to the machine's clock. The monitor's variables lie in memory where it
// kept them, because programs steer the screen with POKE.
type Two struct {
	// Speaker, if it is set, is given each sound as it is made.
	Speaker func(console.Sound)

	host  *interp.Host
	ram   *[65536]byte
	disks Disks // nil for none
	// autostart tells the II Plus's monitor from the first Apple II's. It goes with the BASIC.
	autostart bool
	*TwoState
}

// TwoState is all that changes in an Apple II besides its memory, as plain data.
type TwoState struct {
	mode    Mode
	latch   byte // the last key taken
	escaped bool // the next key of a line moves the cursor
	column  int  // where the last character on the paper left the cursor
	paddles paddles
	hooks   hookState
	asIs    bool // the next key of a line has come from a file

	restOfShape uint16 // where a DRAW that has paused goes on, or 0
}

// Clone returns a copy that shares no memory with s.
func (s TwoState) Clone() TwoState {
	s.hooks = s.hooks.clone()
	return s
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
	RandomSeed   = 78 // counts up while a key is awaited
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

// The addresses of the devices that are built in. Those of the slots follow.
const FirstSwitch, Switches = devices, 0x80

// A Mode is the state of the display's soft switches.
type Mode uint8

// The switches, in the order of their addresses.
const (
	TextMode Mode = 1 << iota
	Mixed         // four rows of text below the graphics
	SecondPage
	HighResolution
)

// NewTwo makes an Apple II, with a blank screen, the host's computer.
func NewTwo(h *interp.Host, s *TwoState, seed uint32) *Two {
	a := &Two{host: h, ram: h.RAM, TwoState: s}
	h.Connect(a)
	a.ResetFirmware()
	h.SetWord(RandomSeed, int(seed))
	a.paddles = newPaddles()

	clock := h.VM.Clock()
	a.Restart()
	a.charge(int(clock - h.VM.Clock())) // time starts at the first prompt
	return a
}

// ResetFirmware leaves the ROM with only what both monitors have.
// A BASIC then calls [Two.BecomeFirst] or [Two.BecomePlus], and adds its own routines.
func (a *Two) ResetFirmware() {
	a.host.Firmware = interp.Firmware{ROM: a.monitor(), Top: RAMTop, Owner: interp.ROMWhere(isROM), WantsBreak: monitor{a}.wantsBreak}
}

// Restart does what the monitor does at power-on: plain text on a blank screen, and no hooks.
func (a *Two) Restart() {
	a.mode = 0
	a.ram[TextMask] = 0xFF
	a.UnhookInput()
	a.UnhookOutput()
	a.Text()
	a.Home()
}

// charge puts the monitor's work on the clock.
func (a *Two) charge(cycles int) { a.host.VM.Charge(cycles) }

// Waited counts as the monitor did while a person took that long over a key.
// Integer BASIC and many programs take their seed from that.
func (a *Two) Waited(d time.Duration) {
	const countCycles = 15
	counts := int(d.Seconds() * interp.CyclesPerSecond / countCycles)
	a.host.SetWord(RandomSeed, a.host.Word(RandomSeed)+counts)
}

func (a *Two) word(at uint16) uint16 { return uint16(a.host.Word(int(at))) }

func (a *Two) setWord(at, value uint16) { a.host.SetWord(int(at), int(value)) }

// Read returns the byte at an address.
func (a *Two) Read(address uint16) byte {
	switch {
	case address < devices:
		return a.ram[address]
	case address >= devices+0x100:
		return a.readROM(address)
	case address&^0xF == keyLatch:
		if key, ok := a.host.Keyboard.Peek(); ok {
			return key | 0x80
		}
		return a.latch
	case address&^0xF == keyStrobe:
		_, _ = a.takeKey() // there may be none
	case address&^0xF == speaker:
		a.click()
	case address&^0xF == gamePort:
		return a.readPort(byte(address & 7))
	case address&^0xF == paddleTrigger:
		a.paddles.triggered = a.host.VM.Clock()
	case address == diskData:
		a.readController()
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
