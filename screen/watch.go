package screen

import (
	"bytes"
	"fmt"
	"os"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
)

// A Watch is a file that is run again each time that it is saved.
type Watch struct {
	File    string
	Dialect *basic.Dialect // nil leaves it to the file
}

// watchInterval is the time between looks at the file. Looking works on every file system, and whichever way an editor saves.
const watchInterval = 100 * time.Millisecond

// watching is what was seen of the watched file.
type watching struct {
	nextLook time.Time
	seen     os.FileInfo
	isSaved  bool   // it has changed since it was last run
	basis    string // the document's, then
}

// startWatch runs the file for the first time.
func (a *app) startWatch() {
	a.watching.seen, _ = os.Stat(a.Watch.File) // runWatched reports any trouble
	a.watching.basis = a.Document.Basis()
	a.runWatched()
}

// lookAtWatched runs the file if it has been saved, and then left alone for one interval: a save can take several writes.
func (a *app) lookAtWatched() {
	w := &a.watching
	if time.Now().Before(w.nextLook) {
		return
	}
	w.nextLook = time.Now().Add(watchInterval)
	info, err := os.Stat(a.Watch.File)
	switch {
	case err != nil || !info.Mode().IsRegular(): // it is being replaced
	case w.seen == nil || !os.SameFile(info, w.seen) || info.Size() != w.seen.Size() || !info.ModTime().Equal(w.seen.ModTime()):
		w.seen = info
		w.isSaved = true
	case w.isSaved && a.View == MachineView && a.Question == nil:
		w.isSaved = false
		a.runWatched()
	}
}

// runWatched runs the file on a machine that has just been turned on. If it has a fault, that is shown instead.
func (a *app) runWatched() {
	source, err := a.Shelf.Find(a.Watch.File)
	savedHere := a.Document.Basis() != a.watching.basis && bytes.Equal(source.Source, a.Document.Bytes())
	a.watching.basis = a.Document.Basis()
	if savedHere {
		return
	}
	var l *listing.Listing
	if err == nil {
		l, err = source.Parse(a.Watch.Dialect)
	}
	if err != nil {
		a.showError(err)
		return
	}
	a.changeGame("Load its file's new text", func() error {
		a.notice = ""
		a.helpShown = false
		a.Open(l, source.Help)
		a.watching.basis = a.Document.Basis()
		for _, note := range listing.Summary(l.Notes) {
			a.addNotice(note.String())
		}
		if refused := l.FirstRefused(); refused != nil {
			a.reportFault(refused)
			return nil
		}
		a.afterResume = nil
		return a.Restart()
	})
}

// reportFault gives the place of a fault in the program's file to the user's other tools, and to the user if the file is watched.
func (a *app) reportFault(fault *listing.Error) {
	if a.Watch != nil {
		a.addNotice(fault.Brief())
	}
	if a.Faults != nil {
		fmt.Fprintln(a.Faults, fault.Brief())
	}
}
