// Package dos is Apple's DOS 3.3, written anew in Go from its documented behaviour.
//
// It has the original's three layers. The command interpreter is a device in the
// Apple II's hooks: it knows only the characters that pass, and most of DOS's
// oddities follow from that. The file manager keeps files, a sector at a time.
// RWTS reads and writes the sectors of the disks, which are images in memory.
//
// DOS's variables, tables and file buffers lie at the original's addresses, because
// programs PEEK and POKE them. Its code does not: that memory reads as zero,
// and the addresses that programs call are routines in Go.
//
// A machine may be started with DOS, which is then resident. One that is not
// gets DOS when its program first prints a command. That DOS has a memory of its
// own, since the program may be using all of the Apple's.
package dos

import (
	"bytes"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// A DOS is the disk operating system of one Apple II, with its two drives.
type DOS struct {
	host    *interp.Host
	two     *apple.Two
	machine Machine
	basic   BASIC
	*State
}

// A Machine is what DOS needs from the computer's owner.
type Machine interface {
	// ChangeBASIC starts the Apple II's other BASIC, and calls Connect with it.
	ChangeBASIC()
	// NeedDisk returns the disk for a program that has printed a command on a machine with no DOS.
	NeedDisk() *disk.Image
}

// A BASIC is what DOS needs from either of the Apple II's.
type BASIC interface {
	interp.Family

	// InProgram reports whether a program is running, by the signs that DOS went by.
	InProgram() bool
	// CommandStack is the stack pointer when DOS does a command, which the code that BRUN starts may depend on.
	CommandStack() byte
	// SetTopOfMemory moves HIMEM to just below DOS's buffers.
	SetTopOfMemory(address int)
	// ColdStart erases the program and its variables, and puts the bounds of memory back.
	ColdStart()

	// ProgramImage is the bytes that SAVE writes, unless the program is too large for an Apple.
	ProgramImage() (image []byte, ok bool)
	// LoadImage replaces the program with the one in those bytes, unless it does not fit.
	LoadImage(image []byte) (ok bool)
	// RunLoaded starts the program, for RUN or for CHAIN. Its result is like a service's.
	RunLoaded(chain bool) error

	// OnErrorIsSet reports whether ONERR has been done, and BASIC has taken no line since.
	OnErrorIsSet() bool
	// TrapError gives an error of the instruction at pc to ONERR, and reports whether that took it.
	TrapError(code byte, pc int) bool
	// StopAfterError prints what follows the message of an error in a program, and returns the number of its line.
	StopAfterError(pc int) (line int)
}

// Drives is how many drives there are. They are numbered from 1.
const Drives = 2

// State is all that changes in DOS besides the Apple's memory, as plain data.
type State struct {
	started bool
	private []byte // the memory of a DOS that is not resident
	drives  [Drives]drive

	command []byte   // what has been printed of one
	output  []output // what DOS has yet to pass on
	failure Error    // to be raised when that has gone, or 0
	working bool     // the hooks are the true ones
	sending bool     // a character has been taken, and the output is its result
	passing bool     // a character that DOS has not seen is waiting further down the chain
	midLine bool     // before DOS has started: the last character was not a Return

	sawLine    bool   // the line that is being entered at the prompt has passed through DOS
	unprompted bool   // the command was not typed, and DOS has printed nothing since
	chosen     string // the name of its file, if that was not typed either

	loaded Loaded
}

type drive struct {
	disk   disk.Image
	loaded bool
	writes int
}

// Loaded is the file that the program in memory last came from or went to.
type Loaded struct {
	Name   string // empty after FP or INT
	Drive  int
	Saved  bool // it went to the file
	Serial int  // counts the changes
}

// Clone returns a copy that shares no memory with s.
func (s State) Clone() State {
	s.private = bytes.Clone(s.private)
	s.command = bytes.Clone(s.command)
	s.output = slices.Clone(s.output)
	for i := range s.drives {
		s.drives[i].disk = *s.drives[i].disk.Clone()
	}
	return s
}

// New puts a DOS that has not started at the head of an Apple II's chain of devices.
func New(h *interp.Host, two *apple.Two, m Machine, s *State) *DOS {
	d := &DOS{host: h, two: two, machine: m, State: s}
	h.ConnectDevices(d)
	h.ConnectSystem(d)
	two.ConnectDisks(d)
	return d
}

// Connect tells DOS of a BASIC that has just started.
func (d *DOS) Connect(b BASIC) {
	d.basic = b
	d.addEntries()
	d.addMissingVectors()
}

// Started reports whether DOS is at work.
func (d *DOS) Started() bool { return d.started }

// Resident reports whether DOS is in the Apple's own memory.
func (d *DOS) Resident() bool { return d.started && d.private == nil }

// Start makes DOS resident, as booting a disk did. The program is erased.
func (d *DOS) Start() {
	d.started = true
	d.private = nil
	d.Install()
	d.basic.ColdStart()
}

// startLate starts DOS under a running program, and gives it a disk.
func (d *DOS) startLate() {
	d.started = true
	d.private = make([]byte, len(d.host.RAM))
	d.Install()
	if !d.drives[0].loaded {
		d.Insert(1, d.machine.NeedDisk())
	}
}

// Insert puts a copy of a disk in a drive, or with nil empties it.
func (d *DOS) Insert(number int, image *disk.Image) {
	dr := &d.drives[number-1]
	dr.loaded = image != nil
	dr.disk = disk.Image{}
	if dr.loaded {
		dr.disk = *image.Clone()
	}
}

// Disk returns a copy of the disk in a drive, or nil.
func (d *DOS) Disk(number int) *disk.Image {
	if dr := &d.drives[number-1]; dr.loaded {
		return dr.disk.Clone()
	}
	return nil
}

// Writes counts the changes to the disks that have been in a drive.
func (d *DOS) Writes(number int) int { return d.drives[number-1].writes }

// Loaded is the file of the program in memory.
func (d *DOS) Loaded() Loaded { return d.loaded }

// Executing reports whether keys are coming from an EXEC file.
func (d *DOS) Executing() bool { return d.started && d.memory()[execOpen] != 0 }

func (d *DOS) isApplesoft() bool { return d.host.Dialect().Family == basic.MicrosoftFamily }
