package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
)

// A statementStart is how the machine stood before a direct statement.
type statementStart struct {
	display    console.Display
	diskSerial int // of its DiskProgram
}

// suggestedExpression is the selection, or the variable at the cursor, or else "".
func (e *Editor) suggestedExpression() string {
	if from, to := e.selection(); from != to && from.row == to.row {
		return e.between(from, to)
	}
	if name := e.nameAtCursor(); !strings.HasSuffix(name, ")") {
		return name
	}
	return ""
}

// askExpression asks for an expression or a statement, and does it. Unless start is empty, the answer begins with that.
func (e *Editor) askExpression(start string) {
	q := e.ask("Print or do", cmp.Or(e.suggestedExpression(), e.expression), "do it", e.evaluate)
	if start != "" {
		q.Field.Insert(start)
	}
}

func (e *Editor) evaluate(text string) {
	text = e.asTyped(text)
	e.expression = text
	before := statementStart{display: e.machine.Display(screenColumns)}
	_, _, before.diskSerial = e.machine.DiskProgram()
	started, err := e.machine.StartDirect(text)
	switch {
	case err != nil:
		e.showError("%s: %v", text, err)
	case started:
		e.beforeStatement = &before
		e.request = Step
	default:
		e.showValue(text)
	}
}

// restoreProgram gives the machine back any lines that a direct NEW or DEL has taken, or else the next line
// typed at the prompt would take them from the document too. A program that DOS has loaded is left alone.
func (e *Editor) restoreProgram() {
	if _, _, serial := e.machine.DiskProgram(); e.beforeStatement == nil || serial != e.beforeStatement.diskSerial {
		return
	}
	l, err := e.document.Listing()
	if err == nil && !slices.EqualFunc(l.Program.Lines, e.machine.Program().Lines, func(a, b *basic.Line) bool { return a.Text == b.Text }) {
		e.machine.Load(l.Program)
	}
}

// showValue works out an expression, or makes an assignment.
func (e *Editor) showValue(text string) {
	value, err := e.machine.Debugger().Evaluate(text)
	switch {
	case err != nil:
		e.showError("%s: %v", text, err)
	case value == "":
		e.showMessage("Done: %s", text)
	default:
		e.message = message{text: text + " is " + value, isValue: true}
	}
	e.fillPanel()
}

func (e *Editor) askWatchedExpression() {
	e.ask("Keep showing", e.suggestedExpression(), "start or stop showing", e.toggleExpression)
}

// toggleExpression has the panel show an expression at every stop, or no longer.
func (e *Editor) toggleExpression(text string) {
	text = e.asTyped(text)
	if slices.Contains(e.expressions, text) {
		e.dropExpression(text)
	} else if text != "" {
		e.expressions = append(e.expressions, text)
		e.showMessage("The panel shows %s at every stop.", text)
		e.fillPanel()
	}
}

func (e *Editor) dropExpression(text string) {
	e.expressions = slices.DeleteFunc(e.expressions, func(shown string) bool { return shown == text })
	e.showMessage("No longer showing %s.", text)
	e.fillPanel()
}
