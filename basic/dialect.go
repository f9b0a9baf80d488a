package basic

import (
	"slices"
	"sync"
)

// A Dialect is one original BASIC, as a language.
type Dialect struct {
	Name     string // as in --dialect
	Title    string
	LastLine int  // the highest line number
	Strict   bool // a line with a fault is refused when it is entered

	lexicon    lexicon
	statements []Stmt // the grammar: the first that matches wins
	operands   []Expr
	operators  operators

	once    sync.Once
	grammar *grammar
}

// A lexicon is how a family of dialects reads, stores and lists the text of a line.
type lexicon interface {
	// parse fills in the tokens, statements and fault of a line, from offset start.
	parse(g *grammar, l *Line, start int)
	// size is the number of bytes that the original took to store the line.
	size(l *Line) int
	// list is what the original's LIST printed for the line, before any wrapping by the display.
	list(l *Line) string
}

// Dialects returns all the dialects.
func Dialects() []*Dialect {
	return slices.Concat(wozFamily(), microsoftFamily(), tinyFamily())
}

// Lookup returns the dialect of that name, or nil.
func Lookup(name string) *Dialect {
	for _, d := range Dialects() {
		if d.Name == name {
			return d
		}
	}
	return nil
}

// Names returns the names of all the dialects.
func Names() []string {
	var names []string
	for _, d := range Dialects() {
		names = append(names, d.Name)
	}
	return names
}

// Size is the number of bytes that the original took to store a line.
func (d *Dialect) Size(l *Line) int { return d.lexicon.size(l) }

// List is a line as the original's LIST showed it.
func (d *Dialect) List(l *Line) string { return d.lexicon.list(l) }
