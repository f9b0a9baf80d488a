package editor

import (
	"errors"
	"io/fs"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A fileState is how the document's file stands, against what was last read or written.
type fileState int

const (
	fileSame fileState = iota
	fileChanged
	fileDeleted
)

// fileWatch is what the editor knows of changes from outside.
type fileWatch struct {
	state     fileState
	checkedAt time.Time
}

// fileDelay is the least time between two looks at the file.
const fileDelay = 700 * time.Millisecond

// CheckFile looks for a change from outside, unless it has just done so, and reports whether there is any news.
// The editor only shows it: a question could be answered by a key that was meant for the program.
func (e *Editor) CheckFile() (news bool) {
	if time.Since(e.file.checkedAt) < fileDelay {
		return false
	}
	before := e.file.state
	e.checkFile()
	news = e.file.state != before
	if news {
		e.message = message{}
	}
	return news
}

func (e *Editor) checkFile() {
	e.file = fileWatch{checkedAt: time.Now()}
	switch err := e.document.CheckFile(); {
	case errors.Is(err, listing.ErrChanged):
		e.file.state = fileChanged
	case errors.Is(err, fs.ErrNotExist):
		e.file.state = fileDeleted
	}
}

// status is a word for the title, with the gap after it.
func (s fileState) status() string {
	return [...]string{fileChanged: "changed on disk  ", fileDeleted: "deleted  "}[s]
}

func (s fileState) advice() string {
	return [...]string{
		fileSame:    "",
		fileChanged: "Someone else has changed the file. F10 reloads it.",
		fileDeleted: "The file has been deleted. Ctrl-S saves it again.",
	}[s]
}

func (e *Editor) askReload() {
	e.Sync()
	e.checkFile()
	switch {
	case e.file.state == fileDeleted:
		e.showError("%s", fileDeleted.advice())
	case e.modified():
		e.choose("Reload, and discard your unsaved changes? Ctrl-Z brings them back.",
			ui.Letter("D", "discard", e.reload), ui.Letter("N", "no", func() {}))
	default:
		e.reload()
	}
}

// reload takes the file's text, and the dialect of any new header, in one step.
func (e *Editor) reload() {
	earlier := e.document.HeaderDialect()
	if err := e.document.Reload(); err != nil {
		e.showError("Not reloaded: %v.", err)
		return
	}
	e.setText(e.document.Text())
	if named := e.document.HeaderDialect(); named != nil && named != earlier && named != e.dialect {
		e.noteDialect(e.dialect, named)
	}
	e.Sync()
	e.checkFile()
	e.showMessage("Reloaded. Ctrl-Z undoes it.")
}
