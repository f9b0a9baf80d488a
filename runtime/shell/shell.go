// Package shell adds to a machine's prompt what the originals lacked: files,
// help, and protection for unsaved work.
//
// It sees only lines that are typed at the prompt, so a running program can
// reach nothing but its disks. It keeps two copies of the program in step: the
// machine's, which the prompt edits, and the document, which the editor does.
package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/engine"
)

// A Shell is a machine and the document of its program.
type Shell struct {
	Machine  *engine.Machine
	Document *listing.Document
	Drives   *drives.Drives
	Shelf    listing.Shelf
	Origin   Origin

	// Interactive says that a person is typing. A script is asked no questions.
	Interactive bool
	// Notify is told what was skipped or guessed at in a file.
	Notify func(string)
	// Opened is called after the machine has been given another program or dialect.
	Opened func()
	// Adopted is called after DOS has given it one, which may be running by now.
	Adopted func()
	// Resumed is called after the machine has been put in the middle of a run, or at its start, by Resume or Restart.
	Resumed func()
	// NewSeed, if it is set, gives the seed for a machine that is turned on again.
	NewSeed func() uint32
	// Seed is the one that each run of a repeatable game starts with.
	Seed uint32

	// The front end watches these, and clears them.
	Question *Question
	Edit     *int   // the editor is wanted, at this line, or with -1 wherever it was
	Erased   string // unsaved text that NEW has just dropped
	Bye      bool

	game game

	syncedText    string        // the document's text when the machine last had the same program
	syncedLines   []*basic.Line // the machine's lines then
	machineEdited bool          // the machine's program has been edited since

	dosSerial int    // that of the machine's DiskProgram, when the document last followed it
	typedExec bool   // the last command was EXEC, whose lines count as typed
	givenUp   string // unsaved text that DOS may replace

	recoveryFolder string // "" if no copies are to be kept
	recovery       recoveryCopy
	displaced      []displacedWork
}

// An Origin is what a program's file or the shelf says about it.
type Origin struct {
	Help  string // its help file, after the first line
	Speed string // from its header
	Doubt string // what to say after an error, if its dialect was a guess

	Summary string // the first line of its help file, unless that is a bundled game's
}

// New returns the shell of a machine that has no program.
func New(m *engine.Machine, shelf listing.Shelf) *Shell {
	return NewWithDrives(m, shelf, drives.New(drives.Options{}))
}

// NewWithDrives is New, with drives that may keep or write their disks.
func NewWithDrives(m *engine.Machine, shelf listing.Shelf, d *drives.Drives) *Shell {
	d.Connect(m)
	s := &Shell{Machine: m, Drives: d, Shelf: shelf, Notify: func(string) {}, Opened: func() {}, Adopted: func() {}, Resumed: func() {}}
	s.startDocument(listing.EmptyDocument(m.Dialect(), ""))
	m.Intercept = s.intercept
	m.NeedDisk = s.needDisk
	m.FixedSeed = s.fixedSeed
	return s
}

// setDocument makes d the document of the machine's program.
func (s *Shell) setDocument(d *listing.Document) {
	s.Document = d
	s.Origin = Origin{}
	s.givenUp = ""
	s.markInSync()
}

// startDocument is setDocument, for one that has nothing to do with the game that was being played.
func (s *Shell) startDocument(d *listing.Document) {
	s.setDocument(d)
	s.game = game{atPrompt: true}
}

// markInSync notes that the document and the machine have the same program.
func (s *Shell) markInSync() {
	s.syncedText = s.Document.Text()
	s.machineEdited = false
	s.noteLines()
}

// noteLines notes the machine's program, so that a change that nobody has typed can be seen.
func (s *Shell) noteLines() {
	s.syncedLines = slices.Clone(s.Machine.Program().Lines)
	_, _, s.dosSerial = s.Machine.DiskProgram()
}

// Open gives the machine a program, in place of any unsaved work.
func (s *Shell) Open(l *listing.Listing, help string) {
	s.setDocument(listing.NewDocument(l))
	s.Origin = Origin{Help: help, Speed: l.Header.Speed, Doubt: l.Doubt()}
	if _, bundled := s.Shelf.Game(l.Name); !bundled {
		s.Origin.Summary = l.Summary()
	}
	s.game = game{name: s.lastingName(l.Name), atPrompt: true, document: s.Document, origin: s.Origin}
	s.loadProgram(l.Program)
	if k := s.Drives.In(1); k != nil && k.IsBlank() && !s.Drives.Resident() { // it is the last program's own
		s.needDisk()
	}
}

// Create starts a program whose file does not exist yet.
func (s *Shell) Create(file string) {
	s.startDocument(listing.EmptyDocument(s.Machine.Dialect(), file))
}

// loadProgram gives the machine a program, and changes its dialect if need be.
func (s *Shell) loadProgram(p *basic.Program) {
	if p.Dialect != s.Machine.Dialect() {
		s.turnOn(p.Dialect)
	}
	s.Machine.Load(p)
	s.noteLines()
	s.Opened()
}

// turnOn makes the machine a computer that has just been turned on. DOS and the disks are in it as before.
func (s *Shell) turnOn(dialect *basic.Dialect) {
	if s.NewSeed != nil {
		s.Machine.SetSeed(s.NewSeed())
	}
	s.Drives.Switch(dialect)
}

// Sync brings whichever of the document and the machine is behind up to date. A running program is left alone.
func (s *Shell) Sync() {
	s.FollowDOS()
	s.mergeEdits()
	s.updateMachine()
}

// mergeEdits gives the document the lines that have been typed at the prompt.
func (s *Shell) mergeEdits() {
	if !s.machineEdited {
		return
	}
	if _, err := s.Document.Listing(); err != nil {
		s.appendEdits()
		return
	}
	s.Document.Merge(s.Machine.Program())
	s.markInSync()
}

// appendEdits is mergeEdits for a text that cannot be read, and so has no place for them but its end. The machine still lacks that text.
func (s *Shell) appendEdits() {
	text := strings.TrimSuffix(s.Document.Text(), "\n") + "\n"
	for _, l := range s.Machine.Program().Lines {
		if !slices.Contains(s.syncedLines, l) {
			text += l.Text + "\n"
		}
	}
	s.Document.SetText(text)
	s.machineEdited = false
	s.noteLines()
}

// updateMachine loads the document's program, if it differs from the machine's and none is running.
func (s *Shell) updateMachine() {
	if s.Document.Text() == s.syncedText || s.Machine.Running() {
		return
	}
	if l, err := s.Document.Listing(); err == nil {
		s.syncedText = s.Document.Text()
		if !slices.EqualFunc(l.Program.Lines, s.Machine.Program().Lines, func(a, b *basic.Line) bool { return a.Text == b.Text }) {
			s.Machine.Load(l.Program)
		}
		s.noteLines()
	}
}

// Unsaved reports whether leaving now would lose work.
func (s *Shell) Unsaved() bool {
	s.Sync()
	return s.Document.Modified()
}

// Risk does something that drops unsaved work, such as "Load". If there is any, a person is asked to save or discard it first.
func (s *Shell) Risk(what string, do func() error) error {
	if !s.Unsaved() || !s.Interactive {
		return do()
	}
	s.saver(s.Document).AskFirst(NotSaved(what), do)
	return nil
}

func (s *Shell) saver(d *listing.Document) Saver {
	return Saver{d, func(q *Question) { s.Question = q }}
}

// Quit carries out BYE: it sets Bye, after asking about any unsaved work.
func (s *Shell) Quit() error { return s.Risk("Quit", s.Leave) }

// Leave is Quit, for when the document has been asked about already.
func (s *Shell) Leave() error {
	if len(s.displaced) == 0 || !s.Interactive {
		s.Bye = true
		return nil
	}
	w := s.displaced[0]
	s.saver(w.document).AskFirst(w.String()+" Save it before you quit?", func() error {
		return cmp.Or(s.dropDisplaced(), s.Leave())
	})
	return nil
}
