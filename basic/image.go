package basic

import "cmp"

// Where the Apples keep a program, unless it asks for other bounds.
const (
	WozLomem       = 0x0800
	Apple1Himem    = 0x7FFF
	AppleIIHimem   = 0xC000
	ApplesoftStart = 0x0801
)

// The bytes that a line takes in memory beside its tokens.
const (
	wozOverhead       = 3 // its length and its number
	microsoftOverhead = 5 // a link, its number and a closing zero
)

// AppendWoz appends the lines of a Woz BASIC as they lay in memory. Each starts with its length.
func (p *Program) AppendWoz(image []byte) []byte {
	for _, l := range p.Lines {
		number := l.StoredNumber()
		image = append(image, byte(len(l.stored)+wozOverhead), byte(number), byte(number>>8))
		image = append(image, l.stored...)
	}
	return image
}

// AppendMicrosoft appends the lines of a Microsoft BASIC as they lay in memory from an
// address on. Each starts with the address of the next, and a zero there ends them.
func (p *Program) AppendMicrosoft(image []byte, address int) []byte {
	for _, l := range p.Lines {
		number := l.StoredNumber()
		address += len(l.stored) + microsoftOverhead
		image = append(image, byte(address), byte(address>>8), byte(number), byte(number>>8))
		image = append(image, l.stored...)
		image = append(image, 0)
	}
	return append(image, 0, 0)
}

// AppendStored adds a line as it comes in memory, where numbers may repeat or go
// down. One that goes down counts as a repeat, since a search from the top never finds it.
//
// A zero at the start of a Microsoft BASIC's line was a way to hide it: LOAD links that line past what follows, up to
// the next zero, but a run takes that for a line of its own. So it counts as a repeat too, whatever its number.
func (p *Program) AppendStored(number int, stored []byte) *Line {
	l := p.Dialect.ParseStored(number, stored)
	if n := len(p.Lines); n > 0 {
		last := p.Lines[n-1]
		l.hidden = p.Dialect.Family == MicrosoftFamily && last.verbatim && len(last.stored) == 0 && !last.hidden
		if last.Number > number || l.hidden {
			l.Number = last.Number
			l.raisedBy = l.Number - number
		}
	}
	p.Lines = append(p.Lines, l)
	return l
}

// StoredNumber is the number in memory, which is not Number in a line that is out of order or hidden.
func (l *Line) StoredNumber() int { return l.Number - l.raisedBy }

// Hidden reports whether LIST passes over the line. See [Program.AppendStored].
func (l *Line) Hidden() bool { return l.hidden }

// Below returns the bytes that reach up to HIMEM, from above LOMEM. To a Woz
// BASIC they are the end of the program, and the lines lie below them.
func (p *Program) Below(himem int) []byte {
	for _, b := range p.Memory {
		if b.Address > cmp.Or(p.Lomem, WozLomem) && b.Address < himem && b.End() >= himem {
			return b.Data[:himem-b.Address]
		}
	}
	return nil
}

// After returns the bytes that start where the lines end, if those start at an address.
// To a Microsoft BASIC they are the end of the program, and the variables lie above them.
func (p *Program) After(start int) []byte {
	end := start + p.Size() + 2
	for _, b := range p.Memory {
		if b.Address == end {
			return b.Data
		}
	}
	return nil
}
