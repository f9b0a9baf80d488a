package compile

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A jump is an instruction whose target is a line that may not be compiled yet.
type jump struct{ pc, line int }

// Patch makes the jump at pc go to the next instruction.
func (e *Emitter) Patch(pc int) { e.VM.Code[pc].N = int32(e.PC()) }

// PatchAtLineEnd makes the jump at pc go to whatever follows the current line.
func (e *Emitter) PatchAtLineEnd(pc int) { e.lineExits = append(e.lineExits, pc) }

// JumpToLine emits a jump to a line.
func (e *Emitter) JumpToLine(in vm.Instr, line int) {
	pc := e.Emit(in)
	e.jumps = append(e.jumps, jump{pc, line})
}

// JumpWhen makes a test jump straight to a line. The price of the jump
// statement that this stands for is paid only when it is taken.
func (e *Emitter) JumpWhen(test vm.Instr, then basic.Stmt, line int) {
	e.JumpToLine(test, line)
	e.price(then.Offset(), then.Next())
	e.Last().TakenCost = int32(e.Cost + e.Prices.Statement)
	e.Cost = 0
}

// resolveJumps fills in the unit's jumps to lines. One to a missing line goes to a Raise.
func (e *Emitter) resolveJumps() {
	for _, j := range e.jumps {
		index, found := e.Program.Search(j.line)
		from := e.Sites[j.pc]
		e.VM.Code[j.pc].TakenCost += int32(e.jumpCost(from.Line.Number, index))
		// A fragment may lie anywhere, and so the search from there need not come to the program's lines.
		onward := e.inFragment && e.Prices.searchesOnward(from.Line.Number, j.line)
		if found && !onward {
			e.VM.Code[j.pc].N = int32(e.starts[index])
			continue
		}
		e.Site = Site{Line: from.Line, Statement: from.Statement, Offset: from.Offset, Address: from.Address}
		e.Patch(j.pc)
		if onward {
			e.Host(SearchOnward, e.Integer(j.line))
		}
		e.Raise(vm.NoLine)
	}
	e.jumps = e.jumps[:0]
}

// lineTable is what lets a computed GOTO find its line at once.
func (e *Emitter) lineTable() []vm.Branch {
	lines := e.Program.Lines
	if len(lines) == 0 {
		return nil
	}
	table := make([]vm.Branch, lines[len(lines)-1].Number+1)
	for i, l := range slices.Backward(lines) { // where numbers repeat, a search finds the first
		table[l.Number] = vm.Branch{PC: int32(e.starts[i]), TakenCost: int32(e.searchCosts[i])}
	}
	return table
}

// Relation is the meaning of a comparison, however its dialect spells it, or 0 for another operator.
func Relation(op string) vm.Relation {
	var r vm.Relation
	for _, c := range op {
		switch c {
		case '<':
			r |= vm.Less
		case '=':
			r |= vm.Equal
		case '>':
			r |= vm.Greater
		case '#':
			r |= vm.Less | vm.Greater
		}
	}
	return r
}

// LiteralJump returns the line that s goes to, if it is a plain jump to a literal number.
func LiteralJump(s basic.Stmt) (line int, ok bool) {
	switch s := s.(type) {
	case *basic.Target:
		return s.Line(), true
	case *basic.Branch:
		return s.Line.Line(), s.Word == "GOTO"
	case *basic.Goto:
		if n, ok := s.Line.(*basic.Number); ok && s.Word == "GOTO" && basic.Decimal(n.Digits) <= 32767 {
			return basic.Decimal(n.Digits), true
		}
	}
	return 0, false
}
