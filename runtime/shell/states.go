package shell

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

// A State is a whole machine and its disks at one moment. It never changes, and can be resumed any number of times.
type State struct {
	file  saved.File
	disks drives.Images // nil if it has been read from a file
}

// State returns the machine as it is now. One that has paused in the middle of a statement first finishes that.
func (s *Shell) State() (*State, error) {
	machine, err := s.Machine.Describe()
	if err != nil {
		return nil, err
	}
	s.FollowDOS()
	s.mergeEdits()
	source := saved.Source{Name: s.Document.Name, SHA256: textHash(s.syncedText), Help: s.Origin.Help, Speed: s.Origin.Speed, Prompt: s.game.atPrompt}
	file := saved.File{Time: time.Now(), Source: source, Drives: s.Drives.Describe(), Machine: *machine}
	return &State{file, s.Drives.Images()}, nil
}

func textHash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// IsState reports whether the bytes of a file start as a state's do.
func IsState(data []byte) bool { return bytes.HasPrefix(data, []byte(saved.Signature)) }

// DecodeState reads the bytes of a state file. Some damage shows only when the state is resumed.
func DecodeState(data []byte) (*State, error) {
	f, err := saved.Decode(data)
	if err != nil {
		return nil, err
	}
	return &State{file: *f}, nil
}

// Encode returns the bytes of the state's file.
func (st *State) Encode() ([]byte, error) { return st.file.Encode() }

// Time is when the state was taken.
func (st *State) Time() time.Time { return st.file.Time }

// Dialect is its BASIC, or nil if it is damaged.
func (st *State) Dialect() *basic.Dialect { return basic.Lookup(st.file.Machine.Dialect) }

// Seed is the one that its machine was started with.
func (st *State) Seed() uint32 { return st.file.Machine.Seed }

// EndsWithProgram reports whether the state is in a program that was run by name, rather than from the prompt.
func (st *State) EndsWithProgram() bool {
	run := &st.file.Machine.Run
	return !st.file.Source.Prompt && (run.Running || run.Outcome != "")
}

// ProgramChangedSince reports whether the program on hand has the name that a state's had, but another text.
func (s *Shell) ProgramChangedSince(st *State) bool {
	source := st.file.Source
	return source.Name != "" && s.lastingName(source.Name) == s.lastingName(s.Document.Name) && source.SHA256 != textHash(s.Document.Text())
}

// OpenState goes on from a state in a file of that name. Its disks are its own, whatever images they came from.
func (s *Shell) OpenState(name string, st *State) error {
	own := *st
	for i, o := range own.file.Drives.Origins {
		own.file.Drives.Origins[i] = saved.Origin{Label: o.Label}
	}
	if err := s.rebuild(&own, drives.Undo); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	s.game = game{name: s.lastingName(name), atPrompt: st.file.Source.Prompt}
	return nil
}

// Resume goes on from a state. A person is first asked about any unsaved work that is not its program, and any disk that would be set aside.
func (s *Shell) Resume(st *State, loss drives.Loss) error {
	s.Sync()
	resume := func() error {
		if st.isOf(s.Document) {
			return s.rebuild(st, loss)
		}
		return s.Risk("Go back", func() error { return s.rebuild(st, loss) })
	}
	if loss == drives.Undo {
		return resume()
	}
	newer := s.Drives.Newer(&st.file, st.disks)
	if newer == nil {
		return resume()
	}
	return s.ask(strings.Join(newer, " and ")+" has changed since, and would go back too. A copy of it would be set aside. Go back?", resume)
}

func (st *State) isOf(d *listing.Document) bool {
	return d != nil && d.Dialect() == st.Dialect() && textHash(d.Text()) == st.file.Source.SHA256
}

func (s *Shell) rebuild(st *State, loss drives.Loss) error {
	if err := s.Drives.Rebuild(&st.file, st.disks, loss); err != nil {
		return err
	}
	source := st.file.Source
	switch {
	case st.isOf(s.Document):
		s.markInSync()
	case st.isOf(s.game.document):
		s.setDocument(s.game.document)
		s.Origin = s.game.origin
	default:
		s.setDocument(listing.ProgramDocument(source.Name, s.Machine.Program()))
		s.Origin = Origin{Help: source.Help, Speed: source.Speed}
	}
	s.Resumed()
	return nil
}
