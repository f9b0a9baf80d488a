package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/editor"
)

// editing is the editor, and the run that it has asked for.
type editing struct {
	editor    *editor.Editor // nil until it is wanted
	edited    *listing.Document
	erased    string // what NEW dropped, for the next editor to bring back
	debugging bool   // the editor is to hear how the run stops
	stepping  bool   // and it stays on show meanwhile
	stepStart time.Time
	pausedOn  *string // the text when a key paused the program to open the editor
}

// longStep is how long a step may take before the program's screen is shown.
const longStep = 300 * time.Millisecond

// edit shows the editor, at a line or with -1 where it was.
func (a *app) edit(line int) {
	a.Sync()
	if a.editor == nil || a.edited != a.Document {
		a.edited = a.Document
		a.editor = editor.New(editor.Options{
			Document: a.Document, Earlier: a.erased, Machine: a.Machine, Colourless: a.Phosphor == Colourless,
			Wake: func() { _ = a.terminal.PostEvent(tcell.NewEventInterrupt(nil)) }, // a full queue will redraw anyway
		})
		a.erased = ""
	}
	a.View, a.stepping = EditorView, false
	a.editor.Enter(line)
}

// editNow opens the editor from the machine's screen: on the running statement, or on the last error.
func (a *app) editNow() {
	line := -1
	if err := a.Machine.Err(); err != nil {
		line = err.Line
	}
	if a.Machine.Running() && !a.Machine.Debugger().Pause() {
		a.pacer.Break()
	}
	if a.edit(line); a.Machine.Debugger().Stopped() {
		a.pausedOn, a.stop = new(a.Document.Text()), engine.Broke
		a.editor.Paused()
	}
}

func (a *app) obey(request editor.Request) {
	if request == editor.Stay {
		return
	}
	a.editor.Sync()
	pausedOn := a.pausedOn
	a.pausedOn = nil
	switch request {
	case editor.Quit:
		a.Bye = true
	case editor.Leave:
		// Whoever only took a look goes back to the game.
		if a.View = MachineView; pausedOn != nil && *pausedOn == a.Document.Text() {
			a.Machine.Debugger().Continue()
		}
		a.stop = engine.Paused
		if a.Machine.Debugger().Stopped() {
			a.stop = engine.Broke
		}
		a.Sync()
	case editor.Run:
		a.View, a.debugging, a.stop = MachineView, true, engine.Paused
	case editor.Step:
		a.debugging, a.stepping, a.stepStart, a.stop = true, true, time.Now(), engine.Paused
	}
}

// followRun moves between the editor and the machine's screen as the run stops and goes.
func (a *app) followRun() {
	switch stop := a.stop; {
	case stop == engine.Broke, a.debugging && stop == engine.Failed, a.stepping && stop == engine.Ended:
		a.debugging = stop == engine.Broke
		a.edit(-1)
		a.editor.Stopped(stop)
	case a.debugging && stop == engine.Ended: // its last screen stays
		a.debugging = false
		a.editor.Stopped(stop)
	case a.stepping && (stop != engine.Paused || time.Since(a.stepStart) > longStep):
		a.View, a.stepping = MachineView, false
	}
}
