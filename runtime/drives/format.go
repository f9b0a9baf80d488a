package drives

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
)

// A kept disk is a ZIP archive of its sectors and a description, so it can be opened like any other image.
// docs/disks.md describes it. Later releases must go on reading every version.
const (
	formatVersion     = 1
	descriptionMember = "russet.json"
)

// The kinds of origin.
const (
	diskKind  = "disk"  // an image or a folder
	blankKind = "blank" // a program's own disk
	stateKind = "state" // one that only a state file has; it is never kept
)

// An origin tells one disk from another between runs.
type origin struct {
	Kind   string `json:"kind"`
	Path   string `json:"path"`             // absolute; or for a blank disk, its Owner's name
	Hash   string `json:"sha256"`           // of the sectors before any change, or of the owner's text
	Number int    `json:"number,omitempty"` // among the owner's disks

	Modified time.Time `json:"modified,omitzero"` // of the image or folder; a move keeps it, and a copy does not
}

func (o origin) samePath(other origin) bool {
	return o.Kind == other.Kind && o.Path == other.Path && o.Number == other.Number
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// A keptDisk is the description in a kept file.
type keptDisk struct {
	Version int `json:"version"`
	origin
	Time       time.Time `json:"time"`
	Image      string    `json:"image"` // the member that has the sectors
	Volume     byte      `json:"volume"`
	Unreadable int       `json:"unreadable"` // how many sectors are zeros because the original's could not be decoded

	file    string
	members fs.FS
}

func writeKept(file string, k *Disk) error {
	c := keptDisk{Version: formatVersion, origin: k.origin, Time: time.Now(), Image: "disk.dsk", Volume: k.image.Volume, Unreadable: k.image.Unreadable()}
	if k.image.SectorsPerTrack() == 13 {
		c.Image = "disk.d13"
	}
	description, err := json.MarshalIndent(c, "", "\t")
	if err != nil {
		return err
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range map[string][]byte{descriptionMember: description, c.Image: k.image.Bytes()} {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: c.Time})
		if err != nil {
			return err
		}
		if _, err := w.Write(content); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	return listing.WriteFile(file, data.Bytes())
}

func readKept(file string) (keptDisk, error) {
	c := keptDisk{file: file}
	data, err := os.ReadFile(file)
	if err != nil {
		return c, err
	}
	c.members, err = zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return c, err
	}
	description, err := c.member(descriptionMember)
	if err != nil {
		return c, err
	}
	return c, json.Unmarshal(description, &c)
}

func (c keptDisk) member(name string) ([]byte, error) {
	f, err := c.members.Open(name)
	if err != nil {
		return nil, fmt.Errorf("it has no %s", name)
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, disk.MaxSize))
}

// image puts the kept sectors on a copy of the original. They are not decoded,
// since a program that writes sectors itself may have left no file system.
func (c keptDisk) image(original *disk.Image) (*disk.Image, error) {
	if c.Version != formatVersion {
		return nil, fmt.Errorf("it has version %d of the format, and this Russet reads version %d", c.Version, formatVersion)
	}
	sectors, err := c.member(c.Image)
	if err != nil {
		return nil, err
	}
	image := original.Clone()
	if len(sectors) != len(image.Bytes()) || c.Unreadable != image.Unreadable() { // INIT has formatted it
		image = disk.Blank(c.Volume)
	}
	if len(sectors) != len(image.Bytes()) {
		return nil, fmt.Errorf("its %d bytes are not a whole disk", len(sectors))
	}
	image.Volume = c.Volume
	for i := range len(sectors) / disk.SectorSize {
		track, sector := i/image.SectorsPerTrack(), i%image.SectorsPerTrack()
		copy(image.Sector(byte(track), byte(sector)), sectors[i*disk.SectorSize:])
	}
	return image, nil
}
