package screen

import (
	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/shell"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A posedQuestion is a question of the shell's, and its form in the toolkit, which holds any answer that is being typed.
type posedQuestion struct {
	of *shell.Question
	*ui.Question
}

// question returns the shell's question in the toolkit's form.
func (a *app) question() *ui.Question {
	if a.posed.of != a.Question {
		a.posed = posedQuestion{a.Question, ui.Pose(a.Question, a.afterAnswer)}
	}
	return a.posed.Question
}

func (a *app) questionKey(event *tcell.EventKey) {
	q := a.question()
	switch choice := q.Choice(event); {
	case choice != nil:
		a.Question = nil
		choice.Do()
	case ui.Cancels(event):
		a.Question = nil
	case event.Key() == tcell.KeyCtrlQ || event.Key() == ui.MenuKey: // a recovery copy that is on offer stays for next time
		a.Question = nil
		a.keyEvent(event)
	case q.Field != nil:
		q.Field.Type(event)
	}
}

// afterAnswer reports any failure, and shows any program that the answer has recovered.
func (a *app) afterAnswer(err error) {
	a.showError(err)
	if a.stop == engine.WantsLine { // the answer may have started a command of DOS's
		a.stop = engine.Paused
	}
	switch {
	case a.View == EditorView:
		a.openEditor(sameLine)
	case a.View == MenuView && a.Question == nil && err == nil && a.Unsaved():
		a.View = MachineView
	}
}
