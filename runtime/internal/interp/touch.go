package interp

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
