package interp

import (
	"errors"
	"maps"

	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Service does a Host instruction. It returns nil to go on, a vm.Fault for a
// BASIC error, a [Stop], or an error in Russet's own words. One that waits is called again from its start.
type Service func(*vm.Instr) error

// Services are the services of a dialect, by the names that its compiler uses.
type Services map[compile.Service]Service

// With returns the services that a family shares, and a dialect's own.
func (shared Services) With(own Services) Services {
	all := maps.Clone(shared)
	maps.Copy(all, own)
	return all
}

// End is the service that ends a run.
func End(*vm.Instr) error { return Ended }

// Nothing is the service of a statement that has no effect.
func Nothing(*vm.Instr) error { return nil }

// NoTape is the service of any statement that uses the cassette.
func NoTape(*vm.Instr) error { return errors.New("there is no tape recorder") }

// Always makes a service of something that takes no argument and cannot fail.
func Always(do func()) Service {
	return func(*vm.Instr) error {
		do()
		return nil
	}
}

// Int is the value of an integer operand.
func (h *Host) Int(r vm.Reg) int { return int(h.VM.Ints[r]) }

// PeekInt is the service that a Peek instruction calls for an address that is not plain memory.
func (h *Host) PeekInt(in *vm.Instr) error {
	h.VM.Ints[in.A] = int32(h.Read(uint16(h.Int(in.B))))
	return nil
}

// Infallible makes an action of one byte into one that could fail, and never does.
func Infallible(do func(byte)) func(byte) error {
	return func(n byte) error {
		do(n)
		return nil
	}
}
