package main

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"strconv"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/screen"
)

type editCommand struct {
	machineFlags
	Program string `arg:"" help:"A file, which need not exist yet; FILE:LINE; a bundled game; or DISK:NAME."`
}

func (c *editCommand) Run(h *host) error {
	j := c.newJob(h, screen.EditorView)
	name, place := splitPlace(c.Program)
	j.place = place
	h.noteHiddenFile(j, name)
	game, k, err := j.drives.Find(h.shelf, name)
	j.disk = k
	switch {
	case err == nil && len(bytes.TrimSpace(game.Source)) > 0:
		j.help = game.Help
		j.listing, err = c.parse(game)
		if err != nil {
			return err
		}
	case err == nil || listing.CouldCreate(name):
		j.newFile = name
	default:
		return err
	}
	if c.plain(h) {
		return errors.New("the editor needs a terminal")
	}
	return c.start(h, j)
}

// placeSuffix is how compilers, and russet check, follow the name of a file: with a row, and perhaps a column and a colon.
var placeSuffix = regexp.MustCompile(`^(.+?):([0-9]{1,9})(?::([0-9]{1,9}))?:?$`)

// splitPlace splits FILE:ROW:COLUMN, unless the whole is the name of a file, or of a program on a disk.
func splitPlace(whole string) (name string, place screen.Place) {
	parts := placeSuffix.FindStringSubmatch(whole)
	if _, err := os.Lstat(whole); parts == nil || err == nil || isDiskOrFolder(parts[1]) {
		return whole, place
	}
	place.Row, _ = strconv.Atoi(parts[2])
	place.Column, _ = strconv.Atoi(parts[3]) // with none, it is 0
	return parts[1], place
}
