package interp

import (
	"bytes"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file keeps the program in step with its text in memory.

// TextStart is the address of the program's first line, or 0 if the program cannot be read back from memory.
func (h *Host) TextStart() int { return h.textStart }

// SetTextStart says where the family has laid the program out, or with 0 that the original could not have held it.
func (h *Host) SetTextStart(address int) {
	if slices.ContainsFunc(h.Program.Lines, h.Dialect().Refuses) { // such a line has no stored form
		address = 0
	}
	if h.compiled && address != 0 && h.textStart != 0 {
		h.Code.MoveText(address - h.textStart)
	}
	h.textStart = address
}

// ReadProgram makes the program the lines that are in memory from an address on, and returns the address after them.
// Variables, loops and subroutines stay. The run goes on at the same address, whatever is there now.
func (h *Host) ReadProgram(start int) (end int) {
	old := h.linesByAddress()
	read := basic.Program{Dialect: h.Dialect()}
	sameLayout := start == h.textStart
	var changed []int // indices
	end = start
	for lastNumber := 0; ; {
		number, stored, ok := h.family.(Addressable).LineAt(end)
		if !ok {
			break
		}
		was := old[end]
		if was != nil && was.Number == max(number, lastNumber) && bytes.Equal(was.Stored(), stored) {
			read.Lines = append(read.Lines, was)
		} else {
			changed = append(changed, len(read.Lines))
			l := read.AppendStored(number, bytes.Clone(stored))
			sameLayout = sameLayout && was != nil && was.Number == l.Number && len(was.Stored()) == len(stored)
		}
		l := read.Lines[len(read.Lines)-1]
		lastNumber = l.Number
		end += h.Dialect().Size(l)
	}
	sameLayout = sameLayout && len(read.Lines) == len(h.Program.Lines)
	h.Program.Lines = read.Lines
	h.textStart = start

	if !sameLayout {
		h.TextMoved()
		return end
	}
	for _, index := range changed {
		h.lineChanged(index)
	}
	return end
}

func (h *Host) linesByAddress() map[int]*basic.Line {
	lines := make(map[int]*basic.Line, len(h.Program.Lines))
	address := h.textStart
	for _, l := range h.Program.Lines {
		lines[address] = l
		address += h.Dialect().Size(l)
	}
	return lines
}

// TextMoved has the program compiled again before the next statement.
func (h *Host) TextMoved() {
	h.outOfDate = h.compiled
	h.relocateSoon()
}

// lineChanged has that done only if the run comes to the line, since most lines that programs write to are DATA and remarks.
func (h *Host) lineChanged(index int) {
	if !h.compiled || h.relocating && h.outOfDate {
		return
	}
	h.outOfDate = true
	for pc := h.Code.Start(index); pc < h.Code.Start(index+1); pc++ {
		if h.VM.Code[pc].Op == vm.Define { // a function is entered in the middle of a statement, which is too late
			h.relocateSoon()
		}
		if h.Code.Sites[pc].First {
			h.VM.SetTrap(pc, changedTrap)
		}
	}
}

// StoredAddress is the address of the token at an offset in a site's line, which must be in memory.
func (h *Host) StoredAddress(at compile.Site, offset int) int {
	return int(at.Address) + h.profile.LineHeader + h.Dialect().StoredOffset(at.Line, offset)
}

// mostFragments is how many are kept before they are all dropped, at the next statement.
const mostFragments = 1000

// Fragment returns the code of some text in memory. If that has to be compiled, vet sees its line first.
func (h *Host) Fragment(source compile.Source, vet func(*basic.Line) error) (compile.Fragment, error) {
	if f, ok := h.Code.Fragment(source); ok {
		return f, nil
	}
	if h.evaluating { // the temporary unit may be in use
		return compile.Fragment{}, vm.TooComplex
	}
	l := source.Parse(h.Dialect())
	if vet != nil {
		if err := vet(l); err != nil {
			return compile.Fragment{}, err
		}
	}
	f, err := h.Code.CompileFragment(source, l)
	if err != nil {
		return f, err
	}
	h.link(f.Start)
	if h.Code.Fragments() > mostFragments {
		h.relocateSoon()
	}
	return f, nil
}
