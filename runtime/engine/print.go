package engine

import "github.com/russet-basic/russet/runtime/internal/vm"

// A printer is how a BASIC prints: a character, or quicker, a run of printable ones as for console.Computer.
type printer struct {
	put func(c byte)
	run func(text []byte) int
}

// some prints at least one character of text, and returns how many.
func (p printer) some(text []byte) int {
	n := 0
	for n < len(text) && text[n] >= ' ' && text[n] <= '~' {
		n++
	}
	if n > 1 {
		if n = p.run(text[:n]); n > 0 {
			return n
		}
	}
	p.put(text[0])
	return 1
}

func (p printer) write(text []byte) {
	for len(text) > 0 {
		text = text[p.some(text):]
	}
}

// printText makes the service that prints a string. It can pause between characters, which is how slow printing shows.
func (m *Machine) printText(p printer) service {
	return func(in *vm.Instr) error {
		for text := m.vm.Bytes(m.vm.Texts[in.A]); m.printed < len(text); {
			if m.printed += p.some(text[m.printed:]); m.printed < len(text) && m.vm.Overdue() {
				return halt(Paused)
			}
		}
		m.printed = 0
		return nil
	}
}

func (m *Machine) print(text string) { m.printBytes([]byte(text)) }

func (m *Machine) printBytes(text []byte) { printer{m.printByte, m.printRun}.write(text) }

func (m *Machine) printByte(c byte) {
	m.computer.Print(c)
	m.vm.Charge(m.profile.character)
}

func (m *Machine) printRun(text []byte) int {
	n := m.computer.PrintRun(text)
	m.vm.Charge(n * m.profile.character)
	return n
}
