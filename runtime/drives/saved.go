package drives

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

// Describe says, for a state file, where the disks in the drives came from.
func (d *Drives) Describe() saved.Drives {
	s := saved.Drives{Resident: d.resident}
	for i := range s.Origins {
		if k := d.In(i + 1); k != nil {
			s.Origins[i] = saved.Origin{Label: k.Label(), Kind: k.origin.Kind, Path: k.origin.Path, SHA256: k.origin.Hash, Number: k.origin.Number}
		}
	}
	return s
}

// A Loss says what becomes of a disk's changes when the machine goes back to a time before them.
type Loss bool

// The two things that can.
const (
	Undo     Loss = false
	SetAside Loss = true // a copy of the disk is put where the user can find it
)

// Images are the disks that were open at one moment, as they were then.
type Images map[*Disk]*disk.Image

// Images returns those that are open now.
func (d *Drives) Images() Images {
	d.collect()
	images := Images{}
	for _, k := range d.disks {
		images[k] = k.image
	}
	return images
}

// Rebuild makes the machine, with its disks, what a state file describes.
// A disk takes the place of the one that it came from, if that can be found as it was. Otherwise it stands alone.
// The disks that were in no drive go back too, if there are images from that time.
func (d *Drives) Rebuild(f *saved.File, others Images, loss Loss) error {
	d.collect()
	if err := d.machine.Rebuild(&f.Machine); err != nil {
		return err
	}
	d.resident = f.Drives.Resident
	before := d.in
	d.in = [Count]*Disk{}
	for i, o := range f.Drives.Origins {
		d.writes[i] = d.machine.DiskWrites(i + 1)
		image := d.machine.Disk(i + 1)
		if image == nil {
			continue
		}
		k := d.reopen(o, image.Bytes())
		if k == nil || slices.Contains(d.in[:], k) {
			k = d.standAlone(o, i+1, image)
		}
		taken := d.takeBack(k, image, loss)
		if !taken {
			k = d.standAlone(o, i+1, image)
		}
		if loss == SetAside && before[i] != nil && before[i] != k && k.origin.Kind != stateKind {
			d.Notify(fmt.Sprintf("Drive %d has %s, as it had then.", i+1, k.Label()))
		}
		d.in[i] = k
	}
	for _, k := range d.disks {
		if others != nil && !slices.Contains(d.in[:], k) {
			d.takeBack(k, cmp.Or(others[k], k.opened), loss)
		}
	}
	return nil
}

// Newer returns the labels of the disks whose changes Rebuild would take back.
func (d *Drives) Newer(f *saved.File, others Images) (labels []string) {
	d.collect()
	earlier := map[*Disk][]byte{}
	for _, k := range d.disks {
		if others != nil {
			earlier[k] = cmp.Or(others[k], k.opened).Bytes()
		}
	}
	for i, o := range f.Drives.Origins {
		if dos := f.Machine.DOS; dos != nil && dos.Disks[i] != nil {
			k := d.reopen(o, dos.Disks[i].Sectors)
			earlier[k] = dos.Disks[i].Sectors
		}
	}
	for _, k := range d.disks {
		if sectors, affected := earlier[k]; affected && k.hasChanges() && !bytes.Equal(k.image.Bytes(), sectors) {
			labels = append(labels, k.Label())
		}
	}
	return labels
}

// hasChanges reports whether a disk may hold anything that cannot be had from its path again.
func (k *Disk) hasChanges() bool { return k.written || !k.image.Equal(k.original) }

// reopen returns the disk that has an origin, and that had those sectors. It returns nil if that is gone, or has become another.
func (d *Drives) reopen(s saved.Origin, sectors []byte) *Disk {
	o := origin{Kind: s.Kind, Path: s.Path, Hash: s.SHA256, Number: s.Number}
	var k *Disk
	switch i := slices.IndexFunc(d.disks, func(k *Disk) bool { return k.origin.samePath(o) }); {
	case i >= 0:
		k = d.disks[i]
	case o.Kind == blankKind:
		k = d.blank(o)
	case o.Kind == diskKind:
		k, _ = d.Open(o.Path) // the state has the disk itself
	}
	if k == nil || o.Kind != diskKind || k.written || k.origin.Hash == o.Hash || bytes.Equal(k.image.Bytes(), sectors) {
		return k
	}
	return nil
}

// standAlone returns a disk that has come out of a state file, and has nowhere else for its changes to go.
func (d *Drives) standAlone(was saved.Origin, drive int, image *disk.Image) *Disk {
	o := origin{Kind: stateKind, Path: filepath.Base(was.Label), Number: drive}
	if was.Kind == diskKind || was.Kind == blankKind {
		o.Path = "copy of " + o.Path
	}
	if was.Kind != "" { // a file that is run by name is known to have its own
		d.Notify(fmt.Sprintf("The game has its own disk, %s. What it writes there stays in the saved game.", o.Path))
	}
	k := &Disk{Path: o.Path, origin: o, original: image, opened: image, image: image, stored: image}
	d.disks = slices.DeleteFunc(d.disks, func(old *Disk) bool { return old.origin.samePath(o) })
	d.disks = append(d.disks, k)
	return k
}

// takeBack gives a disk an earlier image. It fails only if the later one is to be set aside, and cannot be.
func (d *Drives) takeBack(k *Disk, earlier *disk.Image, loss Loss) (taken bool) {
	if k.image.Equal(earlier) {
		return true
	}
	if loss == SetAside && k.hasChanges() {
		file := filepath.Join(d.Folder, asideFolder, newFileName(k))
		if err := writeKept(file, k); err != nil {
			d.Notify(fmt.Sprintf("%s has changed since, and is left as it is: %v", k.Label(), err))
			return false
		}
		d.Notify(fmt.Sprintf("%s is back as it was. The later disk is %s.", k.Label(), file))
	}
	k.image = earlier
	k.changed = true
	return true
}
