package vm

import (
	"fmt"
	"testing"
)

func TestIntegerArithmetic(t *testing.T) {
	for _, c := range []struct {
		op         Op
		b, c, want int32
		fault      Fault
	}{
		{Move, minInt, 0, minInt, NoFault},
		{Add, 2, 3, 5, NoFault},
		{Add, -32767, -1, minInt, NoFault},
		{Add, maxInt, 1, 0, Overflow},
		{Sub, 2, 3, -1, NoFault},
		{Sub, minInt, 1, 0, Overflow},
		{Sub, -1, minInt, 0, Overflow},
		{Mul, -6, 7, -42, NoFault},
		{Mul, 200, 200, 0, Overflow},
		{Mul, 6, 10923, 2, NoFault},
		{Mul, minInt, 0, 0, Overflow},
		{Div, -7, 2, -3, NoFault},
		{Div, 1, 0, 0, Overflow},
		{Div, minInt, 1, 0, Overflow},
		{Mod, -7, 3, -1, NoFault},
		{Mod, 7, -3, -1, NoFault},
		{Mod, -7, -3, 1, NoFault},
		{Mod, 13, 8, 5, NoFault},
		{Mod, -13, 8, -5, NoFault},
		{Mod, 1, 0, 0, Overflow},
		{Pow, -2, 3, -8, NoFault},
		{Pow, 0, 0, 1, NoFault},
		{Pow, 2, -1, 0, NoFault},
		{Pow, -1, 32767, -1, NoFault},
		{Pow, -1, 1000, 1, NoFault},
		{Pow, 0, 1000, 0, NoFault},
		{Pow, 2, 15, 0, Overflow},
		{Neg, 5, 0, -5, NoFault},
		{Neg, minInt, 0, 0, Overflow},
		{Abs, -5, 0, 5, NoFault},
		{Abs, minInt, 0, 0, Overflow},
		{Sgn, -5, 0, -1, NoFault},
		{Sgn, 0, 0, 0, NoFault},
		{Sgn, 5, 0, 1, NoFault},
		{Not, 0, 0, 1, NoFault},
		{Not, minInt, 0, 0, NoFault},
		{And, 1, 2, 1, NoFault},
		{And, 1, 0, 0, NoFault},
		{Or, 0, 2, 1, NoFault},
		{Or, 0, 0, 0, NoFault},

		{AddWrap, maxInt, 1, minInt, NoFault},
		{SubWrap, minInt, 1, maxInt, NoFault},
		{MulWrap, 200, 200, -25536, NoFault},
		{DivWrap, minInt, 2, -16384, NoFault},
		{DivWrap, minInt, 20000, 0, NoFault},
		{DivWrap, 1, 0, 0, DivisionByZero},
		{SubNegated, 1, minInt, -32767, NoFault},
		{SubNegated, -1, minInt, 0, Overflow},
		{MulSigned, 255, -128, -32640, NoFault},
		{MulSigned, 256, -128, 0, Overflow},
		{DivSigned, 7, -2, -3, NoFault},
		{DivSigned, minInt, 1, 0, Overflow},
		{DivSigned, 1, 0, 0, DivisionByZero},
	} {
		t.Run(fmt.Sprint(c.op.Form(), " of ", c.b, c.c), func(t *testing.T) {
			for _, role := range []Role{Variable, Constant} { // they get different quick instructions
				s := assemblePair(Instr{Op: c.op, A: x, B: y, C: z}).set(func(m *Machine) {
					m.Ints[y], m.Ints[z] = c.b, c.c
					m.Roles[z] = role
				}).run(t).expect(t, c.fault)
				equal(t, "the result", s.Ints[x], c.want)
			}
		})
	}
}

func TestRelations(t *testing.T) {
	// Each relation has its results for 1, 2 and 3 against 2.
	for relation, want := range map[Relation][3]int32{
		Less: {1, 0, 0}, Equal: {0, 1, 0}, Greater: {0, 0, 1},
		Less | Equal: {1, 1, 0}, Less | Greater: {1, 0, 1}, Equal | Greater: {0, 1, 1},
	} {
		ints := assemblePair(
			Instr{Op: Compare, Relation: relation, A: x, B: w, C: k(2)},
			Instr{Op: Order, Relation: relation, A: y, B: w, C: k(2)},
			Instr{Op: CompareText, Relation: relation, A: z, B: w, C: x},
		)
		reals := assemblePair(
			Instr{Op: CompareF, Relation: relation, A: x, B: w, C: k(2), D: k(-1)},
			Instr{Op: RelateTexts, Relation: relation, A: y, B: w, C: x, D: k(-1)},
		)
		for i, want := range want {
			operands := func(m *Machine) {
				m.Ints[w] = int32(i + 1)
				m.Reals[w] = Number(i + 1)
				m.Texts[w] = m.NewText(fmt.Sprint(i + 1))
				m.Texts[x] = m.NewText("2")
			}
			what := fmt.Sprintf("relation %03b of %d and 2", relation, i+1)
			s := ints.set(operands).run(t)
			equal(t, what, s.Ints[x:w], []int32{want, want, want})
			s = reals.set(operands).run(t)
			equal(t, what, s.Reals[x:z], []float64{float64(-want), float64(-want)})
		}
	}
}

func TestOnlyWozsComparisonOverflows(t *testing.T) {
	for _, c := range []struct {
		op       Op
		relation Relation
		b, c     int32
		fault    Fault
	}{
		{Compare, Greater, 20000, -20000, Overflow},
		{Compare, Greater, minInt, 0, Overflow},
		{Compare, Less, minInt, 0, NoFault},
		{Order, Greater, 20000, -20000, NoFault},
	} {
		assemblePair(Instr{Op: c.op, Relation: c.relation, A: x, B: y, C: z}).set(func(m *Machine) {
			m.Ints[y], m.Ints[z] = c.b, c.c
		}).run(t).expect(t, c.fault)
	}
}

func TestIntegerArrays(t *testing.T) {
	for _, whole := range []bool{false, true} {
		p := assemblePair( // list(x) = 7: y = list(x), where the first subscript is 1
			Instr{Op: Locate, A: t1, B: list, C: x, D: k(1)},
			Instr{Op: Store, A: t1, B: k(7)},
			Instr{Op: Load, A: y, B: list, C: x, D: k(1)},
		).set(func(m *Machine) { m.SetArray(list, Array{Base: 4, Count: 2, FirstInCell: whole}) })
		for i, fault := range []Fault{BadSubscript, NoFault, NoFault, NoFault, BadSubscript} {
			s := p.set(func(m *Machine) { m.Ints[x], m.Ints[y] = int32(i), 0 }).run(t).expect(t, fault)
			if fault == NoFault {
				equal(t, "the element loaded", s.Ints[y], 7)
				equal(t, "its cell", p.quick.Ints[p.quick.Cell(list, i-1)], 7)
			}
		}
		equal(t, "whether the variable is the first element", p.quick.Ints[list] == 7, !whole)
	}
}

func TestAnArrayThatMovesIsFoundAgain(t *testing.T) {
	p := assemblePair(Instr{Op: Load, A: x, B: list, C: k(1)})
	for _, base := range []uint16{2, 10} {
		s := p.set(func(m *Machine) {
			m.SetArray(list, Array{Base: base, Count: 1})
			m.Ints[m.Cell(list, 1)] = int32(base)
		}).run(t)
		equal(t, "the element", s.Ints[x], int32(base))
	}
}

func TestPlainRAM(t *testing.T) {
	s := assemblePair(
		Instr{Op: Poke, A: k(ramStart), B: k(9)},
		Instr{Op: Peek, A: x, B: k(ramStart)},
		Instr{Op: Deposit, A: y, B: k(ramStart + 1), C: k(0x103)},
	).run(t).expect(t, NoFault)
	equal(t, "memory", s.RAM[:2], []byte{9, 3})
	equal(t, "the results", s.Ints[x:z], []int32{9, 0x0103})

	s = assemblePair(
		Instr{Op: PokeF, A: k(ramStart), B: k(9)},
		Instr{Op: PeekF, A: x, B: k(ramStart)},
	).run(t).expect(t, NoFault)
	equal(t, "memory", s.RAM[0], 9)
	equal(t, "the result", s.Reals[x], 9)
}

func TestTheHostDoesWhatIsNotPlainRAM(t *testing.T) {
	for _, in := range []Instr{
		{Op: Peek, A: x, B: k(ramStart - 1)}, {Op: Peek, A: x, B: k(-1)}, {Op: PeekF, A: x, B: k(ramStart - 1)},
		{Op: Poke, A: k(ramStart - 1)}, {Op: Poke, A: k(ramStart), B: k(256)}, {Op: Deposit, A: x, B: k(-1)},
		{Op: PokeF, A: k(-1)}, {Op: PokeF, A: k(ramStart), B: k(256)},
	} {
		s := assemblePair(in).set(func(m *Machine) {
			m.Watched[ramStart-1] = 1
			m.Watched[0xFFFF] = 1
		}).run(t).expect(t, NoFault)
		equal(t, "the slot after "+in.Op.Form(), s.PC, 2)
	}
}
