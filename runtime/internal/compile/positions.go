package compile

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/saved"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A state file names a point in a run by its line, its statement and a step in that: a service, or a jump that is returned to.
// This file turns instructions into those positions, and back. Old files must still lead to the right instruction, so
// whatever the compilers become, a statement keeps the names and the order of its steps, and the operands that wait at each.

// stepNames are the steps that are not services.
var stepNames = map[vm.Op]string{
	vm.Gosub: "GOSUB", vm.GosubLine: "GOSUB", vm.Call: "GOSUB", vm.CallLine: "GOSUB", vm.GosubF: "GOSUB",
	vm.For: "FOR", vm.ForUnique: "FOR", vm.ForReserved: "FOR", vm.ForF: "FOR",
	vm.Define: "DEF", vm.Invoke: "FN",
}

// MayWait reports whether the instruction at pc is of a kind whose service can wait.
func (e *Emitter) MayWait(pc int) bool {
	op := e.VM.Code[pc].Op
	return op == vm.Host || op == vm.Deposit
}

// stepName is "" for an instruction that is no step.
func (e *Emitter) stepName(pc int) string {
	in := &e.VM.Code[pc]
	if e.MayWait(pc) {
		return string(e.Services[in.N])
	}
	return stepNames[in.Op]
}

// A span is the instructions from one up to another.
type span struct{ from, to int }

// A Layout is the emitter's code, with a number for each fragment that a position has named.
type Layout struct {
	*Emitter
	Sources []Source
}

// Position describes an instruction, or returns nil if it belongs to no text. One that is neither a step nor the start of a
// statement is described by the last of those before it. With asStep, one that is both is described as the step.
func (l *Layout) Position(pc int, asStep bool) *saved.Position {
	p := l.unitOf(pc)
	if p == nil || p.In == saved.Dropped {
		return p
	}
	statements := l.statements(p)
	p.Statement = slices.IndexFunc(statements, func(s span) bool { return pc < s.to })
	if p.Statement < 0 {
		return nil
	}
	from := statements[p.Statement].from
	if pc == from && !asStep {
		return p
	}
	step := pc
	if !asStep && l.stepName(pc-1) != "" { // a loop's body or a return, whatever may follow it
		step--
	}
	for step >= from && l.stepName(step) == "" {
		step--
	}
	if step < from {
		return p
	}
	p.Step = l.stepName(step)
	p.Done = step < pc
	for earlier := from; earlier < step; earlier++ {
		if l.stepName(earlier) == p.Step {
			p.Earlier++
		}
	}
	return p
}

func (l *Layout) unitOf(pc int) *saved.Position {
	switch {
	case pc < vm.DroppedCodePC || pc >= l.PC():
		return nil
	case pc == vm.DroppedCodePC:
		return &saved.Position{In: saved.Dropped}
	case l.InDirectLine(pc):
		return &saved.Position{In: saved.InDirect}
	case l.InFragment(pc):
		return &saved.Position{In: saved.InFragment, Line: l.fragmentNumber(pc)}
	case l.InTempUnit(pc):
		return &saved.Position{In: saved.InReply}
	}
	after, _ := slices.BinarySearch(l.starts, pc+1)
	return &saved.Position{In: saved.InProgram, Line: after - 1}
}

func (l *Layout) fragmentNumber(pc int) int {
	var source Source
	start := 0
	for s, f := range l.fragments {
		if f.Start <= pc && f.Start > start {
			source, start = s, f.Start
		}
	}
	if !slices.Contains(l.Sources, source) {
		l.Sources = append(l.Sources, source)
	}
	return slices.Index(l.Sources, source)
}

// statements returns the code of each statement of a position's line, and then that of the line's end, if it has any.
func (l *Layout) statements(p *saved.Position) []span {
	switch {
	case p.In == saved.InProgram && p.Line >= 0 && p.Line < len(l.starts)-1:
		return l.divide(span{l.starts[p.Line], l.starts[p.Line+1]})
	case p.In == saved.InProgram && p.Line == len(l.starts)-1 && p.Line >= 0:
		return []span{{l.End(), l.End() + 1}}
	case p.In == saved.InDirect && l.Direct != nil:
		return l.divide(span{l.programEnd.pc, l.directEnd.pc})
	case p.In == saved.InFragment && p.Line >= 0 && p.Line < len(l.Sources):
		return l.divide(span{l.fragments[l.Sources[p.Line]].Start, l.fragmentsEnd.pc})
	case p.In == saved.InReply && l.Reply != nil:
		return []span{{l.fragmentsEnd.pc, l.PC()}}
	}
	return nil
}

// divide splits the code of one line.
func (e *Emitter) divide(line span) (statements []span) {
	for pc := line.from; pc < line.to; pc++ {
		at := &e.Sites[pc]
		switch {
		case at.Line != e.Sites[line.from].Line:
			return statements
		case at.Statement == nil: // what follows is never run
			return append(statements, span{pc, pc + 1})
		case pc == line.from || at.Statement != e.Sites[pc-1].Statement:
			statements = append(statements, span{from: pc})
		}
		statements[len(statements)-1].to = pc + 1
	}
	return statements
}

// Instruction is the inverse of Position.
func (l *Layout) Instruction(p *saved.Position) (pc int, ok bool) {
	if p.In == saved.Dropped {
		return vm.DroppedCodePC, l.PC() > vm.DroppedCodePC
	}
	statements := l.statements(p)
	if p.Statement < 0 || p.Statement >= len(statements) {
		return 0, false
	}
	s := statements[p.Statement]
	if p.Step == "" {
		return s.from, true
	}
	earlier := 0
	for pc := s.from; pc < s.to; pc++ {
		switch {
		case l.stepName(pc) != p.Step:
		case earlier != p.Earlier:
			earlier++
		case p.Done:
			return pc + 1, true
		default:
			return pc, true
		}
	}
	return 0, false
}

// InFunction reports whether an instruction is in the body of a DEF.
func (e *Emitter) InFunction(pc int) bool {
	statement := e.VM.Code[e.StatementStart(pc):pc]
	return slices.ContainsFunc(statement, func(in vm.Instr) bool { return in.Op == vm.Define && int(in.N) > pc })
}

// An Operand is a register that holds a result, and the kind of that.
type Operand struct {
	Reg  vm.Reg
	Kind vm.ResultKind
}

// Operands are the results that the statement of a position has worked out before it, and will use after it.
func (l *Layout) Operands(p *saved.Position) (operands []Operand) {
	pc, ok := l.Instruction(p)
	if !ok || p.Step == "" || p.In == saved.Dropped {
		return nil
	}
	s := l.statements(p)[p.Statement]
	for _, in := range l.VM.Code[s.from:pc] {
		isResult := int(in.A) >= l.scratch && l.VM.Roles[in.A] != vm.Constant
		isKnown := slices.ContainsFunc(operands, func(o Operand) bool { return o.Reg == in.A })
		isUsed := func(later vm.Instr) bool { return slices.Contains([]vm.Reg{later.A, later.B, later.C, later.D}, in.A) }
		if isResult && !isKnown && slices.ContainsFunc(l.VM.Code[pc:s.to], isUsed) {
			operands = append(operands, Operand{in.A, in.Op.Result()})
		}
	}
	return operands
}

// Lines returns the lines that the code was made of, and the address that they had, or 0.
func (s *State) Lines() (lines []*basic.Line, address int) {
	for _, pc := range s.starts[:max(len(s.starts)-1, 0)] {
		lines = append(lines, s.Sites[pc].Line)
	}
	if len(s.addresses) > 0 {
		address = s.addresses[0]
	}
	return lines, address
}
