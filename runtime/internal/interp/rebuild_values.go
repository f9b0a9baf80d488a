package interp

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/saved"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// names gives the variables their registers, in their old order, which decides their prices.
func (r *Rebuilder) names(m *saved.Machine) {
	h := r.host
	h.Code.ForgetNames()
	for i, v := range m.Variables {
		stem := strings.TrimPrefix(strings.TrimPrefix(v.Name, string(compile.ArrayPrefix)), string(compile.FunctionPrefix))
		if !r.Require(stem != "" && (h.VM.Real || stem == v.Name), "a variable has a name that no program could give it") {
			return
		}
		reg := h.Code.Variable(basic.Name(v.Name)).Reg
		r.Require(int(reg) == i+1, "two variables have one name")
		if v.Sizes == nil {
			continue
		}
		r.Within("the number of an array's subscripts", len(v.Sizes), 1, math.MaxUint8)
		for _, size := range v.Sizes {
			r.Within("the size of an array", size, 1, vm.Registers)
		}
		if r.Err() == nil {
			made := h.VM.NewTable(reg, vm.Table{Sizes: slices.Clone(v.Sizes)})
			r.Require(made && strings.HasPrefix(v.Name, string(compile.ArrayPrefix)), "it has an array that memory could not hold")
		}
	}
	h.exists = make([]bool, len(h.Code.Variables))
}

// Register checks the number of a variable.
func (r *Rebuilder) Register(variable int) vm.Reg {
	if !r.Require(variable >= 1 && variable < len(r.host.Code.Variables), "it names a variable that it does not have") {
		return 0
	}
	return vm.Reg(variable)
}

// Cell is the inverse of [Describer.Element].
func (r *Rebuilder) Cell(e saved.Element) int {
	if e == (saved.Element{}) {
		return 0
	}
	v := r.host.Code.Variables[r.Register(e.Variable)]
	return r.host.cell(v.Reg, r.Within("a subscript", e.Index, 0, r.host.cellCount(v)-1))
}

// values fills the variables, once the family has given them their cells.
func (r *Rebuilder) values(m *saved.Machine) {
	h := r.host
	for i, described := range m.Variables {
		v := h.Code.Variables[i+1]
		h.exists[v.Reg] = described.Exists
		count := len(described.Numbers)
		if v.Name.IsText() {
			count = len(described.Strings)
		}
		switch {
		case v.IsFunction() && described.Definition != nil:
			h.VM.Ints[v.Reg] = int32(r.Step(described.Definition, vm.Define) + 1)
		case v.IsFunction():
		case !r.Require(count == h.cellCount(v), "a variable has the wrong number of values"):
		case !v.Name.IsText():
			for index, x := range described.Numbers {
				r.setNumber(h.cell(v.Reg, index), x)
			}
		case !h.VM.Real:
			fault := h.VM.Paste(v.Reg, 1, []byte(described.Strings[0].Text))
			r.Require(fault == vm.NoFault, "a string is longer than its DIM")
		default:
			for index, s := range described.Strings {
				r.setText(h.cell(v.Reg, index), s)
			}
		}
	}
}

// operands gives the statement of a position, which has been found, the results that it has worked out.
func (r *Rebuilder) operands(p *saved.Position) {
	if p == nil || r.Err() != nil {
		return
	}
	wanted := r.layout.Operands(p)
	if !r.Require(len(wanted) == len(p.Operands), "a statement has the wrong number of operands") {
		return
	}
	for i, o := range p.Operands {
		switch reg := int(wanted[i].Reg); {
		case wanted[i].Kind == vm.NumberResult:
			r.setNumber(reg, o.Number)
		case wanted[i].Kind == vm.TextResult && o.String != nil:
			r.setText(reg, *o.String)
		case wanted[i].Kind == vm.CellResult && o.Element != nil:
			r.host.VM.Ints[reg] = int32(r.Cell(*o.Element))
		default:
			r.Require(false, "a statement has the wrong kind of operand")
		}
	}
}

func (r *Rebuilder) setNumber(cell int, x float64) {
	if r.host.VM.Real {
		r.host.VM.Reals[cell] = r.real(x)
	} else {
		r.host.VM.Ints[cell] = r.integer(x)
	}
}

func (r *Rebuilder) integer(x float64) int32 {
	r.Require(x == float64(int16(x)), "a number is not an integer of sixteen bits")
	return int32(int16(x))
}

func (r *Rebuilder) real(x float64) vm.Number {
	const smallest, limit = 0x1p-128, 0x1p127
	if !r.Require(x == 0 || math.Abs(x) >= smallest && math.Abs(x) < limit, "a number is beyond the range of its BASIC") {
		return 0
	}
	return vm.NumberOf(x)
}

// An unmadeString is one that is to go on the VM's heap.
type unmadeString struct {
	saved.String
	cell int
}

func (r *Rebuilder) setText(cell int, s saved.String) {
	m := r.host.VM
	length := r.Within("the length of a string", len(s.Text), 0, vm.MaxText)
	if s.Age != 0 || !m.Real {
		r.unmade = append(r.unmade, unmadeString{s, cell})
		return
	}
	address := r.Within("the address of a string", s.Address, 0, vm.Buffers-1)
	copy(m.Buffers()[address:], s.Text)
	r.storeText(cell, vm.TextAt(address, length), s.Borrowed)
}

// makeStrings keeps their order, since that is the order in which they are given addresses.
func (r *Rebuilder) makeStrings() {
	const mostStrings = vm.Registers / 3 // each has a descriptor in memory
	if r.Err() != nil || !r.Require(len(r.unmade) <= mostStrings, "it has more strings than memory could hold") {
		return
	}
	slices.SortStableFunc(r.unmade, func(a, b unmadeString) int {
		return cmp.Or(cmp.Compare(a.Age, b.Age), len(a.Text)-len(b.Text))
	})
	for _, s := range r.unmade {
		r.storeText(s.cell, r.host.VM.NewText(string(s.Text)), s.Borrowed)
	}
}

func (r *Rebuilder) storeText(cell int, t vm.Text, borrowed bool) {
	if borrowed {
		t = t.Borrowed()
	}
	r.host.VM.Texts[cell] = t
}
