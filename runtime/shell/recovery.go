package shell

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// StashFolder is where unsaved work is kept for this user.
func StashFolder() string {
	folder := os.Getenv("XDG_STATE_HOME")
	if folder == "" {
		folder, _ = os.UserConfigDir()
	}
	return filepath.Join(cmp.Or(folder, os.TempDir()), "russet", "unsaved")
}

// Guard starts keeping recovery copies in a folder. If one was left there for the
// current program, or for any if there is none, it offers that back.
func (s *Shell) Guard(folder string) {
	s.recoveryFolder = folder
	hasProgram := s.Document.Name != "" || s.Machine.Running() // DOS may be loading one
	var newest recoveryCopy
	for _, c := range abandonedCopies(folder) {
		isThisProgram := c.work.Name != "" && s.lastingName(c.work.Name) == s.lastingName(s.Document.Name)
		if basic.Lookup(c.work.Dialect) != nil && (!hasProgram || isThisProgram) && c.work.Time.After(newest.work.Time) {
			newest = c
		}
	}
	if newest.file != "" {
		s.offer(newest)
	}
}

func (s *Shell) offer(c recoveryCopy) {
	asOwner := func(do func() error) func() error {
		return func() error {
			claimed := c.claim()
			if !claimed {
				return errors.New("another Russet has recovered that work meanwhile")
			}
			return do()
		}
	}
	recoverWork := asOwner(func() error { return s.restore(c) })
	discard := asOwner(c.remove)
	name := listing.Legible(listing.ShortName(cmp.Or(c.work.Name, "a new program")))
	s.Question = &Question{
		Text: fmt.Sprintf("Unsaved work on %s was left on %s. Recover it?", name, c.work.Time.Local().Format("2 Jan at 15:04")),
		Yes:  recoverWork, No: discard,
		Choices: []Choice{{"Y", "recover", recoverWork}, {"N", "not now", nothing}, {"D", "discard", discard}},
	}
}

// lastingName is a document's name in a form that means the same in any working folder, and through any link.
func (s *Shell) lastingName(name string) string {
	if _, bundled := s.Shelf.Game(name); bundled || name == "" {
		return name
	}
	path, _ := filepath.Abs(name) // without a working folder, it is offered back as a new program
	return followLinks(path)
}

// followLinks resolves as much of a path as exists.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if folder := filepath.Dir(path); folder != path {
		return filepath.Join(followLinks(folder), filepath.Base(path))
	}
	return path
}

// restore opens the work in a recovery copy, which becomes the document's own.
func (s *Shell) restore(c recoveryCopy) error {
	d := s.documentAt(c.work.Name, basic.Lookup(c.work.Dialect))
	d.Resume(c.work.Text, c.work.Basis)
	s.reopen(d)
	err := s.recovery.remove()
	s.recovery = c
	return cmp.Or(err, s.Stash())
}

// documentAt is the document of a program as it is now, or an empty one of that name.
func (s *Shell) documentAt(name string, dialect *basic.Dialect) *listing.Document {
	empty := listing.EmptyDocument(dialect, name)
	if CheckOrdinary(name) != nil {
		return empty
	}
	source, err := s.Shelf.Find(name)
	if err != nil {
		return empty
	}
	l, err := source.Parse(dialect)
	if err != nil {
		return empty
	}
	return listing.NewDocument(l)
}

// reopen gives the machine the program of a document that was left unsaved.
func (s *Shell) reopen(d *listing.Document) {
	s.startDocument(d)
	p := &basic.Program{Dialect: d.Dialect()}
	if l, err := d.Listing(); err == nil { // otherwise it can still be mended in the editor
		p = l.Program
	}
	s.loadProgram(p)
}

// Stash brings the recovery copy up to date, or removes it if the work has been saved.
func (s *Shell) Stash() error {
	if s.recoveryFolder == "" {
		return nil
	}
	if !s.Unsaved() {
		return s.recovery.remove()
	}
	return s.stash(s.Document, &s.recovery)
}

func (s *Shell) stashOrNotify() {
	if err := s.Stash(); err != nil {
		s.Notify(err.Error())
	}
}

// stash makes a recovery copy hold a document.
func (s *Shell) stash(d *listing.Document, c *recoveryCopy) (err error) {
	if s.recoveryFolder == "" {
		return nil
	}
	if c.file == "" {
		*c, err = newCopy(s.recoveryFolder)
	}
	if err == nil {
		err = c.write(unsavedWork{Version: copyVersion, Name: s.lastingName(d.Name), Basis: d.Basis(), Dialect: d.Dialect().Name, Text: d.Text()})
	}
	if err != nil {
		return fmt.Errorf("no copy of the unsaved work can be kept: %w", err)
	}
	return nil
}

// Discard removes the recovery copies, when the user has chosen to leave without them.
func (s *Shell) Discard() error {
	err := s.recovery.remove()
	for i := range s.displaced {
		err = cmp.Or(err, s.displaced[i].recovery.remove())
	}
	return err
}

// Close ends a session. Unless the user has quit, and so has been asked about
// unsaved work, a copy of that stays to be offered next time. It reports whether one does.
func (s *Shell) Close() (kept bool, err error) {
	if s.Bye {
		return false, s.Discard()
	}
	err = s.Stash()
	kept = s.recovery.file != "" || len(s.displaced) > 0
	s.recovery.release()
	for i := range s.displaced {
		s.displaced[i].recovery.release()
	}
	return kept && err == nil, err
}
