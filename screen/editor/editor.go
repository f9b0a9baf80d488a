// Package editor is the full-screen editor and debugger.
//
// It has no loop of its own. Its owner gives it events, asks it to draw, and
// runs the machine when it asks. The work for a key is in proportion to the
// screen, not the program: only the rows on show are parsed, and the whole
// program is checked in the background when the typing pauses.
package editor

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// Options say what an editor works on.
type Options struct {
	Document   *listing.Document
	Earlier    string // a text that undo is to go back to, if there is one
	Machine    *engine.Machine
	Colourless bool
	Switch     func(*basic.Dialect) // makes the machine another computer; nil for the machine's own Switch
	Wake       func()               // asks for a redraw, from any goroutine; may be nil
}

// A Request is what the editor wants of its owner.
type Request int

// The requests. For all but Stay, the document is up to date.
const (
	Stay  Request = iota
	Leave         // show the machine's screen
	Run           // show it, and run the machine, which has been started or resumed
	Step          // run it, but show it only if it takes long or wants input
	Quit          // any unsaved work has been asked about
)

// An Editor is a document being edited, and the debugger of its program.
type Editor struct {
	view
	debugging
	document *listing.Document
	dialect  *basic.Dialect
	theme    theme
	checker  checker
	parsed   parseCache
	synced   int // the version of the buffer that the document has

	question *ui.Question // shown at the foot of the screen, or nil
	menu     *ui.Menu     // or nil
	page     *page        // the help, or nil
	panel    panel
	message  message
	request  Request
	screen   programScreen
	file     fileWatch
	mouse    mouse

	terminalSize image.Point // in the last frame

	lastKey       tcell.Key
	capitals      bool // letters are typed in upper case
	terminalPaste ui.Paste
	clipboard     string
	wholeRow      bool // the clipboard is a row that was taken with no selection
	copied        bool // the clipboard has yet to be sent to the terminal's own
	search        search
	jumps         []mark // where the cursor has jumped from
}

// A message is shown until the next key.
type message struct {
	text    string
	isError bool
	isValue bool // every space counts
}

// New returns an editor with the cursor on the first line.
func New(o Options) *Editor {
	e := &Editor{
		view:      view{buffer: newBuffer(cmp.Or(o.Earlier, o.Document.Text())), size: image.Pt(80, 20), goal: noGoal},
		debugging: debugging{machine: o.Machine, breakpoints: map[rowID]breakpoint{}},
		document:  o.Document,
		theme:     newTheme(o.Colourless),
		checker:   checker{wake: o.Wake, cache: o.Document.Cache()},
		capitals:  true,
	}
	e.switchMachine = o.Switch
	if o.Switch == nil {
		e.switchMachine = o.Machine.Switch
	}
	for e.current().number() == basic.Direct && e.cursor.row < len(e.rows)-1 {
		e.moveTo(position{e.cursor.row + 1, 0})
	}
	e.Enter(basic.Direct)
	return e
}

// Enter takes in the document's text, and goes to a BASIC line unless that is negative.
func (e *Editor) Enter(line int) {
	e.takeDocument()
	e.takeDialect()
	e.message = message{}
	e.mouse = mouse{} // the button may have been let go elsewhere
	e.detached = false
	e.screen.covers = false
	e.panel.shown = e.suspended()
	e.panel.focused = e.panel.focused && e.panel.shown
	if line >= 0 {
		e.goToLine(line)
	}
	e.checker.schedule(e.dialect, e.rows, 0)
}

// Rearm gives the breakpoints and watches to a machine that has been turned on again or rebuilt, and so has none.
func (e *Editor) Rearm() {
	e.takeDocument()
	e.takeDialect()
	e.syncBreakpoints()
	e.setWatches(e.watches)
}

// Hide is for when the owner shows something else unasked. A question that came back later could be answered by mistake.
func (e *Editor) Hide() {
	e.question = nil
	e.menu = nil
	e.Sync()
}

// takeDocument follows a change that has been made to the document's text, unless the buffer is ahead of that.
func (e *Editor) takeDocument() {
	if e.synced == e.version {
		e.endUndoStep()
		e.setText(e.document.Text())
		e.endUndoStep()
		e.synced = e.version
	}
}

// Sync brings the document up to date, and the machine's breakpoints.
func (e *Editor) Sync() {
	if e.synced != e.version {
		earlier := e.document.HeaderDialect()
		e.document.SetText(e.text())
		e.synced = e.version
		e.followDialect(earlier)
	}
	e.syncBreakpoints()
}

// Handle takes a key, an event of the mouse, or the start or end of a paste.
func (e *Editor) Handle(event tcell.Event) Request {
	e.request = Stay
	version := e.version
	switch event := e.terminalPaste.Gather(event).(type) {
	case *ui.EventPasted:
		e.message = message{}
		e.detached = false
		e.screen.covers = false
		e.insertPasted(event.Text)
	case *tcell.EventKey:
		e.detached = false
		e.key(event)
	case *tcell.EventMouse:
		e.mouseEvent(event)
	}
	if e.version != version {
		e.goal = noGoal
		e.checker.schedule(e.dialect, e.rows, checkDelay)
	}
	if e.request != Stay || e.dialectDue != nil {
		e.Sync()
	}
	return e.request
}

func (e *Editor) showMessage(format string, args ...any) {
	e.message = message{text: fmt.Sprintf(format, args...)}
}

func (e *Editor) showError(format string, args ...any) {
	e.message = message{text: fmt.Sprintf(format, args...), isError: true}
}

func (e *Editor) leave() { e.request = Leave }
