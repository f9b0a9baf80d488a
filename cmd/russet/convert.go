package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
)

type convertCommand struct {
	dialectFlag
	To     string `placeholder:"FORM" enum:"text,tokens,dump," default:"" help:"text, tokens or dump. Default: by OUT's extension: .bas or .txt; .int, .aps or .tok; .hex, .mon or .apl.txt. On a disk, text makes a text file and tokens a program."`
	Prefix bool   `help:"Start a tokenized file with its length, as on a DOS disk."`
	In     string `arg:"" help:"A bundled game, a file or DISK:NAME; for a new disk, also a folder or another disk."`
	Out    string `arg:"" help:"A file, a folder to put it in, a new disk (.dsk, .do, .po), DISK:NAME, or - for standard output."`
}

func (c *convertCommand) Run(h *host) error {
	h.warnOfKeptChanges(c.In)
	path, name, onDisk := listing.SplitDiskName(c.Out)
	switch {
	case onDisk && listing.IsDisk(path):
		h.warnOfKeptChanges(path)
		return c.addToDisk(h, path, name)
	case onDisk && listing.IsFolder(path) && cmp.Or(c.To, formOf(c.Out)) == "":
		return fmt.Errorf("%s is a folder, not a disk; give it alone to put a file in it", path)
	case disk.HasImageName(c.Out):
		return c.makeDisk(h)
	}
	if err := cmp.Or(listing.ProtectDisk(c.Out), checkNoDiskMeant(c.Out)); err != nil {
		return err
	}
	if c.takesFileAsItIs() {
		return c.takeOffDisk(h)
	}
	return c.writeProgram(h)
}

// writeProgram writes a program as text, tokens or a dump.
func (c *convertCommand) writeProgram(h *host) error {
	form := cmp.Or(c.To, formOf(c.Out))
	switch {
	case form == "":
		return fmt.Errorf("%s: its extension names no form; give --to text, --to tokens or --to dump, or end it with .dsk for a disk", c.Out)
	case c.Prefix && form != "tokens":
		return errors.New("--prefix is only for tokenized files")
	case c.Out == "-" && form == "tokens" && isTerminal(h.stdout):
		return errors.New("a tokenized file is not for a terminal; name a file")
	}
	l, source, err := h.load(c.In, c.Dialect)
	if err != nil {
		return err
	}
	data, err := c.encode(h, l, form)
	if err != nil {
		return fmt.Errorf("%s: %w", c.In, err)
	}
	if listing.SameFile(c.In, c.Out) && !source.Bundled && !canBeUndone(source.Source, data) {
		return c.errOntoItself()
	}
	if c.Out == "-" && isTerminal(h.stdout) {
		data = []byte(listing.Visible(string(data)))
	}
	err = h.writeOutput(c.Out, data)
	if err != nil || !source.Bundled || form != "text" || c.Out == "-" {
		return err
	}
	return l.CopyHelp(c.Out)
}

func (c *convertCommand) errOntoItself() error {
	return fmt.Errorf("%s is the input too, and the conversion would lose some of what it holds; write to another file", c.Out)
}

// canBeUndone reports whether converting the output once more could give every byte of the input.
func canBeUndone(input, output []byte) bool {
	l, err := listing.Parse("", output, nil)
	if err != nil {
		return false
	}
	dump, _ := listing.Dump(l.Program) // a form that the dialect lacks is empty
	tokens, _, _ := listing.Tokenized(l.Program, false)
	prefixed, _, _ := listing.Tokenized(l.Program, true)
	return slices.Contains([]string{listing.Text(l.Program), withHeader(l), dump, string(tokens), string(prefixed)}, string(input))
}

// withHeader is a listing as text that names its dialect.
func withHeader(l *listing.Listing) string {
	header := l.Header
	header.Dialect = l.Program.Dialect
	return header.String() + "\n" + listing.Text(l.Program)
}

// writeOutput writes a file, or standard output for "-".
func (h *host) writeOutput(path string, data []byte) error {
	if path == "-" {
		_, err := h.stdout.Write(data)
		return err
	}
	return listing.WriteFile(path, data)
}

func (c *convertCommand) encode(h *host, l *listing.Listing, form string) ([]byte, error) {
	switch form {
	case "dump":
		text, err := listing.Dump(l.Program)
		return []byte(text), err
	case "tokens":
		data, whole, err := listing.Tokenized(l.Program, c.Prefix)
		if err == nil && !whole {
			h.warn("%s leaves out LOMEM, HIMEM and any data beside the program; text, a dump or a disk would keep them", c.Out)
		}
		return data, err
	}
	return []byte(withHeader(l)), nil
}

// formOf is the form that a file's name asks for, or "".
func formOf(name string) string {
	name = strings.ToLower(name)
	switch extension := filepath.Ext(name); {
	case strings.HasSuffix(name, ".apl.txt"), extension == ".apl", extension == ".hex", extension == ".mon":
		return "dump"
	case extension == ".int", extension == ".aps", extension == ".tok":
		return "tokens"
	case extension == ".bas", extension == ".txt", name == "-":
		return "text"
	}
	return ""
}
