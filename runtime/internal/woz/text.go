package woz

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file is the program in memory, and makes the family [interp.Addressable].
//
// A program with machine code attached often starts with a few lines that put the code in
// place and then get out of the way: they delete themselves, or move the pointer to the
// program past the code, to where the rest of the lines are.

// A stored line is its length, its number, and its tokens.
const (
	lineHeader  = 3
	longestLine = 255

	lineEndToken = 0x01
	quoteToken   = 0x28
	remarkToken  = 0x5D
)

// Where the run has got to.
const (
	currentLine = 220 // the address of its length
	textPointer = 224
)

// LayOutProgram lays the program out below HIMEM.
func (w *interpreter) LayOutProgram() {
	h := w.host
	start := h.Word(himem) - len(w.attached) - h.Program.Size()
	if start <= h.Word(lomem) { // too large for the original, so it is given no memory
		h.SetWord(programStart, h.Word(himem))
		w.setText(0)
		return
	}
	h.SetWord(programStart, start)
	copy(w.memory(start, h.Word(himem)), append(h.Program.AppendWoz(nil), w.attached...))
	w.setText(start)
}

// setText notes where the lines have been put. Those that the original could not have held cannot be read back.
func (w *interpreter) setText(start int) {
	h := w.host
	tooLong := func(l *basic.Line) bool { return h.Dialect().Size(l) > longestLine }
	if slices.ContainsFunc(h.Program.Lines, tooLong) || h.Word(himem) > int(h.Firmware.Top) {
		start = 0
	}
	h.SetTextStart(start)
	if h.TextStart() == 0 {
		h.Watch(interp.Text)
		return
	}
	w.watchText(start + h.Program.Size())
}

func (w *interpreter) watchText(linesEnd int) {
	lines := interp.Span{From: w.host.Word(programStart), To: linesEnd}
	w.host.Watch(interp.Text, pointerSpan(himem), pointerSpan(programStart), lines)
}

// readProgram makes the program what its text in memory now says.
func (w *interpreter) readProgram() {
	w.watchText(w.host.ReadProgram(w.host.Word(programStart)))
	w.noteAttached()
}

// noteAttached notes what lies between the lines and HIMEM, so that an edit leaves it as it is.
func (w *interpreter) noteAttached() {
	if start := w.host.TextStart(); start != 0 {
		w.attached = slices.Clone(w.memory(start+w.host.Program.Size(), w.host.Word(himem)))
	}
}

// LineAt takes what does not end as a line does for machine code, unless it is a damaged line among good ones.
func (w *interpreter) LineAt(address int) (number int, stored []byte, ok bool) {
	line := w.lineBytes(address)
	if line == nil {
		return 0, nil, false
	}
	next := address + len(line)
	ok = endsWell(line) || next == w.host.Word(himem) && len(w.attached) == 0 || endsWell(w.lineBytes(next))
	return w.host.Word(address + 1), line[lineHeader:], ok
}

// lineBytes is as many bytes as the one at an address says, or nil if that cannot be a line's length.
func (w *interpreter) lineBytes(address int) []byte {
	rest := w.memory(address, w.host.Word(himem))
	if len(rest) == 0 || rest[0] <= lineHeader || int(rest[0]) > len(rest) {
		return nil
	}
	return rest[:rest[0]]
}

func endsWell(line []byte) bool { return len(line) > 0 && line[len(line)-1] == lineEndToken }

// RestOfLine has to read tokens, since either byte of a number may look like the end.
func (w *interpreter) RestOfLine(address int) []byte {
	text := w.memory(address, address+longestLine-lineHeader)
	inWord := false // a name, a string or a remark
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == lineEndToken:
			return text[:i+1]
		case c >= '0'|0x80 && c <= '9'|0x80 && !inWord:
			i += 2
		default:
			inWord = c >= 0x80 || c == quoteToken || c == remarkToken
		}
	}
	return text
}

// EndsStatement is always true: the separator is a token like any other, and what else is there is not followed.
func (w *interpreter) EndsStatement(int) bool { return true }

func (w *interpreter) CopyOut(wanted interp.Area) {
	if wanted&interp.Variables != 0 {
		w.writeVariables()
	}
	if wanted&interp.TextPointer != 0 {
		w.noteLine()
	}
}

func (w *interpreter) CopyIn(written interp.Area) {
	if written&interp.Text != 0 {
		w.readProgram()
	}
	if written&interp.Variables != 0 {
		w.readVariables()
	}
}

// noteLine puts the addresses of the current line and of the next token where programs look for them.
func (w *interpreter) noteLine() {
	h := w.host
	if !h.InProgram() {
		return
	}
	if at := h.Here(); at.Address != 0 && at.Statement != nil {
		offset := at.Statement.Next()
		if at.ReadTo != 0 {
			offset = int(at.ReadTo)
		}
		h.SetWord(currentLine, int(at.Address))
		h.SetWord(textPointer, h.StoredAddress(at, offset))
	}
}

func (w *interpreter) MoveInstructions(move func(pc int) int) { w.trace.last = move(w.trace.last) }

// del is DEL. In a program, the run goes on from the same address, whatever has been moved there.
func (w *interpreter) del(in *vm.Instr) error {
	h := w.host
	first, last := w.lineRange(in)
	if !h.InProgram() || h.TextStart() == 0 {
		w.noteAttached()
		h.Program.Delete(first, last)
		h.ProgramChanged()
		return interp.Ended
	}
	from, _ := h.Program.Search(first)
	to, found := h.Program.Search(last)
	if found { // only the first of that number goes, and so not the lines that start again from 0 after it
		to++
	}
	start := h.TextStart()
	kept := w.sizeOfFirst(from)
	deleted := w.sizeOfFirst(to) - kept
	h.Change(interp.Text)
	copy(h.RAM[start+deleted:], h.RAM[start:][:kept])
	h.SetWord(programStart, start+deleted)
	return nil
}

// sizeOfFirst is the bytes that the program's first lines take.
func (w *interpreter) sizeOfFirst(lines int) int {
	first := basic.Program{Dialect: w.host.Dialect(), Lines: w.host.Program.Lines[:lines]}
	return first.Size()
}
