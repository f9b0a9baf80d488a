package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
)

var errDumpOnDisk = errors.New("a disk holds a program as tokens or as text, not as a dump")

// makeDisk writes a new image. It never replaces a file, since a disk may hold much more than the command line shows.
func (c *convertCommand) makeDisk(h *host) error {
	if _, err := os.Lstat(c.Out); err == nil {
		return fmt.Errorf("%s already exists, and Russet never writes a new disk over a file; delete it first, or add to it as %s:NAME", c.Out, c.Out)
	}
	if c.To == "dump" {
		return errDumpOnDisk
	}
	image, notes, err := c.newImage(h)
	if err != nil {
		return h.reportRefusal(err)
	}
	data, err := disk.Encode(c.Out, nil, image)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Out, err)
	}
	return h.printNotesAfter(listing.WriteFile(c.Out, data), notes)
}

// newImage is the disk that In stands for, or else one that holds just In and starts it.
func (c *convertCommand) newImage(h *host) (*disk.Image, []listing.Note, error) {
	_, isBundled := h.shelf.Game(c.In)
	switch {
	case isBundled:
		return c.imageOfOneFile(h)
	case listing.IsFolder(c.In):
		return listing.FolderDisk(c.In, c.Dialect.dialect)
	case c.In == listing.BlankDisk || c.isWholeDisk():
		return copyDisk(c.In)
	}
	return c.imageOfOneFile(h)
}

func (c *convertCommand) imageOfOneFile(h *host) (*disk.Image, []listing.Note, error) {
	d, err := h.shelf.ToDisk(c.In, c.diskOptions(""))
	if err != nil {
		return nil, nil, err
	}
	image := disk.Blank(disk.UsualVolume)
	if d.IsProgram() || d.Files[0].Type == disk.Binary {
		image.SetGreeting(d.Start())
	}
	err = d.AddTo(image)
	if errors.Is(err, disk.ErrBadName) {
		err = fmt.Errorf("%w; rename it, or make the disk from blank and then write to %s:NAME", err, c.Out)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", c.In, err)
	}
	return image, d.Notes, nil
}

func (c *convertCommand) isWholeDisk() bool {
	_, _, isFile := listing.SplitDiskName(c.In)
	return !isFile && listing.IsDisk(c.In)
}

// copyDisk reads a disk, and notes what a file of bare sectors cannot keep.
func copyDisk(path string) (image *disk.Image, notes []listing.Note, err error) {
	image, err = listing.OpenDisk(path)
	if err != nil {
		return nil, nil, err
	}
	if n := image.Unreadable(); n > 0 {
		notes = append(notes, listing.Note{File: path, Text: fmt.Sprintf("%d sectors could not be decoded, and are zeros in the copy", n)})
	}
	if volume := image.Sector(disk.VTOCTrack, 0)[disk.VTOCVolume]; volume != image.Volume {
		notes = append(notes, listing.Note{File: path, Text: fmt.Sprintf("it is volume %d, and the copy has only the VTOC's number, %d", image.Volume, volume)})
	}
	return image, notes, nil
}

// addToDisk adds or replaces a file. With no name, it is the one that In suggests.
func (c *convertCommand) addToDisk(h *host, path, name string) error {
	if c.To == "dump" {
		return errDumpOnDisk
	}
	if err := listing.CheckDiskWritable(path); err != nil {
		return err
	}
	image, err := listing.OpenDisk(path)
	if err != nil {
		return err
	}
	options := c.diskOptions(strings.ToUpper(name)) // an Apple II cannot type small letters
	if old, found := image.Find(name); found && name != "" {
		options.Name = old.Name
	}
	d, err := h.shelf.ToDisk(c.In, options)
	if err != nil {
		return h.reportRefusal(err)
	}
	if c.altersItself(image, path, d.Files[0]) {
		return c.errOntoItself()
	}
	err = listing.UpdateDisk(path, d.AddTo)
	return h.printNotesAfter(err, d.Notes)
}

// altersItself reports whether a file would go back in its own place on a disk as another type.
func (c *convertCommand) altersItself(image *disk.Image, path string, f disk.File) bool {
	inPath, inName, onDisk := listing.SplitDiskName(c.In)
	old, found := image.Find(inName)
	return onDisk && found && listing.SameFile(inPath, path) && old.Name == f.Name && old.Type != f.Type
}

func (c *convertCommand) diskOptions(name string) listing.DiskOptions {
	return listing.DiskOptions{Name: name, Dialect: c.Dialect.dialect, AsProgram: c.To == "tokens", AsText: c.To == "text"}
}

// checkNoDiskMeant refuses DISK:NAME with no such disk, which would otherwise make a file with a colon in its name.
func checkNoDiskMeant(out string) error {
	for i := strings.LastIndexByte(out, ':'); i > 0; i = strings.LastIndexByte(out[:i], ':') {
		if disk.HasImageName(out[:i]) {
			return fmt.Errorf("%s is not a disk that exists; make one with russet convert blank %s", out[:i], out[:i])
		}
	}
	return nil
}

// takesFileAsItIs reports whether Out is to have a file's own bytes, rather than a program in some form.
func (c *convertCommand) takesFileAsItIs() bool {
	if c.To == "" && listing.KeepsType(c.Out) {
		return true
	}
	path, name, onDisk := listing.SplitDiskName(c.In)
	if !onDisk {
		return false
	}
	f, _ := listing.ReadDiskFile(path, name) // either way, an error is met again
	isProgram := f.Type.Main() == disk.Integer || f.Type.Main() == disk.Applesoft
	asksForProgram := c.To != "" || c.Dialect.dialect != nil || hasProgramExtension(c.Out)
	return !isProgram && !asksForProgram
}

// hasProgramExtension leaves out .txt, which any text file may have.
func hasProgramExtension(name string) bool {
	form := formOf(name)
	return form == "tokens" || form == "dump" || strings.EqualFold(filepath.Ext(name), ".bas")
}

// takeOffDisk writes the file that In is, or would be on a disk.
func (c *convertCommand) takeOffDisk(h *host) error {
	if c.Prefix {
		return errors.New("--prefix is only for tokenized files")
	}
	d, err := h.shelf.ToDisk(c.In, c.diskOptions(""))
	if err != nil {
		return h.reportRefusal(err)
	}
	if len(d.Files) > 1 {
		return fmt.Errorf("%s cannot hold the LOMEM, HIMEM or data of %s; text, a dump or a disk can", c.Out, c.In)
	}
	out, err := listing.ToHost(d.Files[0], c.Out)
	if err != nil {
		return err
	}
	if err := listing.ProtectDisk(out.Path); err != nil {
		return err
	}
	if listing.SameFile(c.In, out.Path) && !holds(c.In, out.Data) {
		return c.errOntoItself()
	}
	if c.Out == "-" && isTerminal(h.stdout) {
		if d.Files[0].Type != disk.Text {
			return errors.New("a binary file is not for a terminal; name a file")
		}
		out.Data = []byte(listing.Visible(string(out.Data)))
	}
	return h.printNotesAfter(h.writeOutput(out.Path, out.Data), append(d.Notes, out.Notes...))
}

func holds(path string, data []byte) bool {
	there, err := os.ReadFile(path)
	return err == nil && bytes.Equal(there, data)
}

// reportRefusal treats a line that the original would have refused as a fault in the program, as run does.
func (h *host) reportRefusal(err error) error {
	if refused, ok := errors.AsType[*listing.Error](err); ok {
		fmt.Fprintln(h.stderr, refused)
		return statusFault
	}
	return err
}

// printNotesAfter prints the notes on a file, if it was written.
func (h *host) printNotesAfter(writeErr error, notes []listing.Note) error {
	if writeErr != nil {
		return writeErr
	}
	for _, note := range listing.Summary(notes) {
		fmt.Fprintln(h.stderr, note)
	}
	return nil
}
