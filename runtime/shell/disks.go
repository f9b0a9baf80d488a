package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
)

// DOS can put another program in the machine at any time, even in another dialect. The document follows at the next Sync.

// Owner is the document's program, as the owner of blank disks.
// The programs on an image share theirs.
func (s *Shell) Owner() drives.Owner {
	for _, k := range s.Drives.Disks() {
		if !k.IsBlank() && strings.HasPrefix(s.Document.Name, k.Path+":") {
			return k.AsOwner()
		}
	}
	return s.OwnerNamed(s.Document.Name, s.Document.Text())
}

// OwnerNamed is the program that has that name and text, as the owner of blank disks.
func (s *Shell) OwnerNamed(name, text string) drives.Owner {
	return drives.Owner{Name: s.lastingName(name), Text: text}
}

// needDisk gives a program that has printed a DOS command, on a machine with no DOS, its own disk.
func (s *Shell) needDisk() *disk.Image {
	k := s.Drives.Blank(s.Owner(), 1)
	s.Drives.Insert(1, k)
	return s.Drives.Image(k)
}

// FollowDOS brings the document up to date with what DOS has loaded, saved or typed.
func (s *Shell) FollowDOS() {
	if !s.Machine.HasDOS() {
		return
	}
	name, drive, serial := s.Machine.DiskProgram()
	onlySaved := serial == s.dosSerial+1 && s.Machine.DiskProgramSaved()
	k := s.Drives.In(drive)
	switch {
	case onlySaved:
		s.noteSaved(k, name)
	case serial != s.dosSerial:
		s.adoptProgram(nameOn(k, name))
	case s.machineEdited || slices.EqualFunc(s.syncedLines, s.Machine.Program().Lines, storedAlike):
	case s.typedExec:
		s.machineEdited = true
	case !s.Document.Modified(): // the program has changed itself, which is nobody's work
		s.adoptProgram(s.Document.Name)
	}
	s.dosSerial = serial
}

// storedAlike reports whether two lines are the same in memory. A program that moves itself has new lines that are.
func storedAlike(a, b *basic.Line) bool {
	return a == b || a.Number == b.Number && slices.Equal(a.Stored(), b.Stored())
}

// nameOn is DISK:NAME, or "" if there is no name.
func nameOn(k *drives.Disk, name string) string {
	if k == nil || name == "" {
		return ""
	}
	return k.Path + ":" + listing.Escape(name, listing.QuestionMarks)
}

// noteSaved follows DOS's SAVE, which saves the work only if the disk's changes last.
func (s *Shell) noteSaved(k *drives.Disk, name string) {
	s.mergeEdits()
	if s.Document.Text() != s.syncedText { // it has been edited while the program ran
		return
	}
	_ = s.Drives.Save() // Lasts knows of a failure, and the front end reports it
	if s.Drives.Lasts(k) {
		s.Document.MarkSaved(nameOn(k, name))
	}
}

// adoptProgram makes a document of the machine's program. Any unsaved work is displaced, unless the user has given it up.
func (s *Shell) adoptProgram(name string) {
	d := listing.ProgramDocument(name, s.Machine.Program())
	if strings.EqualFold(name, s.Document.Name) && d.Text() == s.Document.Text() { // so its breakpoints stay
		s.markInSync()
		return
	}
	if s.Interactive && s.Document.Modified() && s.Document.Text() != s.givenUp {
		s.displace()
	}
	s.setDocument(d)
	s.Adopted()
}

// isForDOS reports whether a line that was typed at the prompt is DOS's. A quoted name is the host's file.
func (s *Shell) isForDOS(typed string, l *basic.Line) bool {
	return s.Machine.IsCommand(l.Text) && !namesFile(typed)
}

// guardCommand asks before a command of DOS's replaces unsaved work, and reports whether it has asked.
func (s *Shell) guardCommand(line string) (asked bool) {
	words := strings.ReplaceAll(line, " ", "") // DOS skips spaces
	s.typedExec = strings.HasPrefix(words, "EXEC")
	if !s.Interactive || !s.Document.Modified() {
		return false
	}
	for word, what := range map[string]string{"LOAD": "Load another", "RUN": "Run another", "CHAIN": "Run another", "FP": "Erase it", "INT": "Erase it"} {
		if strings.HasPrefix(words, word) {
			s.saver(s.Document).AskFirst(NotSaved(what), func() error {
				s.givenUp = s.Document.Text()
				s.Machine.Command(line)
				return nil
			})
			return true
		}
	}
	return false
}

// Insert puts a disk in a drive, or with nil empties it. At a prompt that has no DOS it starts that, and keeps the program.
func (s *Shell) Insert(drive int, k *drives.Disk) error {
	s.Sync()
	s.Drives.Insert(drive, k)
	if k == nil || s.Machine.HasDOS() || s.Machine.Running() {
		return nil
	}
	program := *s.Machine.Program()
	if err := s.Drives.StartDOS(); err != nil {
		return err
	}
	s.Machine.Load(&program)
	s.noteLines()
	return nil
}

// turnOnWithDOS turns the machine off and on, with DOS and the disks in it. Any unsaved work is dropped.
func (s *Shell) turnOnWithDOS(dialect *basic.Dialect) error {
	if err := s.Drives.StartDOS(); err != nil {
		return err
	}
	s.turnOn(dialect)
	s.Create("")
	return nil
}

// Boot restarts the machine from the disk in a drive, which moves to drive 1.
func (s *Shell) Boot(drive int) error { return s.coldStart(drive, nil, s.Opened) }

// RunFile restarts the machine, and starts a file of the disk in a drive.
func (s *Shell) RunFile(drive int, e disk.Entry) error { return s.coldStart(drive, &e, s.Opened) }

// coldStart is RunFile, or with no file Boot. It calls started if it succeeds.
func (s *Shell) coldStart(drive int, file *disk.Entry, started func()) error {
	k := s.Drives.In(drive)
	dialect := drives.Dialect(s.Drives.Image(k))
	if file == nil {
		drive = 1
		s.Drives.Insert(drive, k)
	} else {
		dialect = cmp.Or(drives.DialectOf(file.Type), dialect)
	}
	if err := s.turnOnWithDOS(dialect); err != nil {
		return err
	}
	s.StartOnDisk(drive, file)
	started()
	return nil
}

// OpenFile restarts the machine with a program of the disk in a drive, which it does not run.
func (s *Shell) OpenFile(drive int, e disk.Entry) error {
	k := s.Drives.In(drive)
	source, err := listing.FindOnImage(s.Drives.Image(k), k.Path, e.Name)
	if err != nil {
		return err
	}
	l, err := source.Parse(drives.DialectOf(e.Type))
	if err != nil {
		return err
	}
	if err := s.turnOnWithDOS(l.Program.Dialect); err != nil {
		return err
	}
	s.Machine.SelectDrive(drive)
	s.Open(l, "")
	return nil
}
