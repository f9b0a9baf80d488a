// Package compile is what all the compilers share: registers, sites, prices and
// jumps. It knows no dialect. A family's [Compiler] walks the tree, and calls an
// [Emitter] for each instruction.
//
// An emitter lives as long as its machine's variables do. The code is a stack
// of units: the program, then the last direct line, then any fragments of text
// that the run has found in memory, then a temporary unit, for a reply or an
// expression that is worked out in the middle of a statement. Each later unit
// compiles against the live program and is dropped without disturbing it.
//
// The compilers do not optimize. They emit plain instructions in the order in
// which the original did things, so that errors strike at the same moment, and
// the emitter records a [Site] for each. Bad text becomes a Raise.
package compile

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Compiler compiles the statements of a family of dialects. A new one is made for each unit.
type Compiler interface {
	// Statement emits the code of a statement that is not bad text. Its tokens have been priced.
	Statement(basic.Stmt)
	// Expression emits code that works out a value.
	Expression(basic.Expr) Value
}

// A Locator is a compiler that can find a variable or an element without using it.
type Locator interface {
	// Locate emits code that does so, and creates the variable if need be.
	Locate(basic.Place)
}

// A Value is where compiled code leaves a result.
type Value struct {
	Reg  vm.Reg
	Text bool
}

// A Site is where an instruction came from.
type Site struct {
	Line      *basic.Line
	Statement *basic.Statement
	Offset    int      // where in the line an error is reported
	Mentions  []vm.Reg // the variables that are created, if they do not exist, just before it runs
	Assigns   vm.Reg   // the variable that it gives a value, or 0
	First     bool     // the statement starts with this instruction

	// What a program could find in the original's memory.
	Named   vm.Reg // the variable that the text has named last, or 0
	Address uint16 // of the line, or 0 if that is not in memory; after a unit's last statement, of the next line
	ReadTo  uint16 // if it is not 0, how far the line has been read; otherwise to the end of the statement

	// What some of the originals showed of an error besides its place.
	StackDepth  int32 // the bytes that the statement has put on the processor's stack
	ErrorNumber int32 // for a BASIC that numbers its errors by where they arise
	EarlyOffset int32 // if it is not 0, the Offset for the first of two checks that the instruction makes
}

// LineNumber is the number of the site's line, or basic.Direct.
func (s Site) LineNumber() int {
	if s.Line == nil {
		return basic.Direct
	}
	return s.Line.StoredNumber()
}

// An Emitter adds code to one machine.
type Emitter struct {
	VM      *vm.Machine
	Program *basic.Program
	Prices  Prices
	State

	// What has been noted for the next instruction.
	Site  Site
	Named vm.Reg // carried on from statement to statement
	Cost  int    // in cycles
	needs int    // room on the shared stack

	// Junk is bad text after the statement. It becomes a Raise, unless the statement takes it and leaves nil.
	Junk *basic.Bad
	// Evaluating says that the unit is one expression or assignment, with no end of statement.
	Evaluating bool

	newCompiler func(*Emitter) Compiler
	compiler    Compiler
	jumps       []jump
	lineExits   []int // jumps to the end of the current line
	temporaries temporaries
	exhausted   bool // the unit has run out of registers
	inFragment  bool
}

// NewEmitter returns an emitter for a machine with no code.
func NewEmitter(m *vm.Machine, p *basic.Program, prices Prices, newCompiler func(*Emitter) Compiler) *Emitter {
	return &Emitter{VM: m, Program: p, Prices: prices, State: newState(m), newCompiler: newCompiler}
}

// PC is the index that the next instruction will have.
func (e *Emitter) PC() int { return len(e.VM.Code) }

// Last is the instruction that was emitted last.
func (e *Emitter) Last() *vm.Instr { return &e.VM.Code[e.PC()-1] }

// longestStretch bounds the cycles between jumps, and so how far a run can overshoot its budget.
const longestStretch = 1 << 17

// line compiles a line that lies at an address, or at none.
func (e *Emitter) line(l *basic.Line, address int) {
	e.Cost += e.Prices.Line
	statements := l.Statements
	if e.Program.Dialect.Refuses(l) { // the original could not have held it, but an editor can
		statements = nil
		e.Site = Site{Line: l, Statement: &basic.Statement{}, Offset: l.Fault.Offset, First: true, Address: uint16(address)}
		e.Raise(vm.Syntax)
	}
	for _, s := range statements {
		e.Site = Site{Line: l, Statement: s, Offset: s.Offset(), First: true, Address: uint16(address)}
		e.temporaries.used = 0
		e.Junk = s.Junk
		e.statement(s.Body, s.Next())
		e.Flush()
		e.Bad(e.Junk)
	}
	if e.VM.Pending() > longestStretch {
		e.Emit(vm.Instr{Op: vm.Jump, N: int32(e.PC() + 1)})
	}
	for _, pc := range e.lineExits {
		e.Patch(pc)
	}
	e.lineExits = e.lineExits[:0]
}

// statement compiles s, which runs to offset end, and prices the part of it that always runs.
func (e *Emitter) statement(s basic.Stmt, end int) {
	e.Cost += e.Prices.Statement
	if s == nil {
		return
	}
	if cond, ok := s.(*basic.If); ok && cond.Then != nil {
		end = cond.Then.Offset()
	}
	e.price(s.Offset(), end)
	e.Cost = max(e.Cost, 1) // a line number may have a negative price, and a loop that took no time could never be stopped
	if bad, ok := s.(*basic.Bad); ok {
		e.Bad(bad)
		return
	}
	e.compiler.Statement(s)
}

// Then prices and compiles the statement that an IF governs.
func (e *Emitter) Then(s *basic.If) { e.statement(s.Then, s.Next()) }

// Emit adds an instruction, with all that has been noted since the last one, and returns its index.
func (e *Emitter) Emit(in vm.Instr) int {
	in.Cost = int32(e.Cost)
	in.Need = uint8(min(e.needs, 255))
	e.Site.Named = e.Named
	e.Sites = append(e.Sites, e.Site)

	e.Cost = 0
	e.needs = 0
	e.Site.First = false
	e.Site.Mentions = nil
	e.Site.Assigns = 0
	e.Site.ReadTo = 0
	return e.VM.Append(in)
}

// Need notes that the original looked for that much room on its stack here.
func (e *Emitter) Need(bytes int) { e.needs = max(e.needs, bytes) }

// Mention notes that a variable exists from the next instruction on.
func (e *Emitter) Mention(name basic.Name) Variable {
	v := e.Variable(name)
	e.Site.Mentions = append(e.Site.Mentions, v.Reg)
	return v
}

// Flush emits a Nop if anything has been noted that no instruction carries.
func (e *Emitter) Flush() {
	if e.Site.First || e.Site.Mentions != nil || e.Cost > 0 || e.needs > 0 {
		e.Emit(vm.Instr{Op: vm.Nop})
	}
}

// Result emits an instruction whose A is a new temporary, and returns that.
func (e *Emitter) Result(in vm.Instr) vm.Reg {
	in.A = e.temporary()
	e.Emit(in)
	return in.A
}

// Assign copies a value into a variable, by redirecting the instruction that made the value if it can.
func (e *Emitter) Assign(move vm.Op, to, value vm.Reg) {
	if last := e.Last(); e.VM.Roles[value] == vm.Temporary && last.A == value && e.Site.Mentions == nil {
		last.A = to
		e.Sites[e.PC()-1].Assigns = to
		return
	}
	e.EmitStore(to, vm.Instr{Op: move, A: to, B: value})
}

// EmitStore emits an instruction that gives a value to a variable, or to an element of it.
func (e *Emitter) EmitStore(variable vm.Reg, in vm.Instr) {
	e.Site.Assigns = variable
	e.Emit(in)
}

// Raise emits an instruction that fails.
func (e *Emitter) Raise(fault vm.Fault) { e.Emit(vm.Instr{Op: vm.Raise, N: int32(fault)}) }

// Bad raises a syntax error, if there is bad text.
func (e *Emitter) Bad(b *basic.Bad) {
	if b != nil {
		e.Site.Offset = b.Offset()
		e.Raise(vm.Syntax)
	}
}

// ExpectEnd raises a syntax error if anything follows the statement, for those that look before they act.
func (e *Emitter) ExpectEnd() { e.Bad(e.Site.Statement.Junk) }
