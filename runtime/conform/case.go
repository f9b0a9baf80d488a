// Package conform runs conformance cases: programs and keys, with the output
// that the original interpreter gave for them.
//
// [Find] reads cases from archives and folders. A [Runner] puts them through a
// [Player], which is Russet or some other interpreter, and a [Recorder] makes a
// new one from a run.
package conform

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A Part is one of the files of a case, named by its extension.
type Part string

// The parts.
const (
	Program Part = ".bas"
	Keys    Part = ".in"
	Output  Part = ".out"
	Screen  Part = ".screen"
)

// splitName divides a file's name into the case and the part that it is, if it is one.
func splitName(file string) (name string, part Part, ok bool) {
	part = Part(filepath.Ext(file))
	name = strings.TrimSuffix(file, string(part))
	return name, part, name != "" && (part == Program || part == Keys || part == Output || part == Screen)
}

// A Case is one run and what it should print.
type Case struct {
	Archive string // empty for loose files
	Name    string // for loose files, their path without the extension
	Dialect *basic.Dialect
	Game    string // takes the keys if there is no program; with neither, the prompt does
	Parts   map[Part]string
	Disk    bool // it runs under DOS, with a blank disk
}

// String is the case's full name.
func (c *Case) String() string {
	return filepath.ToSlash(filepath.Join(c.Archive, c.Name))
}

// topic is the case's archive, without its extension, or else its folder.
func (c *Case) topic() string {
	if c.Archive == "" {
		return filepath.ToSlash(filepath.Dir(c.Name))
	}
	return filepath.ToSlash(strings.TrimSuffix(c.Archive, ".txtar"))
}

func (c *Case) has(p Part) bool {
	_, ok := c.Parts[p]
	return ok
}

// source is the listing that the case runs, which is empty for the prompt.
func (c *Case) source(shelf listing.Shelf) ([]byte, error) {
	if c.Parts[Program] != "" || c.Game == "" {
		return []byte(c.Parts[Program]), nil
	}
	game, ok := shelf.Game(c.Game)
	if !ok {
		return nil, fmt.Errorf("there is no bundled game called %s", c.Game)
	}
	return game.Source, nil
}

// normalize returns text as cases compare and store it: with line feeds alone, and one of them for all the white space at its end.
func normalize(text string) string {
	text = strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), " \t\r\n")
	if text == "" {
		return ""
	}
	return text + "\n"
}
