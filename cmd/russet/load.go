package main

import (
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A dialect is the value of --dialect.
type dialect struct{ dialect *basic.Dialect }

func (d *dialect) UnmarshalText(name []byte) error {
	d.dialect = basic.Lookup(strings.ToLower(string(name)))
	if d.dialect == nil {
		return basic.UnknownDialect(string(name))
	}
	return nil
}

type dialectFlag struct {
	Dialect dialect `placeholder:"D" help:"One of ${dialects}. Default: the file's header, or else its form and content."`
}

// read reads a program, mistakes and all.
func (h *host) read(name string, d dialect) (*listing.Listing, listing.Game, error) {
	source, err := h.shelf.Find(name)
	if err != nil {
		return nil, source, err
	}
	l, err := source.Parse(d.dialect)
	return l, source, err
}

// open is read, and sums up what was skipped, joined or replaced.
func (h *host) open(name string, d dialect) (*listing.Listing, listing.Game, error) {
	l, source, err := h.read(name, d)
	if err == nil {
		h.printNotes(l)
	}
	return l, source, err
}

func (h *host) printNotes(l *listing.Listing) {
	for _, note := range listing.Summary(l.Notes) {
		fmt.Fprintln(h.stderr, note)
	}
}

// load reads a program that is to be run.
func (h *host) load(name string, d dialect) (*listing.Listing, listing.Game, error) {
	l, source, err := h.open(name, d)
	if err != nil {
		return nil, source, err
	}
	return l, source, h.checkLines(l)
}

// checkLines reports the first line that the original would have refused, and returns the status for that.
func (h *host) checkLines(l *listing.Listing) error {
	refused := l.FirstRefused()
	if refused == nil {
		return nil
	}
	fmt.Fprintln(h.stderr, refused)
	if l.Guessed {
		h.warn("%s", l.Doubt())
	}
	return statusFault
}
