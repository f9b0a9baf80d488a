package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// debugging is what the editor knows of the run.
type debugging struct {
	machine       *engine.Machine
	switchMachine func(*basic.Dialect)
	breakpoints   map[rowID]breakpoint
	watches       []string // the variables whose changes stop the program
	expressions   []string // that the panel shows
	loaded        []*row   // the text that the machine has, as of its last stop
	expression    string   // the last one that was evaluated

	beforeStatement *statementStart // nil unless a direct statement has been started since the last stop
}

// suspended reports whether a run is waiting to go on.
func (e *Editor) suspended() bool { return e.machine.Debugger().Stopped() }

// edited reports whether the text is no longer the program that has stopped.
func (e *Editor) edited() bool {
	return !slices.EqualFunc(e.rows, e.loaded, func(a, b *row) bool { return *a == *b })
}

func (e *Editor) run()      { e.resume(Run, (*engine.Debugger).Continue) }
func (e *Editor) step()     { e.resume(Step, (*engine.Debugger).Step) }
func (e *Editor) stepOver() { e.resume(Step, (*engine.Debugger).StepOver) }

// resume goes on with the run, or starts one.
func (e *Editor) resume(request Request, setMode func(*engine.Debugger)) {
	proceed := func() {
		e.beforeStatement = nil
		setMode(e.machine.Debugger())
		e.request = request
	}
	restart := func() {
		started := e.start()
		if started {
			proceed()
		}
	}
	switch {
	case !e.suspended():
		restart()
	case e.edited() && request == Step: // a key that is pressed again and again should not lose the place unasked
		e.choose("The program has changed. Start it again?", ui.Letter("Y", "start again", restart), ui.Letter("N", "no", func() {}))
	case e.edited():
		restart()
	default:
		proceed()
	}
}

// start loads the program and starts it, unless the original would have refused a line.
func (e *Editor) start() bool {
	e.Sync()
	l, err := e.document.Listing()
	if err != nil {
		e.showError("%v", err)
		return false
	}
	if refused := l.FirstRefused(); refused != nil {
		row := refused.Row - 1
		e.jump(e.placeIn(row, refused.Column-1-e.parse(e.rows[row]).indent))
		e.showError("Cannot run: %s", cmp.Or(e.explainSyntaxError(), refused.Reason))
		return false
	}
	if len(l.Program.Lines) == 0 {
		e.showMessage("There are no lines to run yet.")
		return false
	}
	e.machine.Load(l.Program)
	e.machine.Start()
	e.syncBreakpoints()
	e.setWatches(e.watches)
	return true
}

func (e *Editor) abandonRun() {
	if e.machine.Running() {
		e.machine.Break()
		e.showMessage("The run is over. F5 starts another.")
	}
	e.beforeStatement = nil
	e.panel.shown = false
	e.panel.focused = false
}

// Stopped shows where and why the machine has stopped.
func (e *Editor) Stopped(stop engine.Stop) {
	if e.beforeStatement == nil { // a statement may be done after an edit
		e.loaded = slices.Clone(e.rows)
	}
	e.page = nil
	e.menu = nil
	debugger := e.machine.Debugger()
	switch stop {
	case engine.Broke:
		if at, ok := debugger.Where(); ok {
			e.goToPlace(at)
			e.showMessage("Line %d: %s.", at.Line, debugger.Reason())
		}
	case engine.Failed:
		err := e.machine.Err()
		e.goToPlace(engine.Place{Line: err.Line, Start: err.Offset})
		e.showError("Stopped at %v. F4 shows the screen.", err)
		if err.Syntax && e.current().number() == err.Line {
			if cause := e.explainSyntaxError(); cause != "" {
				e.showError("Stopped at line %d: %s", err.Line, cause)
			}
		}
	default:
		e.restoreProgram()
		e.showMessage("The program has ended. F4 shows its screen.")
	}
	e.fillPanel()
	e.panel.shown = stop == engine.Broke || stop == engine.Failed && !e.machine.Err().Syntax
	e.panel.focused = e.panel.focused && e.panel.shown
	e.detached = false
	e.showOutput()
	e.beforeStatement = nil
}

// Paused is Stopped, for a program that waits only because the editor has been opened.
func (e *Editor) Paused() {
	e.Stopped(engine.Broke)
	e.screen.covers = false // it has just been seen
	e.showMessage("The program is paused here. F4 goes back to it.")
}

// locatePlace finds a place in the running program, whose row may since have been moved or changed.
func (e *Editor) locatePlace(at engine.Place) (row int, found bool) {
	loadedRow, found := (&buffer{rows: e.loaded}).rowOf(at.Line)
	if !found {
		return 0, false
	}
	row = e.rowWith(e.loaded[loadedRow].id)
	return row, row >= 0
}

// goToPlace moves the cursor to a place in the running program.
func (e *Editor) goToPlace(at engine.Place) {
	if row, found := e.locatePlace(at); found {
		e.moveTo(e.placeIn(row, at.Start))
		e.goal = noGoal
	}
}

// nameAtCursor is the name of the variable at the cursor, with brackets if it has subscripts.
func (e *Editor) nameAtCursor() string {
	t, ok := e.tokenAtCursor(basic.NameToken, basic.LetterToken)
	if ok && strings.HasPrefix(strings.TrimLeft(e.parse(e.current()).Text[t.End:], " "), "(") {
		return t.Text + "()"
	}
	return t.Text
}

func (e *Editor) askWatch() {
	label := "Watch"
	if len(e.watches) > 0 {
		label += " (now " + strings.Join(e.watches, " ") + ")"
	}
	e.ask(label, e.nameAtCursor(), "start or stop watching", e.toggleWatch)
}

// watchName is the one spelling of what a watch on name covers: for an element, the whole array.
func watchName(name string) string {
	stem, _, isArray := strings.Cut(strings.ToUpper(strings.ReplaceAll(name, " ", "")), "(")
	if isArray {
		return stem + "()"
	}
	return stem
}

func (e *Editor) toggleWatch(name string) {
	name = watchName(name)
	if name == "" {
		return
	}
	if i := slices.Index(e.watches, name); i >= 0 {
		e.setWatches(slices.Delete(e.watches, i, i+1))
		e.showMessage("No longer watching %s.", name)
		return
	}
	accepted := e.setWatches(append(e.watches, name))
	if accepted {
		e.showMessage("The program will stop when %s changes.", name)
	}
}

// setWatches reports whether the debugger accepts the names.
func (e *Editor) setWatches(names []string) bool {
	if err := e.machine.Debugger().SetWatches(names); err != nil {
		e.showError("%v", err)
		return false
	}
	e.watches = names
	return true
}
