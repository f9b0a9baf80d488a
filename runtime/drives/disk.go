package drives

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
)

// A Disk is one that has been opened, whether or not it is in a drive.
type Disk struct {
	Path string // of its image or folder, as it was given; or listing.BlankDisk

	origin   origin
	original *disk.Image // as its path gives it
	opened   *disk.Image // with the changes that had been kept by then
	image    *disk.Image // with all the changes that have been copied out of the machine
	stored   *disk.Image // as it was last read, written or kept
	changed  bool        // since the last Save
	failure  error       // of the last attempt to store it

	written  bool   // its changes go back into its image
	keptFile string // the copy in the folder, or ""
}

// Label is a short name for the disk.
func (k *Disk) Label() string {
	switch {
	case !k.IsBlank():
		return filepath.Base(k.origin.Path)
	case k.origin.Path == "":
		return numbered(listing.BlankDisk, k.origin.Number)
	}
	return numbered(filepath.Base(k.origin.Path)+"'s disk", k.origin.Number)
}

func numbered(label string, n int) string {
	if n > 1 {
		return fmt.Sprintf("%s %d", label, n)
	}
	return label
}

// IsBlank reports whether the disk is a program's own, and not from an image or a folder.
func (k *Disk) IsBlank() bool { return k.origin.Kind == blankKind }

// IsAt reports whether a path leads to the image or folder that the disk came from.
func (k *Disk) IsAt(path string) bool {
	return k.origin.Kind == diskKind && SamePlace(k.origin.Path, path)
}

// SamePlace reports whether two paths lead to one image or folder.
func SamePlace(a, b string) bool {
	if a == listing.BlankDisk || b == listing.BlankDisk {
		return false
	}
	archiveA, memberA := disk.SplitArchive(a)
	archiveB, memberB := disk.SplitArchive(b)
	if memberA == memberB || memberA == "" || memberB == "" {
		a, b = archiveA, archiveB
	}
	return listing.SameFile(a, b)
}

// Open reads an image or a folder, with the changes that have been kept. One that is open already is returned as it is.
func (d *Drives) Open(path string) (*Disk, error) {
	if i := slices.IndexFunc(d.disks, func(k *Disk) bool { return k.IsAt(path) }); i >= 0 {
		return d.disks[i], nil
	}
	image, err := d.read(path)
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	k := &Disk{Path: path, origin: origin{Kind: diskKind, Path: absolute, Hash: hash(image.Bytes())}, original: image}
	if info, err := statFile(path); err == nil {
		k.origin.Modified = info.ModTime()
	}
	k.written = d.Write && listing.CheckDiskWritable(path) == nil
	d.add(k)
	return k, nil
}

// statFile describes an image or a folder, or the archive that an image is in.
func statFile(path string) (os.FileInfo, error) {
	archive, _ := disk.SplitArchive(path)
	return os.Stat(archive)
}

// read is [listing.OpenDisk], but tells what a folder has that its disk does not.
func (d *Drives) read(path string) (*disk.Image, error) {
	if !listing.IsFolder(path) {
		return listing.OpenDisk(path)
	}
	image, notes, err := listing.FolderDisk(path, nil)
	for _, note := range notes {
		d.Notify(note.String())
	}
	return image, err
}

// An Owner is the program that a blank disk belongs to. The zero value stands for the prompt.
type Owner struct {
	Name string // an absolute path, or a bundled game
	Text string // by which it is known if its file moves
}

// AsOwner is the disk as the owner of the blank ones that its programs use.
func (k *Disk) AsOwner() Owner { return Owner{Name: k.origin.Path, Text: k.origin.Hash} }

// Blank returns one of a program's own disks, counting from 1. It is blank but for the changes that have been kept.
func (d *Drives) Blank(owner Owner, number int) *Disk {
	o := origin{Kind: blankKind, Path: owner.Name, Hash: hash([]byte(owner.Text)), Number: number}
	if i := slices.IndexFunc(d.disks, func(k *Disk) bool { return k.origin.samePath(o) }); i >= 0 {
		return d.disks[i]
	}
	return d.blank(o)
}

func (d *Drives) blank(o origin) *Disk {
	k := &Disk{Path: listing.BlankDisk, origin: o, original: disk.Blank(disk.UsualVolume)}
	d.add(k)
	return k
}

// NextBlank returns the first of a program's own disks that is not open yet.
func (d *Drives) NextBlank(owner Owner) *Disk {
	number := 1
	for _, k := range d.disks {
		if k.IsBlank() && k.origin.Path == owner.Name {
			number = max(number, k.origin.Number+1)
		}
	}
	return d.Blank(owner, number)
}

func (d *Drives) add(k *Disk) {
	k.image = k.original
	if d.Keep {
		d.resume(k)
	}
	k.opened = k.image
	k.stored = k.image
	d.disks = append(d.disks, k)
}

// Export writes a disk as it is now to a new image, in the form that the name asks for.
func (d *Drives) Export(k *Disk, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists", path)
	}
	data, err := disk.Encode(path, nil, d.Image(k))
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return listing.WriteFile(path, data)
}

// errImageChanged is why a disk is not written over an image that it was not read from.
var errImageChanged = errors.New("something else has changed it since it was read")

// writeBack writes a disk into its image. If it cannot, or that would undo another's changes, it sets the disk aside.
func (d *Drives) writeBack(k *Disk) error {
	err := listing.UpdateDisk(k.Path, func(there *disk.Image) error {
		if !there.Equal(k.original) {
			return errImageChanged
		}
		*there = *k.image
		return nil
	})
	if err == nil {
		k.original = k.image
		k.stored = k.image
		return nil
	}
	k.keptFile = cmp.Or(k.keptFile, filepath.Join(d.Folder, asideFolder, newFileName(k)))
	if asideErr := writeKept(k.keptFile, k); asideErr != nil {
		return fmt.Errorf("%w, so it is not written; nor is a copy: %w", err, asideErr)
	}
	k.stored = k.image
	return fmt.Errorf("%w, so it is not written; the changed disk is %s", err, k.keptFile)
}
