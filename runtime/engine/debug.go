package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/dos"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// A Debugger stops a machine's program between statements, and looks inside it.
// A breakpoint is a trap on one instruction, so the rest run at full speed.
type Debugger struct {
	it  *interp.Interpreter
	dos *dos.DOS // nil unless the computer is an Apple II
	debuggerState
}

// debuggerState is all that changes in a debugger, as plain data.
type debuggerState struct {
	lines       []int           // that have breakpoints
	breakpoints []int           // the instructions that start them
	conditions  map[int]formula // by line
	watches     []watch
	stepping    bool
	stepDepth   int // a step ends at a statement in no more subroutines than this

	stopped bool
	reason  string
	channel dos.Channel // the program's, while a direct line runs
}

func (s debuggerState) clone() debuggerState {
	s.lines = slices.Clone(s.lines)
	s.breakpoints = slices.Clone(s.breakpoints)
	s.conditions = maps.Clone(s.conditions)
	s.watches = slices.Clone(s.watches)
	for i := range s.watches {
		before := &s.watches[i].before
		before.Elements = slices.Clone(before.Elements)
	}
	return s
}

// A watch is a variable whose change stops the program.
type watch struct {
	variable compile.Variable
	assigned bool     // since it was last compared
	line     int      // where, or basic.Direct
	before   Variable // its value until then
}

// debuggerHooks are the interpreter's ways into a debugger.
type debuggerHooks struct{ d *Debugger }

func (h debuggerHooks) Holds(pc int) bool { return h.d.holds(pc) }
func (h debuggerHooks) Link()             { h.d.link() }

// Debugger returns the machine's debugger.
func (m *Machine) Debugger() *Debugger { return &m.debugger }

// SetBreakpoints makes the program stop before each of these lines, and no others.
func (d *Debugger) SetBreakpoints(lines []int) {
	d.lines = slices.Clone(lines)
	d.link()
}

// link moves the traps to where the breakpoints are in the current code.
func (d *Debugger) link() {
	for _, pc := range d.breakpoints {
		if pc < len(d.it.VM.Code) {
			d.it.VM.ClearTrap(pc, interp.BreakpointTrap)
		}
	}
	d.breakpoints = nil
	for i := range d.watches { // DOS may have loaded another program, whose variables have other registers
		w := &d.watches[i]
		w.variable = d.it.Code.Variable(w.variable.Name)
	}
	for _, line := range d.lines {
		if pc, found := d.it.VM.LineStart(line); found && d.it.Compiled() {
			d.breakpoints = append(d.breakpoints, pc)
			d.it.VM.SetTrap(pc, interp.BreakpointTrap)
		}
	}
}

// forgetCode is for when the machine changes its BASIC, in which the watched names may mean nothing.
func (d *Debugger) forgetCode() {
	d.breakpoints = nil
	d.conditions = nil
	d.watches = nil
	d.updateSingleStep()
}

// SetWatches makes the program stop after a statement changes one of these variables. A() names an array.
func (d *Debugger) SetWatches(names []string) error {
	var watches []watch
	for _, name := range names {
		v, err := d.variableNamed(name)
		if err != nil {
			return err
		}
		watches = append(watches, watch{variable: v})
	}
	d.watches = watches
	d.updateSingleStep()
	return nil
}

// updateSingleStep has the debugger see every instruction, if it must.
func (d *Debugger) updateSingleStep() { d.it.SetSingleStep(d.stepping || len(d.watches) > 0) }

// Continue lets the program go on, when the machine is next run.
func (d *Debugger) Continue() { d.resume(false, 0) }

// Step lets it go on as far as the next statement.
func (d *Debugger) Step() { d.resume(true, 1<<30) }

// StepOver is Step, but lets any subroutine run to its end.
func (d *Debugger) StepOver() { d.resume(true, len(d.Calls())) }

func (d *Debugger) resume(stepping bool, depth int) {
	if d.stopped {
		d.it.SetRetrying(d.it.VM.PC())
	}
	d.stopped = false
	d.stepping = stepping
	d.stepDepth = depth
	d.updateSingleStep()
}

// Pause stops the program where it is, and prints nothing. It reports whether one was running.
func (d *Debugger) Pause() bool {
	if d.it.HasAside() {
		d.takeUp("the statement was stopped by Ctrl-C")
	} else if _, inProgram := d.Where(); inProgram {
		d.stop("stopped by Ctrl-C")
	}
	return d.stopped
}

func (d *Debugger) stop(reason string) {
	d.stopped = true
	d.reason = reason
	d.stepping = false
	d.updateSingleStep()
}

// reset forgets a stop, when the run that it was in is over.
func (d *Debugger) reset() {
	d.resume(false, 0)
	d.it.SetRetrying(0)
	d.it.DropAside()
	for i := range d.watches {
		w := &d.watches[i]
		w.assigned = false
	}
}

// Stopped reports whether the debugger is holding the program. Run then returns Broke at once.
func (d *Debugger) Stopped() bool { return d.stopped }

// Reason is why it stopped.
func (d *Debugger) Reason() string { return d.reason }

// AtBreakpoint reports whether it stopped for a breakpoint.
func (d *Debugger) AtBreakpoint() bool {
	return d.stopped && strings.HasPrefix(d.reason, breakpointReason)
}

const breakpointReason = "breakpoint"

// holds is called before a trapped instruction, and reports whether the program is to stop there.
func (d *Debugger) holds(pc int) bool {
	continued := false
	if d.it.HasAside() {
		continued = d.it.FollowAside(pc)
	}
	if d.it.HasAside() {
		return false
	}
	at := &d.it.Code.Sites[pc]
	if at.First && at.Line.Number != basic.Direct && pc != d.it.Retrying() && !continued {
		reason := d.change()
		if reason == "" && d.it.VM.Code[pc].Has(interp.BreakpointTrap) {
			reason = d.reasonToBreak(at.Line.Number)
		}
		if reason == "" && d.stepping && len(d.Calls()) <= d.stepDepth {
			reason = "step"
		}
		if reason != "" {
			d.stop(reason)
		}
	}
	for i := range d.watches {
		w := &d.watches[i]
		if !d.stopped && !w.assigned && d.assigns(pc, w.variable) {
			w.assigned = true
			w.line = at.Line.Number
			w.before = d.describe(w.variable)
		}
	}
	return d.stopped
}

// change describes what has happened to a watched variable since the last statement began.
func (d *Debugger) change() (text string) {
	for i := range d.watches {
		w := &d.watches[i]
		if !w.assigned {
			continue
		}
		w.assigned = false
		before, now := w.before, d.describe(w.variable)
		for i, element := range now.Elements {
			if i < len(before.Elements) && element.Value != before.Elements[i].Value {
				before, now = before.Elements[i], element
				break
			}
		}
		if now.Value != before.Value && now.Elements == nil {
			text = fmt.Sprintf("line %d changed %s from %s to %s", w.line, now.Name, before.Value, now.Value)
		}
	}
	return text
}

// A Place is a statement: its line's number, and its offsets in that line's text.
type Place struct{ Line, Start, End int }

// Where is the statement that the program is at, if one is running.
func (d *Debugger) Where() (Place, bool) {
	at := d.place(d.it.VM.Caller(d.it.VM.PC()))
	return at, d.it.Running() && at.Line != basic.Direct
}

func (d *Debugger) place(pc int) Place {
	at := d.it.Code.Sites[pc]
	if at.Statement == nil {
		return Place{Line: at.LineNumber()}
	}
	return Place{at.Line.Number, at.Statement.Offset(), at.Statement.Next()}
}
