package microsoft

import (
	"bytes"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file makes the family [interp.Addressable].

// The areas of memory that only this family has.
const (
	dataArea         = interp.FirstOwnArea << iota // READ's place
	foreignArea                                    // the characters of strings that lie neither in the text nor in the string space
	lastVariableArea                               // Applesoft's note of the variable that it has looked up last
)

// pointerSpan is the addresses of the pointers from first to last.
func (b *interpreter) pointerSpan(first, last int) interp.Span {
	return interp.Span{From: b.pointers + first, To: b.pointers + last + 2}
}

func (b *interpreter) CopyOut(wanted interp.Area) {
	if wanted&interp.Variables != 0 {
		b.writeVariables()
	}
	if wanted&interp.TextPointer != 0 {
		b.noteLine()
	}
	if wanted&dataArea != 0 {
		b.noteData()
	}
}

func (b *interpreter) CopyIn(written interp.Area) {
	if written&dataArea != 0 {
		b.recallPlace()
		b.dataMoved = true
	}
	if written&interp.Text != 0 {
		b.readProgram()
	}
	if written&interp.Variables != 0 {
		b.readVariables()
	}
	if written&foreignArea != 0 {
		for _, s := range b.foreign {
			b.followCharacters(s)
		}
	}
}

// readProgram makes the program what its text in memory now says.
func (b *interpreter) readProgram() {
	b.host.CopyOut(dataArea) // READ goes on from the same address
	b.dataMoved = true
	b.forgetData()
	start := b.pointer(textStart)
	b.setText(start, b.host.ReadProgram(start)+2)
}

// setText notes where the lines lie, with the two zeros that end them.
func (b *interpreter) setText(start, end int) {
	b.lines = interp.Span{From: start, To: min(end, ramTop)}
	b.host.Watch(interp.Text, b.pointerSpan(textStart, textStart), b.lines)
	b.followCharacters(b.lines)
}

// LineAt goes by the zero that ends each line, as a run does. Of the link it needs only that it does not lead to page zero.
func (b *interpreter) LineAt(address int) (number int, stored []byte, ok bool) {
	if address+lineHeader >= ramTop || b.host.RAM[address+1] == 0 {
		return 0, nil, false
	}
	stored = b.RestOfLine(address + lineHeader)
	return b.host.Word(address + 2), stored, len(stored) < basic.MaxLineLength
}

func (b *interpreter) RestOfLine(address int) []byte {
	from := min(address, ramTop)
	text, _, _ := bytes.Cut(b.host.RAM[from:min(from+basic.MaxLineLength, ramTop)], []byte{0})
	return text
}

func (b *interpreter) EndsStatement(address int) bool {
	separator := b.bytesAt(address, 1)[0]
	return separator == ':' || separator == 0
}

// findLine follows the links from the line at an address to the first whose number is at least that, or to the program's end.
func (b *interpreter) findLine(address, number int) (line int, found bool) {
	for range ramTop / lineHeader { // the links may go round
		if address+lineHeader > ramTop || b.host.RAM[address+1] == 0 {
			break
		}
		if n := b.host.Word(address + 2); n >= number {
			return address, n == number
		}
		address = b.host.Word(address)
	}
	return address, false
}

// searchOnward is the service with which a fragment jumps to a line that may follow it in memory.
func (b *interpreter) searchOnward(in *vm.Instr) error {
	at := b.host.Here()
	address, found := b.findLine(int(at.Address)+b.host.Dialect().Size(at.Line), b.host.Int(in.A))
	if !found {
		return vm.NoLine
	}
	return interp.Transfer(func(int) error { return b.host.GoToPlace(interp.Place{Address: address, AtLine: true}) })
}

// MoveInstructions moves the functions. One whose DEF has gone from the text is no longer defined.
func (b *interpreter) MoveInstructions(move func(pc int) int) {
	m := b.host.VM
	for _, v := range b.host.Code.Variables {
		if !v.IsFunction() || m.Ints[v.Reg] == 0 {
			continue
		}
		define := move(int(m.Ints[v.Reg]) - 1) // the body itself may have changed
		m.Ints[v.Reg] = 0
		if define > 0 && m.Code[define].Op == vm.Define {
			m.Ints[v.Reg] = int32(define + 1)
		}
	}
}

// bytesAt is n bytes of memory. Where there is none they are zeros, and writing to them does nothing.
func (b *interpreter) bytesAt(address, n int) []byte {
	if address < 0 || address+n > ramTop {
		return make([]byte, n)
	}
	return b.host.RAM[address:][:n]
}
