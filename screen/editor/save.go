package editor

import (
	"errors"
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
)

func (e *Editor) modified() bool { return e.synced != e.version || e.document.Modified() }

// save saves the document, after any questions, and if that works goes on to then.
func (e *Editor) save(then func()) {
	e.Sync()
	e.saved(e.document.Name, e.document.Save(), then)
}

func (e *Editor) saveAs(suggestion string, then func()) {
	e.ask("Save as", suggestion, "save", func(name string) {
		if name = listing.ExpandHome(strings.TrimSpace(name)); name == "" {
			e.complain("Not saved: a file needs a name.")
			return
		}
		e.Sync()
		e.saved(name, e.document.SaveAs(name), then)
	})
}

// saved follows up an attempt to save.
func (e *Editor) saved(name string, err error, then func()) {
	switch {
	case err == nil:
		e.say("Saved %s.", name)
		then()
	case errors.Is(err, listing.ErrNoName):
		e.saveAs(e.document.SuggestedName(), then)
	case errors.Is(err, listing.ErrChanged) || errors.Is(err, listing.ErrExists):
		e.choose(fmt.Sprintf("%s: %v. Overwrite it?", name, err),
			letter("Y", "overwrite", func() { e.saved(name, e.document.Overwrite(name), then) }),
			letter("N", "use another name", func() { e.saveAs(name, then) }))
	default:
		e.complain("Not saved: %v. Ctrl-O saves under another name.", err)
	}
}

func (e *Editor) quit() {
	leave := func() { e.request = Quit }
	if e.Sync(); !e.document.Modified() {
		leave()
		return
	}
	e.choose("Save your changes before quitting?", letter("Y", "save", func() { e.save(leave) }), letter("N", "discard them", leave))
}
