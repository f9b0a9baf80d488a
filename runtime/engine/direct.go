package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
)

// StartDirect starts a direct line or a DOS command while the debugger holds the program. Run then does it, and returns Broke with the
// program as it was held, even after an error. Breakpoints are passed over meanwhile, and [Debugger.Pause] gives the line up.
// After GOTO, RUN or CONT the program goes on instead, and after CLEAR, NEW or LOAD the run is over.
//
// It starts nothing, and reports false, if the text is one for [Debugger.Evaluate].
func (m *Machine) StartDirect(text string) (started bool, err error) {
	d := &m.debugger
	text = strings.TrimSpace(text)
	l := m.Dialect().Parse(text)
	_, notForEvaluate := d.parseEvaluation(text)
	isCommand := m.IsCommand(text) && (notForEvaluate != nil || !d.startsWithValue(text))
	switch {
	case isCommand:
	case l.Number != basic.Direct || l.Blank():
		return false, nil
	case l.Fault != nil && m.Dialect().Parse("1 "+text).Fault == nil:
		return false, fmt.Errorf("%s takes that only in a program", m.Dialect().Title)
	case l.Fault != nil && notForEvaluate != nil && len(l.Tokens) > 0 && l.Tokens[0].Kind == basic.KeywordToken:
		return false, errors.New(l.Fault.Reason)
	case l.Fault != nil || notForEvaluate == nil && isLetOrPrint(soleStatement(l)):
		return false, nil
	}
	if !d.stopped {
		return false, errors.New("a statement needs a program that is stopped")
	}
	if err := m.setAside(); err != nil {
		return false, err
	}
	d.resume(false, 0)
	if isCommand {
		m.dos.Do(strings.ToUpper(text))
	} else {
		m.interpreter.StartDirect(l)
	}
	return true, nil
}

func isLetOrPrint(s basic.Stmt) bool {
	switch s.(type) {
	case *basic.Let, *basic.Print:
		return true
	}
	return false
}

// startsWithValue reports whether text starts with a function or one of the program's variables. DOS would take INT(X) or MONEY for its own.
func (d *Debugger) startsWithValue(text string) bool {
	tokens := d.it.Dialect().Parse("PRINT " + text).Tokens
	if len(tokens) < 2 {
		return false
	}
	name := d.it.Dialect().Identity(basic.Name(tokens[1].Text))
	return tokens[1].Kind == basic.FunctionToken ||
		slices.ContainsFunc(d.it.Code.Variables, func(v compile.Variable) bool { return v.String() == string(name) && d.it.Exists(v.Reg) })
}

func (m *Machine) setAside() error {
	script := m.keyboard.Script
	m.keyboard.Script = nil // reading it might block
	m.interpreter.Settle()
	m.keyboard.Script = script
	if m.dos != nil {
		m.debugger.channel = m.dos.Channel()
	}
	err := m.interpreter.SetAside()
	if !m.Running() { // the statement under way was its last
		m.debugger.reset()
	}
	return err
}

// endDirect goes back to the held program, once a direct line has ended or failed. It returns what Run is to.
func (m *Machine) endDirect(stop Stop) Stop {
	reason := "the statement is done"
	if err := m.Err(); stop == Failed && err != nil {
		reason = "the statement failed: " + err.Error()
		if m.Display(0).X > 0 { // as the prompt would have
			m.interpreter.Show("\r")
		}
	}
	m.debugger.takeUp(reason)
	if !m.debugger.stopped {
		return Ended
	}
	return Broke
}

// takeUp holds the program that was set aside, if it can still go on.
func (d *Debugger) takeUp(reason string) {
	err := d.it.TakeUp()
	if err != nil {
		return
	}
	if d.dos != nil {
		d.dos.Reopen(d.channel)
	}
	d.stop(reason)
}
