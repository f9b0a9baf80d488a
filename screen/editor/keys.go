package editor

import (
	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/screen/internal/ui"
)

// commands is the one table behind the keys, the hints, the menu and the help page.
func (e *Editor) commands() ui.Commands {
	run := "run"
	if e.suspended() && !e.edited() {
		run = "continue"
	}
	command := ui.NewCommand
	return ui.Commands{
		command(tcell.KeyF5, run, "Run, or continue", e.run),
		command(tcell.KeyCtrlS, "save", "Save", e.save),
		command(tcell.KeyCtrlO, "save as", "Save as another file", e.saveAs),
		command(tcell.KeyF10, "reload", "Reload the file", e.askReload),
		command(tcell.KeyCtrlQ, "quit", "Quit", e.quit),
		command(tcell.KeyF1, "help", "Help on the keyword at the cursor, and these keys", e.help),
		command(tcell.KeyF4, "screen", "Show the program's screen", e.leave),
		command(tcell.KeyF2, "caps", "Type in capitals, or not", e.toggleCapitals),
		command(tcell.KeyCtrlZ, "undo", "Undo", e.undoCommand),
		command(tcell.KeyCtrlY, "redo", "Redo", e.redoCommand),
		command(tcell.KeyCtrlA, "all", "Select all; Shift with a cursor key selects too", e.selectAll),
		command(tcell.KeyCtrlX, "cut", "Cut the selection, or the line", e.cut),
		command(tcell.KeyCtrlC, "copy", "Copy the selection, or the line", e.copyCommand),
		command(tcell.KeyCtrlV, "paste", "Paste", e.paste),
		command(tcell.KeyCtrlF, "find", "Find", e.find),
		command(tcell.KeyF3, "again", "Find again", e.findNext),
		command(tcell.KeyCtrlR, "replace", "Replace", e.findAndReplace),
		command(tcell.KeyCtrlG, "go to", "Go to a line", e.askLine),
		command(ui.NoKey, "start", "Go to the start", func() { e.jump(position{}) }),
		command(ui.NoKey, "end", "Go to the end", func() { e.jump(e.end()) }),
		command(tcell.KeyCtrlT, "follow", "Follow a GOTO or GOSUB to its target", e.followReference),
		command(tcell.KeyCtrlU, "back", "Go back to where you jumped from", e.goBack),
		command(tcell.KeyCtrlE, "error", "Go to the next error, or if there is none, warning", e.nextProblem),
		command(tcell.KeyCtrlN, "renumber", "Renumber", e.askRenumber),
		command(ui.NoKey, "range", "Renumber a range of lines", e.askRenumberRange),
		command(ui.NoKey, "number", "Number the unnumbered rows", e.numberRows),
		command(tcell.KeyF12, "rename", "Rename a variable", e.askRename),
		command(ui.NoKey, "dialect", "Change the dialect", e.askOtherDialect),
		command(tcell.KeyF6, "stop", "Abandon the run, so that F5 starts afresh", e.abandonRun),
		command(tcell.KeyF7, "step", "Step: run one statement", e.step),
		command(tcell.KeyF8, "over", "Step over: one statement, and all of a GOSUB", e.stepOver),
		command(tcell.KeyF9, "break", "Set or clear a breakpoint", e.toggleBreakpoint),
		command(tcell.KeyCtrlK, "condition", "Give a breakpoint a condition", e.askCondition),
		command(tcell.KeyCtrlW, "watch", "Stop when a variable changes, or no longer", e.askWatch),
		command(tcell.KeyCtrlD, "display", "Watch an expression in the panel", e.askWatchedExpression),
		command(tcell.KeyCtrlP, "print/do", "Print a value, or do a statement", func() { e.askExpression("") }),
		command(tcell.KeyTab, "variables", "Move between the source and the variables", e.focusPanel),
		command(tcell.KeyCtrlB, "beside", "Screen beside the source, or not", e.toggleScreen),
	}
}

// hints returns the keys that matter most just now, in that order.
func (e *Editor) hints() []ui.Hint {
	switch {
	case e.question != nil:
		return e.question.Hints()
	case e.panel.focused:
		return []ui.Hint{
			ui.MenuHint(),
			{Key: "Up/Down", Does: "choose"},
			{Key: "Enter", Does: "open, set or go"},
			{Key: "^W", Does: "watch"},
			{Key: "^D", Does: "display"},
			{Key: "Tab", Does: "source"},
		}
	case e.suspended():
		return e.commands().Hints("F1 F5 F7 F8 F4 F6 ^P F9 ^K ^W ^D Tab ^B ^S ^Q ^G ^F")
	}
	return e.commands().Hints("F1 F5 ^S ^Q F4 ^E ^F ^Z F9 F7 ^G ^T ^U ^R ^N ^Y ^X ^C ^V")
}

// key gives a key to the menu, the help page, the question, the panel or the source, whichever is in front.
// If the program's screen is, the key puts it away, and only one of the debugger's does more.
func (e *Editor) key(event *tcell.EventKey) {
	covered := e.screen.covers
	e.screen.covers = false
	if covered && !isFunctionKey(event.Key()) && event.Key() != tcell.KeyCtrlP {
		return
	}
	e.message = message{}
	if !e.continuesUndoStep(event) {
		e.endUndoStep()
	}
	e.lastKey = event.Key()
	switch {
	case e.menu != nil:
		e.menuKey(event)
	case event.Key() == ui.MenuKey:
		e.page = nil
		e.question = nil
		e.panel.focused = false
		e.menu = ui.NewMenu(e.commands())
	case e.page != nil:
		e.pageKey(event)
	case e.question != nil:
		e.questionKey(event)
	case e.panel.focused:
		e.panelKey(event)
	default:
		e.sourceKey(event)
	}
}

func (e *Editor) menuKey(event *tcell.EventKey) {
	do, open := e.menu.Key(event)
	if !open {
		e.menu = nil
		do()
	}
}

// continuesUndoStep reports whether a key is undone with the last one. Undo takes back a word, or a run of deletions.
func (e *Editor) continuesUndoStep(event *tcell.EventKey) bool {
	code := event.Key()
	inRun := code == tcell.KeyRune && event.Rune() != ' ' || code == tcell.KeyBackspace || code == tcell.KeyDelete
	return inRun && code == e.lastKey && e.question == nil
}

func (e *Editor) sourceKey(event *tcell.EventKey) {
	switch code := event.Key(); code {
	case tcell.KeyUp, tcell.KeyDown, tcell.KeyPgUp, tcell.KeyPgDn, tcell.KeyLeft, tcell.KeyRight, tcell.KeyHome, tcell.KeyEnd:
		e.move(event)
	case tcell.KeyBackspace, tcell.KeyDelete:
		e.erase(event)
	case tcell.KeyRune:
		if event.Modifiers()&tcell.ModAlt == 0 {
			e.typeRune(event.Rune())
		}
	case tcell.KeyEnter, tcell.KeyCtrlJ:
		e.newLine()
	case tcell.KeyEscape:
		e.moveTo(e.cursor)
	default:
		if c := e.commands().ForKey(code); c != nil {
			c.Do()
		}
	}
}

func (e *Editor) undoCommand() {
	if len(e.done) == 0 {
		e.showMessage("There is nothing to undo.")
	}
	e.undo()
}

func (e *Editor) redoCommand() {
	if len(e.undone) == 0 {
		e.showMessage("There is nothing to redo.")
	}
	e.redo()
}

func (e *Editor) selectAll() { e.anchor, e.cursor = position{}, e.end() }

func (e *Editor) copyCommand() {
	e.copy()
	e.showMessage("Copied.")
}

func (e *Editor) toggleCapitals() {
	e.capitals = !e.capitals
	if e.capitals {
		e.showMessage("Letters are typed in capitals.")
	} else {
		e.showMessage("Letters are typed as they are.")
	}
}
