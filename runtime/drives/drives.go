// Package drives is the host's side of a machine's disk drives: where each disk
// came from, and what becomes of the changes to it.
//
// The machine works on copies in memory, and knows no path. [Drives.Save] takes
// a changed copy out of it, and writes that back into its image, or keeps it in
// a folder of Russet's own, or does neither, as the [Options] say.
package drives

import (
	"errors"
	"fmt"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/engine"
)

// Count is how many drives there are. They are numbered from 1.
const Count = 2

// Options say what becomes of changes. With the zero value they last only as long as the process.
type Options struct {
	Write  bool   // they go back into the image, if it can be written
	Keep   bool   // otherwise they go into Folder, and are there when the disk is next opened
	Folder string // it also takes a disk that Write has failed to put back
}

// Drives are those of one machine, with all the disks that have been opened for it.
type Drives struct {
	Options
	// Notify is told where a disk has been kept, and what was left out or set aside.
	Notify func(string)

	machine  *engine.Machine
	disks    []*Disk
	in       [Count]*Disk
	writes   [Count]int // the machine's counts when its disks were last copied out
	resident bool       // DOS was started for a disk, rather than by a program's first command
}

// New returns empty drives. Disks can be opened at once, since what is on them may decide which machine to make.
func New(o Options) *Drives { return &Drives{Options: o, Notify: func(string) {}} }

// Connect gives the drives their machine, which they must have before a disk is inserted.
func (d *Drives) Connect(m *engine.Machine) { d.machine = m }

// Usable reports whether a dialect's computer has drives.
func Usable(d *basic.Dialect) bool { return d.Computer == basic.AppleII }

// Disks are all that have been opened, in that order.
func (d *Drives) Disks() []*Disk { return d.disks }

// In is the disk in a drive, or nil.
func (d *Drives) In(drive int) *Disk {
	if drive < 1 || drive > Count || !Usable(d.machine.Dialect()) {
		return nil
	}
	return d.in[drive-1]
}

// DriveOf is the drive that a disk is in, or 0.
func (d *Drives) DriveOf(k *Disk) int {
	if k == nil || !Usable(d.machine.Dialect()) {
		return 0
	}
	return slices.Index(d.in[:], k) + 1
}

// Image is a disk as it is now. The caller must not change it.
func (d *Drives) Image(k *Disk) *disk.Image {
	d.collect()
	return k.image
}

// StartDOS starts DOS afresh, which erases the program. The disks stay in their drives.
func (d *Drives) StartDOS() error {
	if err := d.machine.StartDOS(); err != nil {
		return err
	}
	d.resident = true
	d.fill()
	return nil
}

// Resident reports whether DOS is in the machine's memory, where StartDOS puts it.
func (d *Drives) Resident() bool { return d.resident && d.machine.HasDOS() }

// Insert puts a disk in a drive, or with nil empties it. If the disk is in the other drive, the two change places.
func (d *Drives) Insert(drive int, k *Disk) {
	d.collect()
	if from := slices.Index(d.in[:], k); k != nil && from >= 0 {
		d.in[from] = d.in[drive-1]
	}
	d.in[drive-1] = k
	d.fill()
}

// fill gives the machine a copy of each drive's disk.
func (d *Drives) fill() {
	for i, k := range d.in {
		var image *disk.Image
		if k != nil {
			image = k.image
		}
		d.machine.Insert(i+1, image)
		d.writes[i] = d.machine.DiskWrites(i + 1)
	}
}

// Switch makes the machine another computer. If that has drives, DOS and the disks are in it as before.
func (d *Drives) Switch(dialect *basic.Dialect) {
	d.collect()
	d.machine.Switch(dialect)
	if !d.resident {
		d.in = [Count]*Disk{}
	} else if Usable(dialect) {
		_ = d.machine.StartDOS() // it fails only where there are no drives
	}
	d.fill()
}

// StartWith readies the machine for a program on a disk: it starts DOS under one of the
// Apple II's BASICs, and selects the disk's drive. A disk that is in neither goes into drive 1.
func (d *Drives) StartWith(dialect *basic.Dialect, k *Disk) {
	if !d.Resident() || dialect != d.machine.Dialect() {
		d.resident = true
		d.Switch(dialect)
	}
	if d.DriveOf(k) == 0 {
		d.Insert(1, k)
	}
	d.machine.SelectDrive(d.DriveOf(k))
}

// StopDOS takes the disks out, and restarts the machine with all of its memory free.
func (d *Drives) StopDOS() {
	if d.resident {
		d.resident = false
		d.Switch(d.machine.Dialect())
	}
}

// Changed reports whether the machine has written to a disk since the last Save.
func (d *Drives) Changed() bool {
	d.collect()
	return slices.ContainsFunc(d.disks, func(k *Disk) bool { return k.changed })
}

// collect copies out of the machine the disks that it has written to.
func (d *Drives) collect() {
	for i, k := range d.in {
		if k != nil && d.machine.DiskWrites(i+1) != d.writes[i] {
			k.image = d.machine.Disk(i + 1)
			k.changed = true
			d.writes[i] = d.machine.DiskWrites(i + 1)
		}
	}
}

// Save writes or keeps each disk that differs from what was last stored of it.
func (d *Drives) Save() error {
	d.collect()
	var failures []error
	for _, k := range d.disks {
		k.changed = false
		if !k.image.Equal(k.stored) {
			k.failure = d.store(k)
		}
		failures = append(failures, k.failure)
	}
	return errors.Join(failures...)
}

// store puts a disk wherever its changes go.
func (d *Drives) store(k *Disk) error {
	switch {
	case k.written:
		return d.writeBack(k)
	case d.keeps(k):
		if err := d.keep(k); err != nil {
			return fmt.Errorf("the changes to %s are not kept: %w", k.Label(), err)
		}
	}
	return nil
}

func (d *Drives) keeps(k *Disk) bool { return d.Keep && k.origin.Kind != stateKind }

// Lasts reports whether a disk's changes outlive the process.
func (d *Drives) Lasts(k *Disk) bool {
	return k != nil && k.failure == nil && (k.written || d.keeps(k))
}

// Fate says in a few words what becomes of a disk's changes.
func (d *Drives) Fate(k *Disk) string {
	switch {
	case k.failure != nil:
		return k.failure.Error()
	case k.written:
		return "Changes are written to " + k.Path + "."
	case k.origin.Kind == stateKind:
		return "It came with a saved state, and its changes last only as part of one."
	case !d.Keep:
		return "Changes last until you quit."
	case k.keptFile != "":
		return "It has changes, kept in " + d.Folder + "."
	}
	return "It has no changes."
}
