package listing

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
)

// DiskOptions say how a file goes onto a disk. What they leave open is settled by the file.
type DiskOptions struct {
	Name      string
	Dialect   *basic.Dialect // this too makes it a program
	AsProgram bool
	AsText    bool
}

// DiskFiles is what one source becomes on a disk. It is more than one file if a program needs help to load.
type DiskFiles struct {
	Files []disk.File // the last is the one to start
	Notes []Note
}

// IsProgram reports whether the source was a BASIC program.
func (d *DiskFiles) IsProgram() bool { return len(d.Files) > 0 && tokenizerOf(d.Files[0].Type) != nil }

// Start is the name of the file that starts the program.
func (d *DiskFiles) Start() string { return d.Files[len(d.Files)-1].Name }

// AddTo writes the files to a disk, and notes each that replaces another. If it fails, the disk may have some of them.
func (d *DiskFiles) AddTo(image *disk.Image) error {
	for _, f := range d.Files {
		old, found := image.Find(f.Name)
		if err := image.Write(f); err != nil {
			return err
		}
		if found && old.Name == f.Name {
			d.note(old.PrintableName(), "it replaces the file of that name, which had %d sectors", old.Sectors)
		}
	}
	return nil
}

func (d *DiskFiles) note(source, format string, args ...any) {
	d.Notes = append(d.Notes, Note{File: source, Text: fmt.Sprintf(format, args...)})
}

// The reasons why a file has no place on a disk.
var (
	errNoType   = errors.New("it is neither a program nor text; to add a binary file, end its name with #06 and its address in hex, as in PICTURE#062000")
	errTooLarge = errors.New("it is larger than any disk")
	errIsDisk   = errors.New("it is a whole disk; name one of its files as DISK:NAME")
)

// programExtensions are those of files that must be programs.
var programExtensions = []string{".bas", ".int", ".aps", ".tok", ".hex", ".mon", ".apl", ".apl.txt"}

// ToDisk reads a bundled game, a file or DISK:NAME, and gives it the form that DOS keeps it in.
func (s Shelf) ToDisk(source string, o DiskOptions) (DiskFiles, error) {
	path, name, onDisk := SplitDiskName(source)
	if onDisk {
		f, err := ReadDiskFile(path, name)
		if err != nil {
			return DiskFiles{}, err
		}
		o.Name = cmp.Or(o.Name, f.Name)
		if o.allow(f.Type) {
			f.Name = o.Name
			return DiskFiles{Files: []disk.File{f}}, nil
		}
	}
	g, err := s.Find(source)
	if err != nil {
		return DiskFiles{}, err
	}
	return g.toDisk(o)
}

// allow reports whether a file that already has a type may stay as it is.
func (o DiskOptions) allow(t disk.FileType) bool {
	switch {
	case o.AsText:
		return t == disk.Text
	case o.Dialect != nil:
		return tokenizerOf(t) == o.Dialect
	case o.AsProgram:
		return tokenizerOf(t) != nil
	}
	return true
}

// toDisk goes by the options, then by any type that the file gives, then by its name, and last by its content.
func (g Game) toDisk(o DiskOptions) (DiskFiles, error) {
	if err := g.checkFitsDisk(); err != nil {
		return DiskFiles{}, fmt.Errorf("%s: %w", g.Name, err)
	}
	typed, isTyped, err := readTyped(g.Name, g.Source)
	if err != nil {
		return DiskFiles{}, fmt.Errorf("%s: %w", g.Name, err)
	}
	plainName, hasProgramName := dosName(g.Name)
	typed.name = cmp.Or(o.Name, strings.ToUpper(typed.name), plainName)
	if isTyped && typed.kind == proDOSNoType { // as in an AppleSingle file from another computer
		g.Source = typed.data
		isTyped = false
	}
	switch {
	case isTyped && o.allow(typed.dosType()):
		f, err := typed.diskFile()
		if err != nil {
			return DiskFiles{}, fmt.Errorf("%s: %w", g.Name, err)
		}
		return DiskFiles{Files: []disk.File{f}}, nil
	case o.AsText:
		return g.anyToText(typed.name, o.Dialect)
	case o.AsProgram || o.Dialect != nil || hasProgramName:
		l, err := g.Parse(o.Dialect)
		if err != nil {
			return DiskFiles{}, err
		}
		return g.programToDisk(l, typed.name)
	}
	return g.toDiskByContent(typed.name)
}

func (g Game) checkFitsDisk() error {
	_, err := disk.Decode(g.Name, g.Source)
	switch {
	case !errors.Is(err, disk.ErrNotADisk):
		return errIsDisk
	case len(g.Source) > MaxFile:
		return errTooLarge
	}
	return nil
}

// anyToText makes a text file of text, or of the listing of a stored program.
func (g Game) anyToText(name string, dialect *basic.Dialect) (DiskFiles, error) {
	l, err := g.Parse(dialect)
	switch {
	case err == nil && l.Binary:
		g.Source = []byte(Text(l.Program))
	case g.tokenizedBy != nil || !isHostText(g.Source):
		return DiskFiles{}, cmp.Or(err, fmt.Errorf("%s: %w", g.Name, errNoType))
	}
	return g.textToDisk(name), nil
}

// toDiskByContent is for a file of which nothing else is known.
func (g Game) toDiskByContent(name string) (DiskFiles, error) {
	if isBinaryFile(g.Source) {
		return DiskFiles{Files: []disk.File{{Name: name, Type: disk.Binary, Data: g.Source}}}, nil
	}
	l, err := g.Parse(nil)
	switch {
	case err == nil && (l.Binary || l.Header.Dialect != nil):
		return g.programToDisk(l, name)
	case err == nil && l.isMostlyProgram():
		d, err := g.programToDisk(l, name)
		d.note(g.Name, "it is taken for a program, not a text file")
		return d, err
	case isHostText(g.Source) && !strings.EqualFold(filepath.Ext(g.Name), ".bin"):
		return g.textToDisk(name), nil
	}
	return DiskFiles{}, fmt.Errorf("%s: %w", g.Name, errNoType)
}

// isBinaryFile reports whether data starts with an address and its own length, as [ToHost] writes it. Text may do so by chance.
func isBinaryFile(data []byte) bool {
	const header = 4
	isOdd := func(b byte) bool { return b < ' ' && b != '\n' && b != '\r' || b > '~' }
	return len(data) >= header && wordAt(data[2:]) == len(data)-header && slices.ContainsFunc(data, isOdd)
}

// isMostlyProgram tells a listing from data that has numbers at the start of some rows.
func (l *Listing) isMostlyProgram() bool {
	rows := 0
	for row := range strings.Lines(l.Text) {
		rows += count(strings.TrimSpace(row) != "")
	}
	sound := 0
	for _, line := range l.Program.Lines {
		if line.Fault == nil && len(line.Statements) > 0 {
			sound += len(l.places[line].pieces)
		}
	}
	return 2*sound > rows
}

// HasProgramName reports whether a file's name says that it is a program, or a disk that may have some.
func HasProgramName(path string) bool {
	_, isProgram := dosName(path)
	typed, hasSuffix := parseTypeSuffix(path)
	return isProgram || hasSuffix && tokenizerOf(typed.dosType()) != nil || isAppleSingleName(path) || disk.HasImageName(path)
}

// dosName is a file's name in capitals, without an extension that only tells its form. It reports whether that is a program's.
func dosName(path string) (name string, isProgram bool) {
	name = strings.ToLower(filepath.Base(path))
	for _, extension := range slices.Concat(programExtensions, []string{".txt", ".bin", ".as"}) {
		stem, found := strings.CutSuffix(name, extension)
		if found {
			return strings.ToUpper(stem), slices.Contains(programExtensions, extension)
		}
	}
	return strings.ToUpper(name), false
}

func (g Game) textToDisk(name string) (d DiskFiles) {
	text, lost := dosText(g.Source)
	if lost != 0 {
		d.note(g.Name, "%q has no form on an Apple, and has become a question mark", lost)
	}
	d.Files = []disk.File{{Name: name, Type: disk.Text, Data: text}}
	return d
}
