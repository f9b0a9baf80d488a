package editor

import (
	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/screen/internal/ui"
)

// choose asks a question that one key answers.
func (e *Editor) choose(text string, choices ...ui.Choice) {
	e.question = &ui.Question{Text: text, Choices: choices}
}

// ask asks for some text.
func (e *Editor) ask(label, suggestion, does string, accept func(answer string)) *ui.Question {
	e.question = ui.Ask(label, suggestion, does, accept)
	return e.question
}

// field is where an answer is being typed, or nil.
func (e *Editor) field() *ui.Field {
	if e.question == nil {
		return nil
	}
	return e.question.Field
}

func (e *Editor) questionKey(event *tcell.EventKey) {
	switch choice := e.question.Choice(event); {
	case choice != nil:
		e.question = nil
		choice.Do()
	case ui.Cancels(event):
		e.question = nil
	case e.field() != nil:
		e.fieldKey(event)
	case e.question.List != nil && event.Key() == tcell.KeyCtrlQ: // the list may have come unasked
		e.question = nil
		e.quit()
	case e.question.List != nil:
		e.question.List.Pick(event)
	}
}

// fieldKey edits the answer. Saving, quitting and the function keys drop the question, and work as usual.
func (e *Editor) fieldKey(event *tcell.EventKey) {
	switch key := event.Key(); {
	case key == tcell.KeyCtrlS || key == tcell.KeyCtrlQ || isFunctionKey(key):
		e.question = nil
		e.key(event)
	case key == tcell.KeyCtrlV:
		e.field().Insert(e.clipboard)
	default:
		e.field().Type(event)
	}
}

func isFunctionKey(key tcell.Key) bool { return key >= tcell.KeyF1 && key <= tcell.KeyF12 }
