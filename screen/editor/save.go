package editor

import (
	"errors"

	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/ui"
)

func (e *Editor) modified() bool { return e.synced != e.version || e.document.Modified() }

// saver brings the document up to date, and has any questions about saving it asked here.
func (e *Editor) saver() shell.Saver {
	e.Sync()
	return shell.Saver{Document: e.document, Ask: func(q *shell.Question) { e.question = ui.Pose(q, e.afterSaving) }}
}

func (e *Editor) save()   { e.afterSaving(e.saver().Save(e.noteSaved)) }
func (e *Editor) saveAs() { e.saver().AskName(e.document.SuggestedName(), e.noteSaved) }

func (e *Editor) noteSaved() error {
	e.showMessage("Saved %s.", e.document.Name)
	return nil
}

// afterSaving reports a failure, and takes in any header that the save has added.
func (e *Editor) afterSaving(err error) {
	if err != nil {
		e.showError("Not saved: %v. Ctrl-O saves under another name.", errors.Unwrap(err))
	}
	e.takeDocument()
	e.checkFile()
}

func (e *Editor) quit() {
	saver := e.saver()
	leave := func() error {
		e.request = Quit
		return nil
	}
	if e.document.Modified() {
		saver.AskFirst(shell.NotSaved("Quit"), leave)
	} else {
		e.request = Quit
	}
}
