package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A dialect is the value of --dialect.
type dialect struct{ dialect *basic.Dialect }

func (d *dialect) UnmarshalText(name []byte) error {
	if d.dialect = basic.Lookup(strings.ToLower(string(name))); d.dialect == nil {
		return fmt.Errorf("unknown dialect %q; the dialects are %s", name, strings.Join(basic.Names(), ", "))
	}
	return nil
}

// load reads a bundled game by name, or a file. It returns the source too, and a game's help.
func (h *host) load(name string, d dialect) (l *listing.Listing, game listing.Game, err error) {
	game, bundled := h.shelf.Game(name)
	if !bundled {
		if game.Source, err = os.ReadFile(name); errors.Is(err, fs.ErrNotExist) {
			return nil, game, fmt.Errorf("%s: no such file or bundled game", name)
		} else if err != nil {
			return nil, game, err
		}
	}
	l, err = listing.Read(name, game.Source, d.dialect)
	return l, game, err
}
