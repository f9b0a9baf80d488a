package shell

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/drives"
)

func (s *Shell) load(name string) error {
	if name == "" {
		return errors.New(`LOAD needs a name, as in LOAD "STARTREK"; CATALOG lists them`)
	}
	source, k, err := s.findSource(listing.ExpandHome(name))
	if err != nil {
		return err
	}
	l, err := source.Parse(nil)
	if err != nil {
		return err
	}
	if l.Guessed && !s.currentDialectFits(l) {
		s.Notify(fmt.Sprintf("%s looks like %s, so that is now the dialect", source.Name, l.Program.Dialect.Name))
	} else if l.Guessed {
		if l, err = source.Parse(s.Machine.Dialect()); err != nil {
			return err
		}
	}
	return s.Risk("Load another", func() error {
		for _, note := range listing.Summary(l.Notes) {
			s.Notify(note.String())
		}
		if k != nil && drives.Usable(l.Program.Dialect) {
			s.Drives.StartWith(l.Program.Dialect, k)
		}
		s.Open(l, source.Help)
		if refused := l.FirstRefused(); refused != nil {
			return fmt.Errorf("%s:%d:%d: %s (the rest is loaded; EDIT shows it)", refused.File, refused.Row, refused.Column, refused.Reason)
		}
		return nil
	})
}

// findSource finds a program, and the disk that it is on, if any. The user's own file comes before a bundled game.
func (s *Shell) findSource(name string) (listing.Game, *drives.Disk, error) {
	path, found := findFile(name)
	if err := CheckOrdinary(path); err != nil {
		return listing.Game{}, nil, err
	}
	if found {
		return s.Drives.Find(listing.Shelf{FS: embed.FS{}}, path)
	}
	return s.Drives.Find(s.Shelf, name)
}

// currentDialectFits reports whether the machine's dialect does as well for a listing as the one that was guessed.
func (s *Shell) currentDialectFits(l *listing.Listing) bool {
	return l.Program.Dialect == s.Machine.Dialect() || l.Suits(s.Machine.Dialect())
}

// findFile finds a file whose name was typed in any case, and perhaps without its .bas. DISK:NAME finds the disk.
func findFile(name string) (string, bool) {
	for _, candidate := range []string{name, name + ".bas"} {
		if path, found := findInAnyCase(candidate); found {
			if info, err := os.Stat(path); err == nil && !info.IsDir() {
				return path, true
			}
		}
	}
	if i := strings.IndexByte(name[min(2, len(name)):], ':') + 2; i >= 2 { // past any drive letter
		if path, found := findInAnyCase(name[:i]); found {
			return path + name[i:], true
		}
	}
	return name, false
}

// findInAnyCase finds a path in which each name may be in any case.
func findInAnyCase(path string) (string, bool) {
	if _, err := os.Lstat(path); err == nil {
		return path, true
	}
	folder, base := filepath.Split(path)
	if base == "" {
		return path, false
	}
	if folder != "" {
		folder, _ = findInAnyCase(filepath.Clean(folder))
	}
	entries, _ := os.ReadDir(cmp.Or(folder, ".")) // one that cannot be read has no match
	if i := slices.IndexFunc(entries, func(e os.DirEntry) bool {
		return strings.EqualFold(e.Name(), base) || strings.EqualFold(typeableName(e.Name()), base)
	}); i >= 0 {
		return filepath.Join(folder, entries[i].Name()), true
	}
	return filepath.Join(folder, base), false
}

// typeableName is a file's name as the machine can show it, and so as it may be typed.
func typeableName(name string) string {
	name, _ = listing.ASCII(name)
	return listing.Visible(name)
}

func (s *Shell) save(name string) error {
	s.Sync()
	s.followSelfChange()
	d := s.Document
	d.SetDialect(d.Dialect()) // this writes the header
	s.updateMachine()
	name = listing.ExpandHome(name)
	if own, found := findFile(name); found && own == d.Name {
		name = own
	}
	err := CheckOrdinary(cmp.Or(name, d.SuggestedName()))
	switch {
	case err != nil:
	case name == "":
		name = d.SuggestedName()
		err = d.Save()
	default:
		err = d.SaveAs(name)
	}
	switch {
	case errors.Is(err, listing.ErrNoName):
		return fmt.Errorf(`SAVE needs a name, as in SAVE "%s"`, name)
	case errors.Is(err, listing.ErrChanged) && !s.Interactive:
		return fmt.Errorf("%s: %w, so it is not saved", name, err)
	case errors.Is(err, listing.ErrChanged), errors.Is(err, listing.ErrExists):
		return s.ask(fmt.Sprintf("%s: %v. Overwrite it?", name, err), func() error { return d.Overwrite(name) })
	}
	return err
}

// followSelfChange gives the document any changes that the program has made to itself, so that what is saved is what LIST shows.
func (s *Shell) followSelfChange() {
	lines := s.Machine.Program().Lines
	if s.Document.Text() != s.syncedText || slices.Equal(s.syncedLines, lines) {
		return
	}
	for i := 1; i < len(lines); i++ {
		if lines[i].Number == lines[i-1].Number {
			s.Notify("The program has put its lines out of order, which text cannot keep, so it is saved as it was before. DOS's SAVE keeps all.")
			return
		}
	}
	s.machineEdited = true
	s.mergeEdits()
}

// catalog lists the programs on a disk or in a folder, and for the current folder the bundled games too.
func (s *Shell) catalog(folder string) error {
	path, _ := findInAnyCase(cmp.Or(listing.ExpandHome(folder), "."))
	if info, err := os.Stat(path); err != nil {
		return fmt.Errorf("%s: no such folder or disk", folder)
	} else if info.Mode().IsRegular() {
		return s.catalogDisk(path)
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") && isProgram(filepath.Join(path, e.Name())) {
			s.printNames(" " + typeableName(e.Name()) + "\n")
		}
	}
	if folder == "" {
		var names []string
		for _, g := range s.Shelf.Games() {
			names = append(names, g.Name)
		}
		s.printWrapped("Bundled: " + strings.Join(names, " "))
	}
	return nil
}

// catalogDisk lists a disk as a drive would have it, with any changes that were kept.
func (s *Shell) catalogDisk(path string) error {
	if !listing.IsDisk(path) {
		return fmt.Errorf("%s: not a folder or a disk", path)
	}
	k, err := s.Drives.Open(path)
	if err == nil {
		s.printNames(listing.ImageCatalog(s.Drives.Image(k)))
	}
	return err
}

// printNames prints text in its own case, except to a person at an Apple II, whose screen makes signs of small letters.
func (s *Shell) printNames(text string) {
	if s.Interactive && s.Machine.Dialect().Computer == basic.AppleII {
		text = strings.ToUpper(text)
	}
	s.Machine.Print(text)
}

// isProgram judges a file by its name, or else by how it starts.
func isProgram(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if listing.HasProgramName(path) {
		return true
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start := make([]byte, len("REM RUSSET"))
	n, _ := f.Read(start) // what cannot be read is not listed
	return n > 0 && (string(start) == "REM RUSSET" || start[0] >= '0' && start[0] <= '9')
}
