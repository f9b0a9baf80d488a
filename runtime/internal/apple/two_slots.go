package apple

import (
	"errors"
	"fmt"

	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// DiskSlot is the one slot that can hold a card.
const DiskSlot = 6

const (
	diskData  = 0xC08C + DiskSlot*16 // the controller's latch
	powerUp   = 0xFAA6               // where the monitor looks for a disk to start
	inPrt     = 0xFE8D
	outPrt    = 0xFE97
	slotCount = 8
)

// Disks are the drives on the controller in DiskSlot.
type Disks interface {
	// Resident reports whether the machine was started from a disk. If it was not, the slot is empty.
	Resident() bool
	// Boot is the result of a statement or a routine that starts the disk again.
	Boot() error
	// TakeCommand is offered a line that is typed to the monitor. If it takes that, it does it when a Return is printed.
	TakeCommand(line string) (taken bool)
	// AheadOfHooks reports whether COUT and RDKEY are to go to OutputRoutine and InputRoutine.
	// A DOS that is not resident has no address to put in the hooks.
	AheadOfHooks() bool
	OutputRoutine(*mos6502.CPU) error
	InputRoutine(*mos6502.CPU) error
}

// ConnectDisks plugs in the controller.
func (a *Two) ConnectDisks(d Disks) { a.disks = d }

func (a *Two) hasDisks() bool { return a.disks != nil && a.disks.Resident() }

func (a *Two) disksAheadOfHooks() bool { return a.disks != nil && a.disks.AheadOfHooks() }

func slotROM(slot byte) uint16 { return devices + uint16(slot)<<8 }

// SelectOutput is PR#. The card, or the lack of one, does nothing until a character goes through the hook.
func (a *Two) SelectOutput(slot byte) { a.connect(OutputHook, slot) }

// SelectInput is IN#.
func (a *Two) SelectInput(slot byte) { a.connect(InputHook, slot) }

// connect points a hook at a slot's ROM, or for slot 0 at the screen or the keyboard.
func (a *Two) connect(hook uint16, slot byte) {
	a.ram[a2] = slot
	switch {
	case slot%16 != 0:
		a.setWord(hook, slotROM(slot%16))
	case hook == OutputHook:
		a.UnhookOutput()
	default:
		a.UnhookInput()
	}
}

// startCard runs the ROM of the card in a slot. If there is none it frees the hooks that lead there, or there would be no prompt to come back to.
func (a *Two) startCard(slot byte) error {
	if slot == DiskSlot && a.hasDisks() {
		return a.disks.Boot()
	}
	if a.word(OutputHook) == slotROM(slot) {
		a.UnhookOutput()
	}
	if a.word(InputHook) == slotROM(slot) {
		a.UnhookInput()
	}
	return fmt.Errorf("there is no card in slot %d", slot)
}

// slotEntries are the routines that set the hooks, and the addresses at which the cards' own ROMs start.
func (m monitor) slotEntries() mos6502.Entries {
	zero := func(*cpu) byte { return 0 }
	inA := func(c *cpu) byte { return c.A }
	typed := func(*cpu) byte { return m.ram[a2] }
	entries := mos6502.Entries{
		0xFE89:  {Name: "SETKBD", Cycles: 40, Do: m.setHook(InputHook, zero), Doc: "Resets the hook at 56."},
		0xFE8B:  {Name: "INPORT", Cycles: 38, Do: m.setHook(InputHook, inA), Doc: "As `IN#`, for slot A."},
		inPrt:   {Name: "INPRT", Cycles: 35, Do: m.setHook(InputHook, typed), Doc: "As `IN#`, for the slot in 62."},
		0xFE93:  {Name: "SETVID", Cycles: 40, Do: m.setHook(OutputHook, zero), Doc: "Resets the hook at 54."},
		0xFE95:  {Name: "OUTPORT", Cycles: 38, Do: m.setHook(OutputHook, inA), Doc: "As `PR#`, for slot A."},
		outPrt:  {Name: "OUTPRT", Cycles: 35, Do: m.setHook(OutputHook, typed), Doc: "As `PR#`, for the slot in 62."},
		powerUp: {Name: "PWRUP", Do: func(*cpu) error { return m.startCard(DiskSlot) }, Doc: "Starts the disk again."},
	}
	for slot := byte(1); slot < slotCount; slot++ {
		doc := fmt.Sprintf("Stops: there is no card in slot %d.", slot)
		if slot == DiskSlot {
			doc = "Starts the disk again, if there is one."
		}
		entries[slotROM(slot)] = mos6502.Entry{Name: "SLOT", Do: func(*cpu) error { return m.startCard(slot) }, Doc: doc}
	}
	return entries
}

func (m monitor) setHook(hook uint16, slot func(*cpu) byte) mos6502.Routine {
	return mos6502.Always(func(c *cpu) {
		m.connect(hook, slot(c))
		c.A = c.SetNZ(m.ram[hook+1])
		c.X = byte(hook)
		c.Y = m.ram[hook]
		if c.Y == 0 { // a card's
			c.SetNZ(c.Y)
		}
	})
}

// readController stops a program that reads the bytes of a track for itself, which would wait for them for ever.
func (a *Two) readController() {
	if a.hasDisks() {
		a.host.FailDevice(errors.New("the program reads the disk controller itself, and Russet has only the disk's sectors"))
	}
}
