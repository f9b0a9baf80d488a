package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/conform"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen"
)

// A job is what a machine is started for. With no program, that is the prompt.
type job struct {
	flags  *machineFlags
	view   screen.View
	drives *drives.Drives
	notes  []string // about the disks, for the screen to show

	listing  *listing.Listing
	source   []byte            // what the listing was read from
	help     string            // its panel and manual
	newFile  string            // the name of a file to edit that has no program yet
	place    screen.Place      // where to start editing
	recorder *conform.Recorder // for --record
	watch    *screen.Watch     // for --watch

	disk *drives.Disk // the one that was named as the program, or that the program is on
	file *disk.Entry  // the file on it that DOS is to start, in place of the listing
	boot bool         // the disk was named alone

	state      *shell.State // to go on from, in place of any program
	sourceFile string       // that the listing or the state was read from, or ""
}

func (f *machineFlags) newJob(h *host, view screen.View) *job {
	plain := f.plain(h)
	j := &job{flags: f, view: view, drives: drives.New(drives.Options{Write: f.Write, Keep: !plain, Folder: h.diskFolder})}
	j.drives.Notify = func(note string) { j.notes = append(j.notes, note) }
	if plain {
		j.drives.Notify = func(note string) { fmt.Fprintln(h.stderr, listing.Legible(note)) }
	}
	return j
}

// findProgram finds what russet run has been given.
func (j *job) findProgram(h *host, program string) (err error) {
	if j.watch != nil {
		return j.findWatched(h)
	}
	if path, name, onDisk := listing.SplitDiskName(program); onDisk {
		return j.findOnDisk(h, path, name)
	}
	if _, bundled := h.shelf.Game(program); !bundled && isDiskOrFolder(program) {
		j.boot = true
		j.disk, err = j.drives.Open(program)
		return err
	}
	game, err := h.shelf.Find(program)
	if !game.Bundled {
		j.sourceFile = program
	}
	if err == nil && shell.IsState(game.Source) {
		return j.readState(game)
	}
	if err == nil {
		err = j.readListing(h, game)
	}
	if err != nil {
		return err
	}
	return h.checkLines(j.listing)
}

// findWatched is findProgram for --watch. A refused line is no bar, since the next save may mend it.
func (j *job) findWatched(h *host) error {
	name := j.watch.File
	game, err := h.shelf.Find(name)
	_, _, onDisk := listing.SplitDiskName(name)
	switch {
	case game.Bundled || onDisk || isDiskOrFolder(name) || shell.IsState(game.Source):
		return fmt.Errorf("--watch needs a listing in a file of its own, which %s is not", name)
	case err != nil:
		return err
	case j.flags.plain(h):
		return errors.New("--watch needs the screen, not --plain or a pipe")
	}
	j.sourceFile = name
	j.listing, err = j.flags.parse(game)
	return err
}

// noteHiddenFile says so if a name is a bundled game's, and also that of a file in the current folder.
func (h *host) noteHiddenFile(j *job, name string) {
	if _, bundled := h.shelf.Game(name); !bundled {
		return
	}
	for _, file := range []string{name, name + ".bas"} {
		if info, err := os.Stat(file); err == nil && !info.IsDir() {
			j.drives.Notify(fmt.Sprintf("This is the bundled %s. For the file in this folder, say ./%s", name, file))
			return
		}
	}
}

// findOnDisk is findProgram for DISK:NAME.
func (j *job) findOnDisk(h *host, path, name string) (err error) {
	j.disk, err = j.drives.Open(path)
	if err != nil {
		return err
	}
	image := j.drives.Image(j.disk)
	j.file, err = fileForDOS(image, path, name, j.flags.Dialect.dialect)
	if err != nil || j.file != nil && drives.DialectOf(j.file.Type) == nil {
		return err
	}
	game, err := listing.FindOnImage(image, path, name)
	if err == nil {
		err = j.readListing(h, game)
	}
	switch {
	case err != nil && j.file != nil: // DOS loads whatever is there, as the original did
		h.warn("%v", err)
		return nil
	case err != nil || j.file != nil:
		return err
	}
	return h.checkLines(j.listing)
}

func (j *job) readListing(h *host, game listing.Game) (err error) {
	j.help = game.Help
	j.source = game.Source
	j.listing, err = j.flags.parse(game)
	if err == nil {
		h.printNotes(j.listing)
	}
	return err
}

// runs reports whether the job starts a program, whose end is that of a plain run.
func (j *job) runs() bool {
	return j.listing != nil || j.file != nil || j.state != nil && j.state.EndsWithProgram()
}

// dialect is the one that the machine starts in.
func (j *job) dialect() *basic.Dialect {
	switch f := j.flags; {
	case j.listing != nil:
		return j.listing.Program.Dialect
	case f.Dialect.dialect != nil:
		return f.Dialect.dialect
	case j.disk != nil:
		return drives.Dialect(j.drives.Image(j.disk))
	case len(f.Disk) == 0:
		return basic.Apple1()
	case f.Disk[0] != listing.BlankDisk:
		if k, err := j.drives.Open(f.Disk[0]); err == nil { // an error is reported when the disk is put in
			return drives.Dialect(j.drives.Image(k))
		}
	}
	return basic.Applesoft()
}

// begin gives the shell the job's disks and its program, and starts that unless it is to be edited.
func (j *job) begin(s *shell.Shell) error {
	if j.state != nil {
		return s.OpenState(j.sourceFile, j.state)
	}
	m := s.Machine
	programDisk := ""
	if j.disk != nil && (j.listing == nil || drives.Usable(m.Dialect())) { // otherwise the listing has only been read from there
		programDisk = j.disk.Path
	}
	if err := j.flags.insertDisks(j.drives, programDisk, j.owner(s)); err != nil {
		return err
	}
	if j.listing != nil && j.file == nil {
		s.Open(j.listing, j.help)
	} else {
		s.Create(j.newFile)
	}
	if j.recorder != nil {
		if err := j.recorder.Start(m); err != nil {
			return err
		}
	}
	switch {
	case j.view != screen.MachineView:
	case j.boot:
		j.file = greetingOf(m.Disk(1))
		j.noteDamage()
		s.StartOnDisk(1, nil)
	case j.file != nil:
		s.StartOnDisk(1, j.file)
	case j.listing != nil:
		s.Start()
	}
	return nil
}

// noteDamage says why a greeting program cannot be read, where DOS will say only I/O ERROR.
func (j *job) noteDamage() {
	if j.file == nil {
		return
	}
	if _, err := listing.ReadImageFile(j.drives.Image(j.disk), j.disk.Path, j.file.Name); err != nil {
		j.drives.Notify(err.Error())
	}
}

// owner is whose blank disks the job gets.
func (j *job) owner(s *shell.Shell) drives.Owner {
	switch {
	case j.disk != nil:
		return j.disk.AsOwner()
	case j.listing != nil:
		return s.OwnerNamed(j.listing.Name, j.listing.Text)
	}
	return s.OwnerNamed(j.newFile, "")
}
