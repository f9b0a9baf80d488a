package listing

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
)

// A Shelf is the bundled games: NAME.bas for each, and NAME.help, whose first
// line says what the game is and whose other lines explain its controls.
type Shelf struct{ fs.FS }

// A Game is one of the games on a shelf, or a file that Find has read, which has a summary and help only if there is a help file beside it.
type Game struct {
	Name    string
	Summary string
	Help    string
	Source  []byte
	Bundled bool

	helpText    string         // the whole of its help file
	tokenizedBy *basic.Dialect // for a program from a disk
}

// Games returns all the games, by name.
func (s Shelf) Games() []Game {
	var games []Game
	files, _ := fs.Glob(s, "*.bas") // the pattern is well formed
	for _, file := range files {
		if g, ok := s.Game(strings.TrimSuffix(file, ".bas")); ok {
			games = append(games, g)
		}
	}
	return games
}

// Game returns the game of that name, in either case.
func (s Shelf) Game(name string) (Game, bool) {
	name = strings.ToLower(name)
	source, err := fs.ReadFile(s, name+".bas")
	if err != nil {
		return Game{}, false
	}
	help, _ := fs.ReadFile(s, name+".help") // a game may have none
	g := Game{Name: name, Source: source, Bundled: true}
	g.setHelp(string(help))
	return g, true
}

// Find returns the bundled game of that name, or else reads the file, which may be DISK:NAME.
func (s Shelf) Find(name string) (Game, error) {
	if g, ok := s.Game(name); ok {
		return g, nil
	}
	if path, file, ok := SplitDiskName(name); ok {
		return findOnDisk(name, path, file)
	}
	if IsFolder(name) {
		return Game{Name: name}, fmt.Errorf("%s is a folder; name one of its files", name)
	}
	source, err := readFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: no such file or bundled game%s", name, basic.Suggest(name, s.namesNear(name)))
	}
	g := Game{Name: name, Source: source}
	if err == nil {
		g.setHelp(readHelp(name))
	}
	return g, err
}

// namesNear are the bundled games, and the files in the folder that a name points into.
func (s Shelf) namesNear(name string) (names []string) {
	for _, g := range s.Games() {
		names = append(names, g.Name)
	}
	folder, _ := filepath.Split(name)
	entries, _ := os.ReadDir(filepath.Clean(folder)) // it need not exist
	for _, e := range entries {
		if !e.IsDir() {
			names = append(names, folder+Escape(e.Name(), QuestionMarks))
		}
	}
	return names
}

// readFile reads no more of a file than it takes to tell that it is too large. For a disk in an archive, it reads the archive.
func readFile(name string) ([]byte, error) {
	f, err := os.Open(hostPath(name))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, disk.MaxSize+1))
}

// Parse reads the program, mistakes and all. The dialect may be nil.
func (g Game) Parse(dialect *basic.Dialect) (*Listing, error) {
	if g.tokenizedBy != nil {
		return g.parseSaved(dialect)
	}
	l, err := Parse(g.Name, g.Source, dialect)
	if l != nil {
		l.helpText = g.helpText
	}
	return l, err
}

// Dialect is the one that a bundled game's header names.
func (g Game) Dialect() *basic.Dialect {
	var h Header
	first, _, _ := strings.Cut(string(g.Source), "\n")
	_, _ = h.parse(first) // the tests run every game
	return h.Dialect
}
