package vm

// A Table is an array of the Microsoft family.
type Table struct {
	Base  int   // its first cell; the last subscript runs fastest
	Sizes []int // how many values each subscript can take
}

// Cells is the number of elements, or Registers if there are more than that.
func (t *Table) Cells() int {
	n := 1
	for _, size := range t.Sizes {
		n = min(n*size, Registers)
	}
	return n
}

// tables are the arrays that exist.
type tables struct {
	byRegister      []Table // one that does not exist has no Sizes
	cells           int     // how many are in use
	savedSubscripts []Reg   // the registers that Subscript has named
}

// Table returns an array, or nil if it does not exist.
func (m *Machine) Table(array Reg) *Table {
	if int(array) < len(m.byRegister) && m.byRegister[array].Sizes != nil {
		return &m.byRegister[array]
	}
	return nil
}

// NewTable makes an array of zeros or empty strings, and reports whether there was room.
func (m *Machine) NewTable(array Reg, t Table) bool {
	if m.cells+t.Cells() >= Registers {
		return false
	}
	t.Base = Registers + m.cells
	m.cells += t.Cells()
	clear(m.Reals[t.Base:][:t.Cells()])
	clear(m.Texts[t.Base:][:t.Cells()])
	for len(m.byRegister) <= int(array) {
		m.byRegister = append(m.byRegister, Table{})
	}
	m.byRegister[array] = t
	m.stale = true
	return true
}

// DropTables forgets all arrays.
func (m *Machine) DropTables() {
	clear(m.Texts[Registers:][:m.cells])
	if m.cells > 0 {
		m.stale = true // quick instructions hold the places of arrays
	}
	m.byRegister = nil
	m.cells = 0
}

// Subscripts appends the values of an instruction's subscripts to a slice.
func (m *Machine) Subscripts(in *Instr, values []int) ([]int, Fault) {
	for i := range int(in.Rank) {
		value, fault := Index.Take(m.subscript(in, i))
		if fault != NoFault {
			return nil, fault
		}
		values = append(values, value)
	}
	return values, NoFault
}

// subscript is the value of an instruction's subscript i. All but the last two were saved by Subscript.
func (m *Machine) subscript(in *Instr, i int) Number {
	saved := max(int(in.Rank)-2, 0)
	switch {
	case i < saved:
		return m.Reals[m.savedSubscripts[len(m.savedSubscripts)-saved+i]]
	case i == saved:
		return m.Reals[in.C]
	}
	return m.Reals[in.D]
}

// stepRealElement does the instructions on arrays.
func (m *Machine) stepRealElement(in *Instr) Stop {
	switch in.Op {
	case Subscript:
		m.saveSubscript(in.B, int(in.N))
		return m.advance(NoFault)
	case StoreF:
		m.Reals[m.Ints[in.A]&cellMask] = m.Reals[in.B]
		return m.advance(NoFault)
	case StoreText:
		return m.advance(m.storeText(int(m.Ints[in.A]&cellMask), m.Texts[in.B]))
	}
	if m.Table(in.B) == nil {
		m.pc++
		return Hosted
	}
	return m.advance(m.accessElement(in))
}

// saveSubscript does Subscript.
func (t *tables) saveSubscript(subscript Reg, n int) {
	t.savedSubscripts = append(t.savedSubscripts[:min(len(t.savedSubscripts), n)], subscript)
}

// accessElement does a LoadF, LoadText or LocateF in an array that exists.
func (m *Machine) accessElement(in *Instr) Fault {
	cell, fault := m.elementCell(m.Table(in.B), in)
	switch {
	case fault != NoFault:
	case in.Op == LoadF:
		m.Reals[in.A] = m.Reals[cell]
	case in.Op == LoadText:
		m.Texts[in.A] = m.Texts[cell]
	default:
		m.Ints[in.A] = int32(cell)
	}
	return fault
}

// ElementCell is the cell that a LoadF, LoadText or LocateF would use now, if there is one.
func (m *Machine) ElementCell(in *Instr) (cell int, ok bool) {
	t := m.Table(in.B)
	if t == nil || int(in.Rank)-2 > len(m.savedSubscripts) {
		return 0, false
	}
	cell, fault := m.elementCell(t, in)
	return cell, fault == NoFault
}

// elementCell returns the cell of an instruction's element. As in the original, a subscript that is
// no Index is reported ahead of an earlier one that is only too large for the array.
func (m *Machine) elementCell(t *Table, in *Instr) (cell int, fault Fault) {
	fits := int(in.Rank) == len(t.Sizes)
	for i := range int(in.Rank) {
		n, fault := Index.Take(m.subscript(in, i))
		if fault != NoFault {
			return 0, fault
		}
		fits = fits && n < t.Sizes[i]
		if fits {
			cell = cell*t.Sizes[i] + n
		}
	}
	if !fits {
		return 0, BadSubscript
	}
	return t.Base + cell, NoFault
}
