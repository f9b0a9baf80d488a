package editor

import (
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A breakpoint stops the program before a line.
type breakpoint struct {
	condition string // "" if it always does
}

func (b breakpoint) sign() string {
	if b.condition != "" {
		return "◆"
	}
	return "●"
}

const needsNumber = "A breakpoint needs a numbered line."

func (e *Editor) toggleBreakpoint() { e.toggleBreakpointOn(e.current()) }

func (e *Editor) toggleBreakpointOn(r *row) {
	switch _, set := e.breakpoints[r.id]; {
	case set:
		delete(e.breakpoints, r.id)
	case r.number() == basic.Direct:
		e.showMessage(needsNumber)
	default:
		e.breakpoints[r.id] = breakpoint{}
	}
	e.syncBreakpoints()
}

// askCondition sets a breakpoint with a condition. With no text, it always stops.
func (e *Editor) askCondition() {
	if r := e.current(); r.number() == basic.Direct {
		e.showMessage(needsNumber)
	} else {
		e.askConditionOn(r, e.breakpoints[r.id].condition)
	}
}

func (e *Editor) askConditionOn(r *row, suggestion string) {
	e.ask("Stop here if", suggestion, "set", func(text string) {
		text = e.asTyped(text)
		if err := e.machine.Debugger().SetConditions(map[int]string{r.number(): text}); err != nil && text != "" {
			e.askConditionOn(r, text)
			e.field().SetText(text) // to be put right, not replaced
			e.showError("%v", err)
		} else {
			e.breakpoints[r.id] = breakpoint{text}
		}
		e.syncBreakpoints()
	})
}

// asTyped is an answer as it would be in the source.
func (e *Editor) asTyped(text string) string {
	if e.capitals {
		text = strings.ToUpper(text)
	}
	return strings.TrimSpace(text)
}

func (e *Editor) syncBreakpoints() {
	var lines []int
	conditions := map[int]string{}
	for _, r := range e.rows {
		b, set := e.breakpoints[r.id]
		if !set || r.number() == basic.Direct {
			continue
		}
		lines = append(lines, r.number())
		if b.condition != "" {
			conditions[r.number()] = b.condition
		}
	}
	e.machine.Debugger().SetBreakpoints(lines)
	_ = e.machine.Debugger().SetConditions(conditions) // one that another dialect cannot read stops the program, and says why
}
