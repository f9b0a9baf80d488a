package engine

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A program with machine code attached often starts with a few lines that put the code in
// place and then get out of the way: they delete themselves, or move the pointer to the
// program past the code, to where the rest of the lines are.

// rejoin comes before a GOTO, in a line that pokes the pointer to the program. The original searches from there.
func (w *woz) rejoin(in *vm.Instr) error {
	start, himem := w.word(wozProgram), w.word(wozHimem)
	if len(w.attached) == 0 || start < himem-len(w.attached) || start >= himem {
		return nil
	}
	line := w.integer(in.A)
	lines, rest := listing.InMemory(w.Dialect(), w.ram[start:himem])
	index, found := (&basic.Program{Lines: lines}).Search(line)
	if !found {
		return vm.NoLine
	}
	return w.carryOn(lines, rest, index)
}

// del is DEL. In a program, the run goes on with the next line if that has not moved.
func (w *woz) del(in *vm.Instr) error {
	first, last := w.lineRange(in)
	lines := w.program.Lines
	next := slices.Index(lines, w.here().Line) + 1
	from, _ := w.program.Search(first)
	to, found := w.program.Search(last)
	if found {
		to++
	}
	if next == 0 || to > next || w.word(wozProgram) >= w.word(wozHimem) {
		w.program.Delete(first, last)
		w.Machine.programChanged()
		return halt(Ended)
	}
	// Lines whose numbers went down may be in order now, so they are read afresh.
	w.program.Lines = slices.Delete(lines, from, to)
	lines, rest := listing.InMemory(w.Dialect(), append(w.program.AppendWoz(nil), w.attached...))
	return w.carryOn(lines, rest, min(next-(to-from), len(lines)))
}

// carryOn runs on in other lines, with the variables as they are.
func (w *woz) carryOn(lines []*basic.Line, attached []byte, index int) error {
	w.program.Lines, w.attached = lines, attached
	w.Machine.programChanged()
	if err := w.compile(); err != nil {
		return err
	}
	w.vm.Goto(w.compiler.Start(index))
	return nil
}
