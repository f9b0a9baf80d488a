package lsp

import (
	"errors"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A document is a file that the client has open.
type document struct {
	uri     uri.URI
	version int32
	text    string         // with line feeds between its rows
	named   *basic.Dialect // by the user, for all documents; or nil

	settled   *basic.Dialect // what it was last read in; nil if it is to be read as check reads a file
	typedRow  int            // where the last change ended, from 1
	published bool           // the client has the diagnostics of this text
	latest    *source        // of this text, or nil
	cache     listing.Cache
}

func newDocument(item protocol.TextDocumentItem, named *basic.Dialect) *document {
	return &document{uri: item.URI, version: item.Version, text: withLineFeeds(item.Text), named: named}
}

// withLineFeeds ends rows just where the protocol does.
func withLineFeeds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func (d *document) change(text string, version int32) {
	text = withLineFeeds(text)
	start, _, end := difference(d.text, text)
	if strings.Count(text[start:end], "\n") > 1 { // it was not typed, so may be another program
		d.forgetGuess()
	}
	d.typedRow = strings.Count(text[:end], "\n") + 1
	d.text = text
	d.version = version
	d.published = false
	d.latest = nil
}

func (d *document) forgetGuess() {
	d.settled = nil
	d.latest = nil
}

// source reads the text, unless it has done so already.
func (d *document) source() *source {
	if d.latest != nil {
		return d.latest
	}
	l, err := d.read()
	if err != nil {
		l = &listing.Listing{Program: &basic.Program{Dialect: d.likelyDialect()}}
	} else {
		d.settled = l.Program.Dialect
	}
	d.latest = newSource(d.text, l, err)
	return d.latest
}

// likelyDialect is for a text that cannot be read.
func (d *document) likelyDialect() *basic.Dialect {
	switch {
	case d.named != nil:
		return d.named
	case d.settled != nil:
		return d.settled
	}
	return basic.Microsoft() // the guess when there is nothing to go by
}

func (d *document) read() (*listing.Listing, error) {
	if len(d.text) > listing.MaxFile {
		return nil, fmt.Errorf("the file is too large: a program may have %d bytes", listing.MaxFile)
	}
	text, _ := listing.Decode([]byte(d.text))
	if d.settled == nil && strings.TrimSpace(text) != "" { // an empty file is one that has yet to be written
		l, err := listing.Parse("", []byte(d.text), d.named)
		if err == nil && l.Binary {
			return nil, errors.New("this program is not in the form of a listing; russet convert makes one")
		}
		return l, err
	}
	l, err := listing.ParseText("", text, d.named, &d.cache)
	if err != nil || !l.Guessed || d.settled == nil || l.Program.Dialect == d.settled {
		return l, err
	}
	// A half-typed line often suits another dialect, as PR does Tiny BASIC, so only the other lines can change the guess.
	kept, err := listing.ParseText("", text, d.settled, &d.cache)
	if err != nil || d.faults(l) < d.faults(kept) {
		return l, nil
	}
	return kept, nil
}

// faults counts the lines with syntax errors, but for the one that is being typed.
func (d *document) faults(l *listing.Listing) int {
	n := len(l.Refused)
	for _, line := range l.Program.Lines {
		if line.Fault != nil && l.At(line, 0, "").Row != d.typedRow {
			n++
		}
	}
	return n
}
