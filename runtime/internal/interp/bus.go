package interp

import "github.com/russet-basic/russet/runtime/internal/vm"

// A touchable is a computer with a device that notices the accesses that a 6502 makes in passing.
type touchable interface {
	Touch(address uint16)
}

func (h *Host) touch(address uint16) {
	if computer, ok := h.Computer.(touchable); ok {
		computer.Touch(address)
	}
}

// Poke is Write, as BASIC's POKE does it: with STA (zp),Y, which reads the address first.
func (h *Host) Poke(address uint16, value byte) {
	h.touch(address)
	h.Write(address, value)
}

func (p *processor) Touch(address uint16) {
	p.chargeSoFar()
	p.host.touch(address)
}

// AccessTime is the cycle of the access that is under way. For a PEEK that is before the clock, which
// has the whole statement on it already: otherwise the clicks of PEEK(S)-PEEK(S) would come together, and cancel.
func (h *Host) AccessTime() int64 {
	clock, pc := h.VM.Clock(), h.VM.PC()-1
	if h.evaluating || pc < 0 {
		return clock
	}
	if op := h.VM.Code[pc].Op; op != vm.Peek && op != vm.PeekF {
		return clock
	}
	return clock - int64(h.Code.CostAhead(h.Here()))
}
