package screen

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// An offer is something that can go in a drive.
type offer struct {
	label string
	take  func()
}

// offerDisks lists what can go in the drive that is on show: first the disks that have been in, and then those that lie beside them.
func (a *app) offerDisks() {
	m := &a.disks
	m.offers = nil
	for _, k := range a.Drives.Disks() {
		label := k.Label()
		if drive := a.Drives.DriveOf(k); drive != 0 {
			label = fmt.Sprintf("%s (in drive %d)", label, drive)
		}
		if k != a.Drives.In(m.drive) {
			m.offers = append(m.offers, offer{label, func() { a.insert(k) }})
		}
	}
	m.offers = append(m.offers,
		offer{"An image or a folder, by name", a.askForImage},
		offer{"A blank disk, kept for this program", func() { a.insert(a.Drives.NextBlank(a.Owner())) }},
		offer{"No disk", func() { a.insert(nil) }})
	for _, path := range a.Drives.Nearby() {
		m.offers = append(m.offers, offer{filepath.Base(path), func() { a.insertImage(path) }})
	}
	m.list = ui.List{}
	for _, o := range m.offers {
		m.list.Rows = append(m.list.Rows, " "+listing.Legible(o.label)+" ")
	}
}

func (a *app) askForImage() {
	a.disks.question = ui.Ask("Path", "", "put it in", func(path string) {
		path = strings.TrimSpace(path)
		switch path {
		case "":
		case listing.BlankDisk:
			a.insert(a.Drives.NextBlank(a.Owner()))
		default:
			a.insertImage(listing.ExpandHome(path))
		}
	})
}

func (a *app) insertImage(path string) {
	if err := shell.CheckOrdinary(path); err != nil {
		a.showError(err)
		return
	}
	k, err := a.Drives.Open(path)
	if err != nil {
		a.showError(err)
		return
	}
	a.insert(k)
}

// insert puts a disk in the drive that is on show, and goes back to any program that is waiting for it.
func (a *app) insert(k *drives.Disk) {
	drive := a.disks.drive
	a.showError(a.Insert(drive, k))
	if a.stop == engine.WantsLine { // DOS may have just started
		a.stop = engine.Paused
	}
	if a.Machine.Running() || k == nil {
		a.View = MachineView
	} else {
		a.showDrive(drive)
	}
}
