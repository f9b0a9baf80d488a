package vm

import "slices"

// A Table is an array of the Microsoft family.
type Table struct {
	Base  int   // its first cell; the last subscript runs fastest
	Sizes []int // how many values each subscript can take
}

// Cells is the number of elements.
func (t *Table) Cells() int {
	n := 1
	for _, size := range t.Sizes {
		n = min(n*size, Registers)
	}
	return n
}

// tables are the arrays that exist.
type tables struct {
	byRegister []*Table
	cells      int   // how many are in use
	noted      []Reg // by Subscript
}

// Table returns an array, or nil if it does not exist.
func (m *Machine) Table(array Reg) *Table {
	if int(array) < len(m.byRegister) {
		return m.byRegister[array]
	}
	return nil
}

// NewTable makes an array of zeros or empty strings, and reports whether there was room.
func (m *Machine) NewTable(array Reg, t Table) bool {
	if t.Base = Registers + m.cells; m.cells+t.Cells() >= Registers {
		return false
	}
	m.cells += t.Cells()
	clear(m.Reals[t.Base:][:t.Cells()])
	clear(m.Texts[t.Base:][:t.Cells()])
	for len(m.byRegister) <= int(array) {
		m.byRegister = append(m.byRegister, nil)
	}
	m.byRegister[array], m.stale = &t, true
	return true
}

// DropTables forgets all arrays.
func (m *Machine) DropTables() {
	clear(m.Texts[Registers:][:m.cells])
	m.stale = m.stale || m.cells > 0 // quick instructions know where arrays lie
	m.byRegister, m.cells = nil, 0
}

// Subscripts appends the values of an instruction's subscripts to a slice.
func (m *Machine) Subscripts(in *Instr, values []int) ([]int, Fault) {
	last := [...]Reg{in.C, in.D}
	for i := range int(in.Rank) {
		reg := last[0]
		if n := int(in.Rank) - 2; i < n {
			reg = m.noted[len(m.noted)-n+i]
		} else if i > 0 {
			reg = last[i-max(n, 0)]
		}
		value, fault := Index.Take(m.Reals[reg])
		if fault != NoFault {
			return nil, fault
		}
		values = append(values, value)
	}
	return values, NoFault
}

func (m *Machine) realElement(in *Instr) Stop {
	switch in.Op {
	case Subscript:
		m.note(in.B, int(in.N))
		return m.proceed(NoFault)
	case StoreF:
		m.Reals[m.Ints[in.A]&cellMask] = m.Reals[in.B]
		return m.proceed(NoFault)
	case StoreText:
		return m.proceed(m.keep(int(m.Ints[in.A]&cellMask), m.Texts[in.B]))
	}
	t := m.Table(in.B)
	if t == nil {
		m.pc++
		return Hosted
	}
	cell, fault := m.find(t, in)
	if fault == NoFault {
		m.deliver(in, cell)
	}
	return m.proceed(fault)
}

func (t *tables) note(subscript Reg, n int) {
	t.noted = append(t.noted[:min(len(t.noted), n)], subscript)
}

// deliver gives an instruction what it wants of its element.
func (m *Machine) deliver(in *Instr, cell int) {
	switch in.Op {
	case LoadF:
		m.Reals[in.A] = m.Reals[cell]
	case LoadText:
		m.Texts[in.A] = m.Texts[cell]
	default:
		m.Ints[in.A] = int32(cell)
	}
}

// reach is the common case of find, for an array of three dimensions or more.
func (m *Machine) reach(in *Instr) (cell int, ok bool) {
	t, first := m.byRegister[in.B], m.noted[len(m.noted)+2-int(in.Rank):]
	for i, size := range t.Sizes {
		reg := in.D
		if i < len(first) {
			reg = first[i]
		} else if i == len(first) {
			reg = in.C
		}
		x := m.Reals[reg]
		if x < 0 || x >= float64(size) {
			return 0, false
		}
		cell = cell*size + int(x)
	}
	return t.Base + cell, true
}

func (m *Machine) find(t *Table, in *Instr) (cell int, fault Fault) {
	var room [4]int
	subscripts, fault := m.Subscripts(in, room[:0])
	if fault != NoFault {
		return 0, fault
	}
	if !slices.EqualFunc(subscripts, t.Sizes, func(i, size int) bool { return i < size }) {
		return 0, BadSubscript
	}
	for i, subscript := range subscripts {
		cell = cell*t.Sizes[i] + subscript
	}
	return t.Base + cell, NoFault
}
