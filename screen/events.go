package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/screen/internal/ui"
)

// handle takes an event from the terminal.
func (a *app) handle(event tcell.Event) {
	if _, failed := event.(*tcell.EventError); failed || event == nil { // the terminal has gone
		a.quitting = true
		return
	}
	if a.Bye {
		return
	}
	switch event := a.paste.Gather(event).(type) {
	case nil:
	case *tcell.EventResize:
		a.terminal.Sync()
	case *tcell.EventFocus:
		if event.Focused && a.pixels.shown {
			a.pixels.terminal.Refresh()
		}
	case *ui.EventPasted:
		a.pasteEvent(event)
	case *tcell.EventKey:
		if event.Key() == tcell.KeyCtrlJ { // as some keypads send Enter, and a paste that is not bracketed a line feed
			event = tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone)
		}
		a.noteTyping()
		a.keyEvent(event)
	case *tcell.EventMouse:
		if a.View != EditorView || a.Question == nil && !a.tooSmall() {
			a.viewEvent(event)
		}
	default:
		a.viewEvent(event)
	}
}

func (a *app) pasteEvent(event *ui.EventPasted) {
	switch {
	case a.Question == nil:
		a.menu = nil
		a.noteTyping()
		a.viewEvent(event)
	case a.question().Field != nil: // otherwise a letter in pasted text is no answer
		a.question().Field.Insert(event.Text)
	}
}

// keyEvent gives a key to the question or the menu, if there is one, or else to the view.
func (a *app) keyEvent(event *tcell.EventKey) {
	editorShown := a.View == EditorView && !a.tooSmall() // it has its own menu, and asks its own questions
	switch {
	case a.Question != nil:
		a.questionKey(event)
	case a.menu != nil:
		a.menuKey(event)
	case event.Key() == ui.MenuKey && !editorShown:
		a.helpShown = false
		a.menu = ui.NewMenu(a.commands())
	case event.Key() == tcell.KeyCtrlQ && !editorShown:
		a.helpShown = false
		a.quit()
	default:
		a.viewEvent(event)
	}
}

// commands are those of the view.
func (a *app) commands() ui.Commands {
	switch {
	case a.tooSmall():
		return ui.Commands{a.quitCommand()}
	case a.View == MenuView:
		return a.gameCommands()
	case a.View == disksView:
		return a.diskCommands()
	}
	return a.machineCommands()
}

func (a *app) menuKey(event *tcell.EventKey) {
	do, open := a.menu.Key(event)
	if !open {
		a.menu = nil
		do()
	}
}

func (a *app) viewEvent(event tcell.Event) {
	switch a.View {
	case EditorView:
		a.handleRequest(a.editor.Handle(event))
	case MenuView:
		a.gamesEvent(event)
	case disksView:
		a.disksEvent(event)
	default:
		a.machineEvent(event)
	}
}

// noteTyping clears the notice, lights the cursor, and sees that a recovery copy is due.
func (a *app) noteTyping() {
	a.notice = ""
	a.blinkStart = time.Now()
	a.stashSoon()
}

func (a *app) stashSoon() {
	if a.stashDue.IsZero() {
		a.stashDue = time.Now().Add(stashDelay)
	}
}
