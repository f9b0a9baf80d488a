package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/editor"
)

// editing is the state of the editor, and of the run that it has asked for.
type editing struct {
	editor     *editor.Editor    // nil until it is wanted
	edited     *listing.Document // the document that the editor was made for
	erased     string            // what NEW dropped, for the next editor to bring back
	debugging  bool              // the editor is to hear how the run stops
	stepping   bool              // the editor stays on show while the machine runs
	stepStart  time.Time
	pausedText *string // the text when a key paused the program to open the editor
}

// longStep is how long a step may take before the program's screen is shown.
const longStep = 300 * time.Millisecond

// sameLine stands for a line number, to leave the editor's cursor where it was.
const sameLine = -1

// openEditor shows the editor, at a BASIC line.
func (a *app) openEditor(line int) {
	a.Sync()
	a.history.protectDisks()
	a.pause = notPaused
	a.gameOver = false
	a.panel.filledAt = time.Time{} // the debugger can change a variable in no time
	a.progress.offerDue = false
	if a.editor == nil || a.edited != a.Document {
		a.edited = a.Document
		a.editor = editor.New(editor.Options{
			Document: a.Document, Earlier: a.erased, Machine: a.Machine, Switch: a.Drives.Switch, Colourless: a.Phosphor == Colourless,
			Wake: func() { _ = a.terminal.PostEvent(tcell.NewEventInterrupt(nil)) }, // a full queue will redraw anyway
		})
		a.erased = ""
	}
	a.View = EditorView
	a.stepping = false
	a.editor.Enter(line)
}

// tendEditor does before each frame what needs no key: it gives the editor the mouse, and has it look at its file.
func (a *app) tendEditor() {
	a.controls.editing = a.View == EditorView
	a.controls.enableMouse(a.terminal)
	if a.View != EditorView {
		return
	}
	news := a.editor.CheckFile()
	if news { // the text of a deleted file is unsaved work
		a.stashSoon()
	}
}

// syncEditor gives the document what has been typed in the editor, if that is on show.
func (a *app) syncEditor() {
	if a.View == EditorView {
		a.editor.Sync()
	}
}

// openEditorAtStop opens the editor from the machine's screen: on the running statement, or on the last error.
func (a *app) openEditorAtStop() {
	line := sameLine
	if err := a.Machine.Err(); err != nil {
		line = err.Line
	}
	if a.Machine.Running() && !a.Machine.Debugger().Pause() {
		a.pacer.Break()
	}
	a.openEditor(line)
	if a.Machine.Debugger().Stopped() {
		a.pausedText = new(a.Document.Text())
		a.stop = engine.Broke
		a.editor.Paused()
	}
}

// handleRequest does what the editor asks.
func (a *app) handleRequest(request editor.Request) {
	if request == editor.Stay {
		return
	}
	a.editor.Sync()
	pausedText := a.pausedText
	a.pausedText = nil
	switch request {
	case editor.Quit:
		a.showError(a.Leave())
	case editor.Leave:
		a.View = MachineView
		a.debugging = a.debugging && a.Machine.Running() // the run may have been abandoned
		// A program that was paused only to open the editor goes on, unless it has been edited.
		if pausedText != nil && *pausedText == a.Document.Text() {
			a.Machine.Debugger().Continue()
		}
		a.stop = engine.Paused
		if a.Machine.Debugger().Stopped() {
			a.stop = engine.Broke
		}
		a.Sync()
	case editor.Run:
		a.View = MachineView
		a.debugging = true
		a.stop = engine.Paused
	case editor.Step:
		a.debugging = true
		a.stepping = true
		a.stepStart = time.Now()
		a.stop = engine.Paused
	}
}

// followRun moves between the editor and the machine's screen as the run stops and goes.
func (a *app) followRun() {
	switch stop := a.stop; {
	case stop == engine.Broke, a.debugging && stop == engine.Failed, a.stepping && stop == engine.Ended:
		a.debugging = stop == engine.Broke
		a.openEditor(sameLine)
		a.editor.Stopped(stop)
	case a.debugging && stop == engine.Ended: // the program's last screen stays on show
		a.debugging = false
		a.editor.Stopped(stop)
	case a.stepping && (stop != engine.Paused || time.Since(a.stepStart) > longStep):
		a.editor.Hide()
		a.View = MachineView
		a.stepping = false
	}
}
