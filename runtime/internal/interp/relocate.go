package interp

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The originals remembered places in a program by their addresses, and Russet by instructions.
// This file turns one into the other, so that a run can go on when its text or its text pointer has been changed.

// A Place is where a statement starts in memory.
type Place struct {
	Address int
	AtLine  bool // the address is that of a line's header, which gives the number
	Number  int  // of the line that it is in, or basic.Direct
}

// relocation is what has to be done about the code before the run can go far.
type relocation struct {
	textStart  int
	outOfDate  bool  // the program has changed under its code
	relocating bool  // the run stops before the next statement, to bring the code up to date
	target     Place // and goes on from here instead, unless this is the zero value
}

// relocateSoon has the code brought up to date before the next statement.
func (h *Host) relocateSoon() {
	h.relocating = h.compiled
	h.updateTrapAll()
}

// MoveSoon makes the run go on at a place, once the statement under way is done.
func (h *Host) MoveSoon(to Place) {
	h.target = to
	h.relocateSoon()
}

// mustRelocate reports whether the time for that has come, before the instruction at pc.
func (h *Host) mustRelocate(pc int) bool {
	in, at := &h.VM.Code[pc], &h.Code.Sites[pc]
	if !h.relocating && !in.Has(changedTrap) || h.InMachineCode() || h.progress > 0 || h.typing.asking {
		return false
	}
	readByCode := h.target != Place{} && in.Op == vm.Raise // what looked like a mistake after the statement
	return at.First || at.Statement == nil || readByCode
}

// relocate returns the transfer that does it.
func (h *Host) relocate() error {
	target := h.target
	if target == (Place{}) && h.outOfDate && h.InProgram() && h.hasLostSeparator(h.VM.PC()) {
		return FaultIn{vm.Syntax, h.Code.Sites[h.VM.PC()-1].Line}
	}
	return Transfer(func(int) error {
		if target == (Place{}) {
			return h.catchUpWithText()
		}
		return h.GoToPlace(target)
	})
}

// hasLostSeparator reports whether something else has been written where the statement before that at pc had its end.
func (h *Host) hasLostSeparator(pc int) bool {
	start := h.anchorOf(pc).statement.Address
	return h.Code.Sites[pc].First && start != 0 && !h.family.(Addressable).EndsStatement(start-1)
}

// catchUpWithText brings the code up to date at once. Only a transfer may call it, since no instruction stays where it was.
func (h *Host) catchUpWithText() error {
	if h.compiled && !h.outOfDate && h.Code.Fragments() <= mostFragments {
		h.relocating = false
		h.updateTrapAll()
		return nil
	}
	return h.recompile(h.Code.Direct)
}

// GoToPlace continues at a place. Only a transfer may call it.
func (h *Host) GoToPlace(p Place) error {
	return h.goTo(func() (int, error) { return h.InstructionAt(p) })
}

// GoToFragment continues with some text in memory. Only a transfer may call it.
func (h *Host) GoToFragment(source compile.Source) error {
	return h.goTo(func() (int, error) {
		f, err := h.Fragment(source, nil)
		return f.Start, err
	})
}

// goTo continues at an instruction that is found once the code is up to date.
func (h *Host) goTo(find func() (pc int, err error)) error {
	if err := h.catchUpWithText(); err != nil {
		return err
	}
	pc, err := find()
	if err != nil {
		return err
	}
	h.VM.Goto(pc)
	h.running = true
	return nil
}

// nextLine is the service that ends a fragment.
func (h *Host) nextLine(*vm.Instr) error {
	next := Place{Address: int(h.Here().Address), AtLine: true}
	return Transfer(func(int) error { return h.GoToPlace(next) })
}

// InstructionAt is the code for a place: one of the program's statements if there is one there, or else a fragment.
func (h *Host) InstructionAt(p Place) (pc int, err error) {
	if pc, found := h.statementAt(p); found {
		return pc, nil
	}
	text := h.family.(Addressable)
	source := compile.Source{Number: p.Number, Address: p.Address - h.profile.LineHeader}
	if p.AtLine {
		number, _, ok := text.LineAt(p.Address)
		if !ok {
			return h.Code.End(), nil
		}
		source = compile.Source{Number: number, Address: p.Address}
	}
	source.Stored = string(text.RestOfLine(source.Address + h.profile.LineHeader))
	f, err := h.Fragment(source, nil)
	return f.Start, err
}

func (h *Host) statementAt(p Place) (pc int, found bool) {
	index, start, found := h.Code.LineAround(p.Address)
	if !found {
		return 0, false
	}
	if p.AtLine || p.Address == start {
		return h.Code.Start(index), p.AtLine && p.Address == start
	}
	for pc := h.Code.Start(index); pc < h.Code.Start(index+1); pc++ {
		if at := h.Code.Sites[pc]; at.First && h.StoredAddress(at, at.Statement.Offset()) == p.Address {
			return pc, true
		}
	}
	return 0, false
}

// An anchor is an instruction's position, in a form that outlasts the code.
type anchor struct {
	statement Place
	into      int   // how many instructions after the statement's first; or with no statement, the direct line's
	op        vm.Op // which says whether the statement is still the same there
}

func (h *Host) anchorOf(pc int) anchor {
	if h.Code.InDirectLine(pc) {
		return anchor{into: pc - h.Code.DirectStart()}
	}
	start := h.Code.StatementStart(pc)
	at := h.Code.Sites[start]
	a := anchor{Place{Address: int(at.Address), AtLine: true}, pc - start, h.VM.Code[pc].Op}
	if at.Line == nil || at.Statement == nil {
		return a
	}
	index, lineStart, inProgram := h.Code.LineAround(int(at.Address))
	if !inProgram || lineStart != int(at.Address) || h.Code.Start(index) != start {
		a.statement = Place{Address: h.StoredAddress(at, at.Statement.Offset()), Number: at.Line.Number}
	}
	return a
}

// resolve finds an anchor in new code. If its statement has become another, the result is the statement after that.
func (h *Host) resolve(a anchor) (int, error) {
	if a.statement == (Place{}) {
		return h.Code.DirectStart() + a.into, nil
	}
	start, err := h.InstructionAt(a.statement)
	if err != nil || a.into == 0 {
		return start, err
	}
	end := start
	for statement := h.Code.Sites[start].Statement; statement != nil && h.Code.Sites[end].Statement == statement; {
		end++
	}
	if pc := start + a.into; pc < end && h.VM.Code[pc].Op == a.op {
		return pc, nil
	}
	return end, nil
}

// recompile makes new code of a direct line, and of the program if that has changed. The fragments are dropped.
// Whatever led into the old code then leads to the same place in the new.
func (h *Host) recompile(direct *basic.Line) error {
	if direct == nil {
		direct = h.Dialect().Parse("")
	}
	anchors := map[int]anchor{}
	note := func(pc int) int {
		if h.willMove(pc, direct) {
			anchors[pc] = h.anchorOf(pc)
		}
		return pc
	}
	h.moveAll(note)
	here := note(h.VM.PC())
	// Dropping code drops the loops that lead into it, so these are put out of its reach.
	h.VM.MoveStacks(func(pc int) int {
		if _, noted := anchors[pc]; noted {
			return -pc
		}
		return pc
	})

	h.compiled = h.compiled && !h.outOfDate
	h.relocation = relocation{textStart: h.textStart}
	h.updateTrapAll()
	h.retrying = 0
	err := h.compileDirect(direct)

	move := func(pc int) int {
		a, noted := anchors[max(pc, -pc)]
		if err == nil && noted {
			pc, err = h.resolve(a)
		}
		if err != nil || pc >= len(h.VM.Code) {
			return 0
		}
		return pc
	}
	h.moveAll(move)
	h.VM.Goto(move(here))
	if err != nil {
		h.VM.Unwind()
	}
	return err
}

// willMove reports whether an instruction will be somewhere else after recompile. Those of a direct line that is replaced will be nowhere.
func (h *Host) willMove(pc int, direct *basic.Line) bool {
	switch {
	case !h.compiled || pc <= vm.DroppedCodePC || h.Code.InTempUnit(pc):
		return false
	case h.Code.InDirectLine(pc):
		return direct == h.Code.Direct
	case h.Code.Sites[pc].Address == 0:
		return false
	}
	return h.outOfDate || h.Code.InFragment(pc)
}

// moveAll passes every instruction's number that outlasts a statement through a function.
func (h *Host) moveAll(move func(pc int) int) {
	h.VM.MoveStacks(move)
	h.resume = move(h.resume)
	if family, ok := h.family.(Addressable); ok {
		family.MoveInstructions(move)
	}
}
