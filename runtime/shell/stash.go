package shell

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A stash is a copy of unsaved work, kept in case the process does not get to ask about it.
type stash struct {
	folder string // "" for none
	file   string // this process's, while it exists
	text   string // what that holds
}

// stashed is what a stash file holds, as JSON. Later releases must go on reading it.
type stashed struct {
	Version int       `json:"version"`
	Process int       `json:"process"`
	Time    time.Time `json:"time"`
	Name    string    `json:"name"` // the file, as an absolute path; or a bundled game; or ""
	Dialect string    `json:"dialect"`
	Text    string    `json:"text"`
}

// StashFolder is where unsaved work is kept for this user.
func StashFolder() string {
	folder := os.Getenv("XDG_STATE_HOME")
	if folder == "" {
		folder, _ = os.UserConfigDir()
	}
	return filepath.Join(cmp.Or(folder, os.TempDir()), "russet", "unsaved")
}

// Guard starts keeping copies in a folder. If one was left there for the
// current program, or for any if there is none, it offers that back.
func (s *Shell) Guard(folder string) {
	s.stash.folder = folder
	files, _ := os.ReadDir(folder) // it need not exist
	var newest stashed
	var newestFile string
	for _, f := range files {
		var work stashed
		file := filepath.Join(folder, f.Name())
		data, err := os.ReadFile(file)
		if err != nil || json.Unmarshal(data, &work) != nil || basic.Lookup(work.Dialect) == nil || isAlive(work.Process) {
			continue
		}
		if (s.Document.Name == "" || work.Name == s.stashName()) && work.Time.After(newest.Time) {
			newest, newestFile = work, file
		}
	}
	if newestFile == "" {
		return
	}
	s.Question = &Question{
		Text: fmt.Sprintf("Unsaved work on %s was left on %s. Recover it?",
			listing.Legible(filepath.Base(cmp.Or(newest.Name, "a new program"))), newest.Time.Local().Format("2 Jan at 15:04")),
		Yes: func() error { return s.restore(newest, newestFile) },
		No:  func() error { return os.Remove(newestFile) },
	}
}

func (s *Shell) stashName() string {
	name := s.Document.Name
	if _, bundled := s.Shelf.Game(name); bundled || name == "" {
		return name
	}
	path, _ := filepath.Abs(name) // without a working folder, it is offered back as a new program
	return path
}

func (s *Shell) restore(work stashed, file string) error {
	dialect := basic.Lookup(work.Dialect)
	d := listing.EmptyDocument(dialect, work.Name)
	// A file that has been written since is someone else's change, which a save must ask about.
	info, err := os.Stat(work.Name)
	changed := err == nil && filepath.IsAbs(work.Name) && info.ModTime().After(work.Time)
	if source, err := s.Shelf.Find(work.Name); err == nil && !changed {
		if l, err := source.Parse(dialect); err == nil {
			d = listing.NewDocument(l)
		}
	}
	d.SetText(work.Text)
	s.adopt(d)
	p := &basic.Program{Dialect: dialect}
	if l, err := d.Listing(); err == nil { // otherwise it can still be mended in the editor
		p = l.Program
	}
	s.install(p)
	if err := s.Stash(); err != nil {
		return err
	}
	return os.Remove(file)
}

// Stash brings the copy up to date, or removes it if the work has been saved.
func (s *Shell) Stash() error {
	if s.stash.folder == "" {
		return nil
	}
	if !s.Unsaved() {
		return s.Discard()
	}
	d := s.Document
	if s.stash.file != "" && s.stash.text == d.Text() {
		return nil
	}
	file := cmp.Or(s.stash.file, filepath.Join(s.stash.folder, fmt.Sprintf("%d-%d.json", time.Now().UnixNano(), os.Getpid())))
	data, err := json.MarshalIndent(stashed{1, os.Getpid(), time.Now(), s.stashName(), d.Dialect().Name, d.Text()}, "", "\t")
	if err = cmp.Or(err, os.MkdirAll(s.stash.folder, 0o700)); err == nil {
		err = listing.WriteFile(file, data)
	}
	if err != nil {
		return fmt.Errorf("no copy of the unsaved work can be kept: %w", err)
	}
	s.stash.file, s.stash.text = file, d.Text()
	return nil
}

// Discard removes the copy, when the user has chosen to leave without it.
func (s *Shell) Discard() error {
	file := s.stash.file
	if s.stash.file = ""; file == "" {
		return nil
	}
	return os.Remove(file)
}

// isAlive reports whether another process is still working on its stash.
func isAlive(pid int) bool {
	p, err := os.FindProcess(pid)
	if err != nil || pid == os.Getpid() {
		return false
	}
	err = p.Signal(syscall.Signal(0))
	return !errors.Is(err, os.ErrProcessDone) && !errors.Is(err, syscall.ESRCH)
}
