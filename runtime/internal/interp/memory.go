package interp

import "slices"

// Variables live in registers and the program runs as code, so memory has neither until a program looks.
// The addresses where the original kept them are watched. The first read or write of one has the family copy
// that area out to memory; if any byte of it has changed when BASIC goes on, the family copies it in again.
// A program that never looks pays nothing.

// An Area is a part of memory that is copied as a whole, or a set of such parts.
type Area uint8

// The areas that the interpreter itself knows. A family numbers its own from FirstOwnArea.
const (
	devices     Area = 1 << iota // not memory at all
	Text                         // the program's lines, and the pointers to them
	Variables                    // the variables, arrays and strings, and the pointers to them
	TextPointer                  // where the run has got to

	FirstOwnArea
)

// A Span is the addresses from From up to To.
type Span struct{ From, To int }

// Holds reports whether an address is in the span.
func (s Span) Holds(address int) bool { return address >= s.From && address < s.To }

// areas is the state of the watched memory.
type areas struct {
	spans     map[Area][]Span // never changed in place
	copiedOut Area            // those in which memory is up to date
	written   Area            // those in which it is ahead
	polled    Area            // those that count as written after every service
}

// Watch says where an area lies from now on.
func (h *Host) Watch(area Area, spans ...Span) {
	old := h.areas.spans[area]
	if slices.Equal(old, spans) {
		return
	}
	h.areas.spans[area] = slices.Clone(spans)
	grown := slices.EqualFunc(old, spans, func(was, is Span) bool { return was.From == is.From && was.To <= is.To })
	if grown { // as at each new variable, which should not cost as much as all the arrays
		for i, s := range spans {
			h.mark(area, Span{max(old[i].To, s.From), s.To})
		}
		return
	}
	for _, s := range old {
		marks := h.marks(s)
		for i := range marks {
			marks[i] &^= uint8(area)
		}
	}
	for _, s := range spans {
		h.mark(area, s)
	}
}

func (h *Host) mark(area Area, s Span) {
	marks := h.marks(s)
	for i := range marks {
		marks[i] |= uint8(area)
	}
}

// marks is the VM's table for a span, which a program's pointers may have put anywhere.
func (h *Host) marks(s Span) []uint8 {
	to := min(max(s.To, 0), len(h.VM.Watched))
	return h.VM.Watched[min(max(s.From, 0), to):to]
}

// markAll makes the VM's table afresh.
func (h *Host) markAll() {
	clear(h.VM.Watched[:])
	for area, spans := range h.areas.spans {
		for _, s := range spans {
			h.mark(area, s)
		}
	}
}

// AreasIn is those that have any address in a span.
func (h *Host) AreasIn(s Span) (found Area) {
	for _, mark := range h.marks(s) {
		found |= Area(mark)
	}
	return found &^ devices
}

// Poll makes an area count as written after every service, or no longer. It is for memory that the computer itself may change.
func (h *Host) Poll(area Area, on bool) {
	h.areas.polled &^= area
	if on {
		h.areas.polled |= area
	}
}

// Read returns the byte at an address, as a program finds it.
func (h *Host) Read(address uint16) byte {
	h.CopyOutAt(address)
	return h.Computer.Read(address)
}

// Write sets the byte at an address, as a program does.
func (h *Host) Write(address uint16, value byte) {
	area := Area(h.VM.Watched[address])
	h.CopyOut(area)
	if h.RAM[address] != value {
		h.areas.written |= area &^ devices
	}
	h.Computer.Write(address, value)
}

// ReadSpan is Read, for each address of a span.
func (h *Host) ReadSpan(s Span) []byte {
	var data []byte
	for address := s.From; address < s.To; address++ {
		data = append(data, h.Read(uint16(address)))
	}
	return data
}

// WriteBytes is Write, for bytes from an address on.
func (h *Host) WriteBytes(address int, data []byte) {
	for i, b := range data {
		h.Write(uint16(address+i), b)
	}
}

// CopyOut brings some areas of memory up to date, so that they can be read directly.
func (h *Host) CopyOut(wanted Area) {
	if missing := wanted &^ (h.areas.copiedOut | devices); missing != 0 {
		h.areas.copiedOut |= missing
		h.family.(Addressable).CopyOut(missing)
	}
}

// CopyOutAt is CopyOut, for the areas that an address is in.
func (h *Host) CopyOutAt(address uint16) { h.CopyOut(Area(h.VM.Watched[address])) }

// Change is CopyOut, for areas that are about to be written directly.
func (h *Host) Change(changed Area) {
	h.CopyOut(changed)
	h.areas.written |= changed
}

// CopyIn makes BASIC follow what has been written in some areas. After that their memory may fall behind again.
func (h *Host) CopyIn(wanted Area) {
	written := (h.areas.written | h.areas.polled) & wanted
	h.discard(wanted)
	if written != 0 {
		h.family.(Addressable).CopyIn(written)
	}
}

// discard forgets that some areas have been copied out or written.
func (h *Host) discard(unwanted Area) {
	h.areas.copiedOut &^= unwanted
	h.areas.written &^= unwanted
}

// followMemory is for when BASIC goes on. That is after every service, so it is small enough to be inlined.
func (h *Host) followMemory() {
	if h.areas.copiedOut|h.areas.polled != 0 {
		h.copyInAll()
	}
}

// copyInAll leaves machine code that has not returned the pointers that it may be using.
func (h *Host) copyInAll() {
	switch {
	case h.call.Active:
	case h.outer.Active:
		h.CopyIn(Text | Variables)
	default:
		h.CopyIn(^devices)
	}
}
