package engine

import (
	"errors"
	"fmt"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An Error is what stopped a program.
type Error struct {
	Message string // the original's name for it, or Russet's own explanation
	Line    int    // the BASIC line, or -1 at the prompt
	Offset  int    // where in that line's text
	Syntax  bool   // the text is at fault, not a value
	Own     bool   // the original has no such error, so the program's output does not show it
}

func (e *Error) Error() string {
	if e.Line == basic.Direct {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

// Err is the error behind the last Failed.
func (m *Machine) Err() *Error { return m.err }

// fail reports an error and returns to the prompt.
func (m *Machine) fail(err error, at compile.Site) {
	m.running, m.asking, m.arrival, m.resume = false, false, afterError, 0
	m.err = &Error{Line: lineNumber(at), Offset: at.Offset}
	fault, ok := errors.AsType[vm.Fault](err)
	if ok && fault != vm.NotCarriedOut {
		m.err.Message, m.err.Syntax = m.family.report(fault, at), fault == vm.Syntax
		return
	}
	m.err.Message, m.err.Own = err.Error(), true
}

// refusal is the error for a line that is turned away when it is typed.
func refusal(f *basic.Fault) vm.Fault {
	switch f.Kind {
	case basic.BadNumber, basic.BadLineNumber:
		return vm.Overflow
	case basic.TooLong:
		return vm.TooLong
	}
	return vm.Syntax
}
