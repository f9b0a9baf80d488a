package shell

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
)

// A game is what the user has started: a listing, a disk, or a file on one. It stays the same while its programs load one another.
type game struct {
	name     string // that lasts from one run of Russet to the next; "" if nothing has been started by name
	atPrompt bool   // it has been loaded or typed there

	document *listing.Document
	origin   Origin

	disk *drives.Disk
	file *disk.Entry // nil if the disk was booted
}

// Game is the name under which a game in progress is kept. It is "" for a program that has only been typed.
func (s *Shell) Game() string {
	name := cmp.Or(s.game.name, s.lastingName(s.Document.Name))
	if k := s.Drives.In(1); name == "" && k != nil && !k.IsBlank() {
		return s.lastingName(k.Path)
	}
	return name
}

// fixedSeed is for a game whose help file says that the same replies give the same game. A script's runs follow on, as on the original.
func (s *Shell) fixedSeed() (seed uint32, fixed bool) {
	isRepeatable := func(row string) bool { return strings.TrimSpace(row) == "[repeatable]" }
	return s.Seed, s.Interactive && slices.ContainsFunc(strings.Split(s.Origin.Help, "\n"), isRepeatable)
}

// Start runs the document's program.
func (s *Shell) Start() {
	s.game.atPrompt = false
	s.Machine.Start()
}

// StartOnDisk starts a file of the disk in a drive, or with nil its greeting. DOS must be in memory.
func (s *Shell) StartOnDisk(drive int, file *disk.Entry) {
	k := s.Drives.In(drive)
	s.game = game{name: s.lastingName(k.Path), disk: k, file: file}
	s.Machine.SelectDrive(drive)
	if file == nil {
		s.Machine.Boot()
		return
	}
	s.game.name += ":" + listing.Escape(file.Name, listing.QuestionMarks)
	s.Machine.RunFile(*file)
}

// Restart starts the game again, on a machine that has just been turned on. A program that has no name is only run again.
func (s *Shell) Restart() error {
	s.Sync()
	switch g := s.game; {
	case g.disk != nil:
		return s.Risk("Restart", func() error { return s.restartOnDisk(g) })
	case g.document == s.Document:
		return s.restartDocument(g.document, s.Origin)
	case g.document != nil:
		return s.Risk("Restart", func() error { return s.restartDocument(g.document, g.origin) })
	case len(s.Machine.Program().Lines) == 0:
		return errors.New("there is no program to start again")
	}
	s.Machine.Start()
	s.Resumed()
	return nil
}

func (s *Shell) restartOnDisk(g game) error {
	drive := s.Drives.DriveOf(g.disk)
	if drive == 0 {
		drive = 1
		s.Drives.Insert(drive, g.disk)
	}
	return s.coldStart(drive, g.file, s.Resumed)
}

func (s *Shell) restartDocument(d *listing.Document, o Origin) error {
	l, err := d.Listing()
	if err != nil {
		return err
	}
	s.turnOn(d.Dialect())
	s.setDocument(d)
	s.Origin = o
	s.Machine.Load(l.Program)
	s.noteLines()
	s.Start()
	s.Resumed()
	return nil
}
