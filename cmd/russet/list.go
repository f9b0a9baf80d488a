package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

type listCommand struct {
	dialectFlag
	Bytecode bool   `help:"Show what the compiler makes of each line."`
	Program  string `arg:"" optional:"" help:"A bundled game, a file, a disk or DISK:NAME."`
}

func (c *listCommand) Run(h *host) error {
	if c.Program == "" {
		return h.listGames()
	}
	h.warnOfKeptChanges(c.Program)
	if catalog, err := h.catalog(c.Program); catalog != "" || err != nil {
		_, writeErr := io.WriteString(h.stdout, catalog)
		return cmp.Or(err, writeErr)
	}
	l, _, err := h.open(c.Program, c.Dialect)
	if err != nil {
		return err
	}
	text := listing.Text(l.Program)
	if l.Header != (listing.Header{}) {
		text = withHeader(l)
	}
	if c.Bytecode {
		m := engine.New(l.Program.Dialect, engine.Options{})
		m.Load(l.Program)
		if text, err = m.Bytecode(); err != nil {
			return fmt.Errorf("%s: %w", l.Name, err)
		}
	}
	if isTerminal(h.stdout) {
		text = listing.Visible(text)
	}
	_, err = io.WriteString(h.stdout, text)
	if err != nil || len(l.Refused) == 0 {
		return err
	}
	for _, refused := range l.Refused { // these rows are missing from what was printed
		fmt.Fprintln(h.stderr, refused)
	}
	return statusFault
}

// catalog returns a disk's catalog, or "" for anything else. It leaves a pipe unread, since that can be read only once.
func (h *host) catalog(name string) (string, error) {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return "", nil
	}
	g, err := h.shelf.Find(name)
	if err != nil {
		return "", err
	}
	return g.Catalog()
}

func (h *host) listGames() error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, g := range h.shelf.Games() {
		fmt.Fprintf(table, "%s\t%s\t%s\n", g.Name, g.Dialect().Name, g.Summary)
	}
	_ = table.Flush() // into memory
	_, err := io.WriteString(h.stdout, text.String())
	return err
}
