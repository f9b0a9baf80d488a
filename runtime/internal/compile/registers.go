package compile

import (
	"maps"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Variables take registers from the bottom, for good. Constants and
// temporaries take them from the top, for as long as their unit lasts.

// A Variable is a name and its register. It outlives the code that mentions it.
type Variable struct {
	Name basic.Name
	Reg  vm.Reg
}

// Where arrays and functions have names of their own, they are kept among the variables under these prefixes.
const (
	ArrayPrefix    basic.Name = "("
	FunctionPrefix basic.Name = "FN "
)

// IsFunction reports whether the variable is a function of DEF.
func (v Variable) IsFunction() bool { return strings.HasPrefix(string(v.Name), string(FunctionPrefix)) }

// String is the name as a program writes it.
func (v Variable) String() string { return strings.TrimPrefix(string(v.Name), string(ArrayPrefix)) }

// Variable returns the variable of that name, giving it a register if it is new.
func (e *Emitter) Variable(name basic.Name) Variable {
	name = e.Program.Dialect.Identity(name)
	reg, found := e.named[name]
	if !found && e.checkRoom() {
		reg = vm.Reg(len(e.Variables))
		e.VM.Roles[reg] = vm.Variable
		e.VM.Zero(reg)
		e.named[name] = reg
		e.Variables = append(e.Variables, Variable{name, reg})
	}
	return e.Variables[reg]
}

// checkRoom reports whether a register is free. If none is, the unit is marked as exhausted.
func (e *Emitter) checkRoom() bool {
	if len(e.Variables) >= e.scratch {
		e.exhausted = true
	}
	return !e.exhausted
}

// Allocate returns a register that lasts as long as the unit.
func (e *Emitter) Allocate(role vm.Role) vm.Reg {
	if e.checkRoom() {
		e.scratch--
	}
	reg := vm.Reg(min(e.scratch, vm.Registers-1))
	e.VM.Roles[reg] = role
	return reg
}

func (e *Emitter) freeScratch(to int) {
	maps.DeleteFunc(e.constants, func(_ constant, reg vm.Reg) bool { return int(reg) < to })
	e.scratch = to
	e.temporaries = temporaries{}
	e.exhausted = false
}

// temporaries are the registers that the statements of a unit share for their intermediate results.
type temporaries struct {
	pool []vm.Reg
	used int // how many of them the current statement has taken
}

func (e *Emitter) temporary() vm.Reg {
	t := &e.temporaries
	if t.used == len(t.pool) {
		t.pool = append(t.pool, e.Allocate(vm.Temporary))
	}
	t.used++
	return t.pool[t.used-1]
}

// WithOwnTemporaries emits code that will run in the middle of other statements, and so shares no temporaries with them.
func (e *Emitter) WithOwnTemporaries(emit func()) {
	shared := e.temporaries.pool
	e.temporaries = temporaries{}
	emit()
	e.temporaries = temporaries{pool: shared}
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
	placedConstant   // text, at the address integer
)

// intern returns the register for a constant, and whether it has yet to be filled.
func (e *Emitter) intern(k constant) (reg vm.Reg, fresh bool) {
	reg, found := e.constants[k]
	if !found {
		reg = e.Allocate(vm.Constant)
		e.constants[k] = reg
	}
	return reg, !found
}

// Integer returns the register of an integer constant.
func (e *Emitter) Integer(n int) vm.Reg {
	reg, _ := e.intern(constant{integer: int32(n)})
	e.VM.Ints[reg] = int32(n)
	return reg
}

// Real returns the register of a floating-point constant.
func (e *Emitter) Real(x float64) vm.Reg {
	reg, _ := e.intern(constant{real: x, kind: realConstant})
	e.VM.Reals[reg] = vm.NumberOf(x)
	return reg
}

// Text returns the register of a string constant. One that is too long to be a value raises an error; only a file can hold one.
func (e *Emitter) Text(s string) vm.Reg {
	if len(s) > vm.MaxText {
		e.Raise(vm.TextTooLong)
		s = ""
	}
	reg, fresh := e.intern(constant{text: s, kind: textConstant})
	if fresh {
		e.VM.Texts[reg] = e.VM.NewText(s)
	}
	return reg
}

// Borrowed returns the register of a string constant that lies in the program's text, and so takes no room for strings.
func (e *Emitter) Borrowed(text vm.Reg) vm.Reg {
	reg, _ := e.intern(constant{integer: int32(text), kind: borrowedConstant})
	e.VM.Texts[reg] = e.VM.Texts[text].Borrowed()
	return reg
}

// TextInMemory is Borrowed, for a string that lies at an address. The VM's buffers must hold it there.
func (e *Emitter) TextInMemory(s string, address int) vm.Reg {
	reg, _ := e.intern(constant{text: s, integer: int32(address), kind: placedConstant})
	e.VM.Texts[reg] = vm.TextAt(address, len(s)).Borrowed()
	return reg
}

// ConstantValue returns the integer in a register, if that is a constant.
func (e *Emitter) ConstantValue(reg vm.Reg) (int, bool) {
	return int(e.VM.Ints[reg]), e.VM.Roles[reg] == vm.Constant
}
