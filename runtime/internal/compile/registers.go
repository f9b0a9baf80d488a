package compile

import (
	"maps"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Variable is a name and its register. It outlives the code that mentions it.
type Variable struct {
	Name basic.Name
	Reg  vm.Reg
	Bare bool // some code names it with no subscript
}

// registers hands out register numbers: variables from the bottom, for good,
// and constants and temporaries from the top, for as long as their unit lasts.
type registers struct {
	Variables []*Variable // by register; register 0 is nobody's, and holds zero

	machine     *vm.Machine
	identity    func(basic.Name) basic.Name
	named       map[basic.Name]*Variable
	constants   map[constant]vm.Reg
	scratch     int      // the lowest register handed out from the top
	pool        []vm.Reg // the current unit's temporaries
	temporaries int      // how many of them the current statement has taken
	full        bool
}

// A constant is the value of a constant register.
type constant struct {
	integer int32
	text    string
	real    float64
	kind    constantKind
}

type constantKind uint8

const (
	integerConstant constantKind = iota
	realConstant
	textConstant
	borrowedConstant // the text in the register numbered integer
)

func newRegisters(m *vm.Machine, d *basic.Dialect) registers {
	return registers{
		Variables: []*Variable{{}},
		machine:   m,
		identity:  d.Identity,
		named:     map[basic.Name]*Variable{},
		constants: map[constant]vm.Reg{},
		scratch:   vm.Registers,
	}
}

// Variable returns the variable of that name, giving it a register if it is new.
func (r *registers) Variable(name basic.Name) *Variable {
	name = r.identity(name)
	v := r.named[name]
	if v == nil {
		if !r.room() {
			return r.Variables[0]
		}
		v = &Variable{Name: name, Reg: vm.Reg(len(r.Variables))}
		r.machine.Roles[v.Reg] = vm.Variable
		r.machine.Zero(v.Reg)
		r.named[name], r.Variables = v, append(r.Variables, v)
	}
	return v
}

func (r *registers) room() bool {
	r.full = r.full || len(r.Variables) >= r.scratch
	return !r.full
}

// exhausted reports whether the unit just compiled ran out of registers, and must not be run.
func (r *registers) exhausted() error {
	if r.full {
		return vm.NoMemory
	}
	return nil
}

func (r *registers) allocate(role vm.Role) vm.Reg {
	if r.room() {
		r.scratch--
	}
	reg := vm.Reg(min(r.scratch, vm.Registers-1))
	r.machine.Roles[reg] = role
	return reg
}

func (r *registers) freeScratch(to int) {
	maps.DeleteFunc(r.constants, func(_ constant, reg vm.Reg) bool { return int(reg) < to })
	r.scratch, r.pool, r.temporaries, r.full = to, nil, 0, false
}

func (r *registers) temporary() vm.Reg {
	if r.temporaries == len(r.pool) {
		r.pool = append(r.pool, r.allocate(vm.Temporary))
	}
	r.temporaries++
	return r.pool[r.temporaries-1]
}

// intern returns the register for a constant, and whether it has yet to be filled.
func (r *registers) intern(k constant) (reg vm.Reg, fresh bool) {
	reg, found := r.constants[k]
	if !found {
		reg = r.allocate(vm.Constant)
		r.constants[k] = reg
	}
	return reg, !found
}

func (r *registers) integer(n int) vm.Reg {
	reg, _ := r.intern(constant{integer: int32(n)})
	r.machine.Ints[reg] = int32(n)
	return reg
}

func (r *registers) real(x float64) vm.Reg {
	reg, _ := r.intern(constant{real: x, kind: realConstant})
	r.machine.Reals[reg] = x
	return reg
}

// literal returns the register of a string of at most vm.MaxText characters.
func (r *registers) literal(s string) vm.Reg {
	reg, fresh := r.intern(constant{text: s, kind: textConstant})
	if fresh {
		r.machine.Texts[reg] = r.machine.NewText(s)
	}
	return reg
}

// constantValue returns the integer in a register, if that is a constant.
func (r *registers) constantValue(reg vm.Reg) (int, bool) {
	return int(r.machine.Ints[reg]), r.machine.Roles[reg] == vm.Constant
}
