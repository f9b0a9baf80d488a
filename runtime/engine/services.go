package engine

import (
	"errors"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// commonServices are those that a family gets unless it has its own.
func (m *Machine) commonServices() map[compile.Service]service {
	return map[compile.Service]service{
		compile.EndDirect: end,
		compile.RanOff:    end,
		"END":             end,
		compile.PrintText: m.printText(printer{m.printByte, m.printRun}),
		compile.NewLine:   always(func() { m.printByte(console.Return) }),
		"PEEK": func(in *vm.Instr) error {
			m.vm.Ints[in.A] = int32(m.computer.Read(uint16(m.integer(in.B))))
			return nil
		},
		"POKE": func(in *vm.Instr) error {
			value, err := m.byte(in.B)
			if err == nil {
				m.computer.Write(uint16(m.integer(in.A)), value)
			}
			return err
		},
	}
}

func end(*vm.Instr) error     { return halt(Ended) }
func nothing(*vm.Instr) error { return nil }

// noTape is any statement that uses the cassette.
func noTape(*vm.Instr) error { return errors.New("there is no tape recorder") }

// always makes a service of something that takes no argument and cannot fail.
func always(do func()) service {
	return func(*vm.Instr) error {
		do()
		return nil
	}
}

func (m *Machine) integer(r vm.Reg) int { return int(m.vm.Ints[r]) }

func (m *Machine) byte(r vm.Reg) (byte, error) {
	if n := m.integer(r); n < 0 || n > 255 {
		return 0, vm.NotByte
	}
	return byte(m.integer(r)), nil
}

// word and setWord reach a sixteen-bit pointer in memory.
func (m *Machine) word(address int) int { return int(m.ram[address]) | int(m.ram[address+1])<<8 }

func (m *Machine) setWord(address, value int) {
	m.ram[address], m.ram[address+1] = byte(value), byte(value>>8)
}

// goTo continues at a line, or at the first if the number is compile.Unnumbered.
func (m *Machine) goTo(line int) error {
	index, found := m.program.Search(line)
	if !found && line != compile.Unnumbered {
		return vm.NoLine
	}
	m.vm.Goto(m.compiler.Start(index))
	return nil
}
