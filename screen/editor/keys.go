package editor

import (
	"strings"

	"github.com/gdamore/tcell/v2"
)

// A command is what a key does.
type command struct {
	code tcell.Key
	hint
	help string
	do   func()
}

// commands is the one table behind the keys, the hints and the help page.
func (e *Editor) commands() []command {
	return []command{
		{tcell.KeyF1, hint{"F1", "help"}, "Help on the keyword at the cursor, and these keys", e.help},
		{tcell.KeyCtrlS, hint{"^S", "save"}, "Save", func() { e.save(func() {}) }},
		{tcell.KeyCtrlO, hint{"^O", "save as"}, "Save under another name", func() { e.saveAs(e.document.SuggestedName(), func() {}) }},
		{tcell.KeyCtrlQ, hint{"^Q", "quit"}, "Quit", e.quit},
		{tcell.KeyF4, hint{"F4", "screen"}, "Show the program's screen", e.leave},
		{tcell.KeyF2, hint{"F2", "caps"}, "Type in capitals, or not", e.toggleCapitals},
		{tcell.KeyCtrlZ, hint{"^Z", "undo"}, "Undo", func() { e.unless(e.undo(), "There is nothing to undo.") }},
		{tcell.KeyCtrlY, hint{"^Y", "redo"}, "Redo", func() { e.unless(e.redo(), "There is nothing to redo.") }},
		{tcell.KeyCtrlA, hint{"^A", "all"}, "Select all; Shift with a cursor key selects too", func() { e.anchor, e.cursor = position{}, e.end() }},
		{tcell.KeyCtrlX, hint{"^X", "cut"}, "Cut the selection, or the line", e.cut},
		{tcell.KeyCtrlC, hint{"^C", "copy"}, "Copy the selection, or the line", func() { e.copy(); e.say("Copied.") }},
		{tcell.KeyCtrlV, hint{"^V", "paste"}, "Paste", e.paste},
		{tcell.KeyCtrlF, hint{"^F", "find"}, "Find", e.find},
		{tcell.KeyF3, hint{"F3", "again"}, "Find again", e.findNext},
		{tcell.KeyCtrlR, hint{"^R", "replace"}, "Replace", e.findAndReplace},
		{tcell.KeyCtrlG, hint{"^G", "go to"}, "Go to a line", e.askLine},
		{tcell.KeyCtrlT, hint{"^T", "follow"}, "Follow a GOTO or GOSUB to its target", e.follow},
		{tcell.KeyCtrlU, hint{"^U", "back"}, "Go back to where you jumped from", e.goBack},
		{tcell.KeyCtrlE, hint{"^E", "error"}, "Go to the next error, or if there is none, warning", e.nextProblem},
		{tcell.KeyCtrlN, hint{"^N", "renumber"}, "Renumber", e.askRenumber},
		{tcell.KeyF5, hint{"F5", "run"}, "Run, or continue", e.run},
		{tcell.KeyF6, hint{"F6", "stop"}, "Abandon the run, so that F5 starts afresh", e.abandon},
		{tcell.KeyF7, hint{"F7", "step"}, "Run one statement", e.step},
		{tcell.KeyF8, hint{"F8", "over"}, "Run one statement, and all of a GOSUB", e.stepOver},
		{tcell.KeyF9, hint{"F9", "break"}, "Set or clear a breakpoint", e.toggleBreakpoint},
		{tcell.KeyCtrlW, hint{"^W", "watch"}, "Stop when a variable changes, or no longer", e.askWatch},
		{tcell.KeyCtrlP, hint{"^P", "print/set"}, "Print an expression, or assign to a variable", func() { e.askExpression("") }},
		{tcell.KeyTab, hint{"Tab", "variables"}, "Move between the source and the variables", e.focusPanel},
	}
}

// hints is the keys that matter most just now, in that order.
func (e *Editor) hints() []hint {
	keys := "F1 F5 ^S ^Q F4 ^E ^F ^Z F9 F7 ^G ^T ^U ^R ^N ^Y ^X ^C ^V"
	switch {
	case e.dialog != nil:
		return e.dialog.hints()
	case e.panel.focused:
		return []hint{{"Up/Down", "choose"}, {"Enter", "open, set or go"}, {"^W", "watch"}, {"Tab", "source"}}
	case e.suspended():
		keys = "F1 F5 F7 F8 F4 F6 ^P F9 ^W Tab ^S ^Q ^G ^F"
	}
	var hints []hint
	commands := e.commands()
	for key := range strings.FieldsSeq(keys) {
		for _, c := range commands {
			if c.code == tcell.KeyF5 && e.suspended() && !e.edited() {
				c.does = "continue"
			}
			if c.key == key {
				hints = append(hints, c.hint)
			}
		}
	}
	return hints
}

func (e *Editor) key(event *tcell.EventKey) {
	// Undo takes back a word at a time, or a run of deletions.
	code := event.Key()
	if code != e.lastKey || event.Rune() == ' ' || code != tcell.KeyRune && code != tcell.KeyBackspace && code != tcell.KeyDelete || e.dialog != nil {
		e.seal()
	}
	e.lastKey = code
	switch {
	case e.page != nil:
		e.pageKey(event)
	case e.dialog != nil:
		e.answer(event)
	case e.panel.focused && e.panelKey(event):
	case e.move(event) || e.erase(event):
	case code == tcell.KeyRune && event.Modifiers()&tcell.ModAlt == 0:
		e.typeRune(event.Rune())
	case code == tcell.KeyEnter || code == tcell.KeyCtrlJ:
		e.newLine()
	case code == tcell.KeyEscape:
		e.moveTo(e.cursor)
	default:
		for _, c := range e.commands() {
			if c.code == code {
				c.do()
			}
		}
	}
}

func (e *Editor) unless(done bool, excuse string) {
	if !done {
		e.say("%s", excuse)
	}
}

func (e *Editor) toggleCapitals() {
	if e.capitals = !e.capitals; e.capitals {
		e.say("Letters are typed in capitals.")
	} else {
		e.say("Letters are typed as they are.")
	}
}
