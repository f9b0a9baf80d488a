package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/basic/renumber"
)

type renumberCommand struct {
	dialectFlag
	From    *int   `placeholder:"LINE" help:"Leave the lines before this one as they are."`
	To      *int   `placeholder:"LINE" help:"Leave the lines after this one as they are."`
	Start   *int   `placeholder:"N" help:"The number of the first line. Default: that of --from, or 10."`
	Step    int    `default:"10" placeholder:"N" help:"The gap between lines. Default: 10."`
	Force   bool   `help:"Renumber even where a reference cannot be made to follow, or a row would be lost."`
	Write   bool   `short:"w" help:"Rewrite the file instead of printing the program."`
	Program string `arg:"" help:"A bundled game, a file or DISK:NAME."`
}

func (c *renumberCommand) Run(h *host) error {
	l, source, err := h.open(c.Program, c.Dialect)
	switch {
	case err != nil:
		return err
	case c.Write && source.Bundled:
		return fmt.Errorf("%s is a bundled game, so there is no file to rewrite; leave out -w, and send the output to a file", l.Name)
	case c.Write && l.Binary:
		return fmt.Errorf("%s is not a text file, so it cannot be rewritten; leave out -w, and send the output to a file", l.Name)
	case len(l.Refused) > 0:
		return l.Refused[0] // a row that is no line cannot be put in order
	}
	doc := listing.NewDocument(l)
	if err := c.renumber(h, l, doc); err != nil {
		return err
	}
	if c.Write {
		if !doc.Modified() {
			return nil
		}
		if err := doc.Rewrite(); err != nil {
			return fmt.Errorf("%s was not changed: %w", doc.Name, err)
		}
		return nil
	}
	data := doc.Bytes()
	if isTerminal(h.stdout) {
		data = []byte(listing.Legible(strings.TrimSuffix(doc.Text(), "\n") + "\n"))
	}
	_, err = h.stdout.Write(data)
	return err
}

// renumber edits the document. Even when it is forced, it names the lines that need putting right.
func (c *renumberCommand) renumber(h *host, l *listing.Listing, doc *listing.Document) error {
	first, last := *cmp.Or(c.From, new(0)), *cmp.Or(c.To, new(math.MaxInt))
	options := renumber.Options{Start: *cmp.Or(c.Start, c.From, new(10)), Step: c.Step}
	err := renumber.Range(doc, first, last, options)
	if refusal, ok := errors.AsType[renumber.Refusal](err); ok {
		for _, o := range refusal {
			fmt.Fprintln(h.stderr, listing.Legible(fmt.Sprintf("%s:%d:%d: line %d: %s", l.Name, o.Row, o.Column, o.Line.Number, o.Reason)))
		}
		if !c.Force {
			h.warn("nothing was renumbered; --force goes ahead in spite of those")
			return statusFault
		}
		options.Force = true
		err = renumber.Range(doc, first, last, options)
	}
	_, overflows := errors.AsType[renumber.Overflow](err)
	_, clashes := errors.AsType[renumber.Clash](err)
	if overflows || clashes {
		h.warn("%s: %v", l.Name, err)
		return statusFault
	}
	return err
}
