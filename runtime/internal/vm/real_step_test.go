package vm

import (
	"fmt"
	"testing"

	"github.com/russet-basic/russet/runtime/internal/mbf"
)

// TestRealArithmetic has results as they print. Package mbf tests their last bits.
func TestRealArithmetic(t *testing.T) {
	for _, c := range []struct {
		op    Op
		b, c  float64
		want  string
		fault Fault
	}{
		{MoveF, 1.5, 0, "1.5", NoFault},
		{AddF, 1.5, 2, "3.5", NoFault},
		{AddF, 0x1p126, 0x1p126, "0", Overflow},
		{SubF, 1.5, 2, "-.5", NoFault},
		{MulF, 1.5, -2, "-3", NoFault},
		{MulF, 0x1p126, 1, "0", Overflow},
		{DivF, 1, 3, ".333333333", NoFault},
		{DivF, 1, 0, "0", DivisionByZero},
		{PowF, 7, 2, "49.0000001", NoFault},
		{PowF, -8, .5, "0", BadQuantity},
		{NegF, 1.5, 0, "-1.5", NoFault},
		{AbsF, -1.5, 0, "1.5", NoFault},
		{SgnF, -1.5, 0, "-1", NoFault},
		{IntF, -1.5, 0, "-2", NoFault},
		{Sqr, 2, 0, "1.41421356", NoFault},
		{Sqr, -1, 0, "0", BadQuantity},
		{Log, 2, 0, ".693147181", NoFault},
		{Log, 0, 0, "0", BadQuantity},
		{Exp, 1, 0, "2.71828183", NoFault},
		{Exp, 89, 0, "0", Overflow},
		{Sin, 1, 0, ".841470985", NoFault},
		{Cos, 1, 0, ".540302306", NoFault},
		{Tan, 1, 0, "1.55740772", NoFault},
		{Atn, 1, 0, ".785398163", NoFault},
		{Random, -1, 0, "2.99196472E-08", NoFault},
		{AndF, 1, 2, "1", NoFault},
		{AndF, 1, 0, "0", NoFault},
		{OrF, 0, .5, "1", NoFault},
		{OrF, 0, 0, "0", NoFault},
		{AndBits, 12, 10, "8", NoFault},
		{OrBits, 12.5, 10, "14", NoFault},
		{OrBits, 1, 32768, "0", BadQuantity},
		{NotBits, 12, 0, "-13", NoFault},
	} {
		t.Run(fmt.Sprint(c.op.Form(), " of ", c.b, c.c), func(t *testing.T) {
			p := assemblePair(Instr{Op: c.op, A: x, B: y, C: z}).set(func(m *Machine) { m.Reals[y], m.Reals[z] = NumberOf(c.b), NumberOf(c.c) })
			for range 2 { // the second result may come from the memo
				s := p.run(t).expect(t, c.fault)
				equal(t, "the result", string(mbf.Append(nil, s.Reals[x])), c.want)
			}
		})
	}
}

func TestOnlyARoundedResultLosesItsGuardByte(t *testing.T) {
	s := assemblePair(
		Instr{Op: DivF, A: x, B: k(1), C: k(3)},
		Instr{Op: DivF, A: y, B: k(1), C: k(3), Rounded: true},
	).run(t)
	equal(t, "1/3 and 1/3 rounded", s.Reals[x:z], []float64{0x.AAAAAAAA80p-1, 0x.AAAAAAABp-1})
}

func TestRandomKeepsItsSeedInMemory(t *testing.T) {
	s := assemblePair(
		Instr{Op: Random, A: x, B: k(-1), N: ramStart},
		Instr{Op: Random, A: y, B: k(0), N: ramStart},
	).run(t)
	equal(t, "RND(0)", s.Reals[y], s.Reals[x])
	equal(t, "the seed", mbf.Unpack(s.RAM[:]), s.Reals[x])
}

func TestNarrow(t *testing.T) {
	for _, c := range []struct {
		r       Range
		x, want float64
		fault   Fault
	}{
		{Byte, 255.5, 255, NoFault}, {Byte, 256, 0, BadQuantity}, {Byte, -.5, 0, BadQuantity},
		{Index, 32767, 32767, NoFault}, {Index, 32768, 0, BadQuantity}, {Index, -1, 0, BadQuantity},
		{Whole, -1.5, -2, NoFault}, {Whole, -32768, 0, BadQuantity}, {Whole, 32768, 0, BadQuantity},
		{Address, -1, 65535, NoFault}, {Address, 65536, 0, BadQuantity},
		{PositiveAddress, 65535, 65535, NoFault}, {PositiveAddress, -1, 0, BadQuantity},
	} {
		s := assemblePair(Instr{Op: Narrow, A: x, B: y, N: int32(c.r)}).
			set(func(m *Machine) { m.Reals[y] = NumberOf(c.x) }).run(t).expect(t, c.fault)
		equal(t, fmt.Sprint(c.x, " in range ", c.r), s.Reals[x], c.want)
	}
}

func TestTables(t *testing.T) {
	for _, c := range []struct {
		sizes, subscripts []int
		cell              int
		fault             Fault
	}{
		{[]int{3}, []int{2}, 2, NoFault},
		{[]int{3}, []int{3}, 0, BadSubscript},
		{[]int{3}, []int{-1}, 0, BadQuantity},
		{[]int{3}, []int{0, 0}, 0, BadSubscript},
		{[]int{3, 4}, []int{2, 1}, 9, NoFault},
		{[]int{3, 4}, []int{0, 4}, 0, BadSubscript},
		{[]int{3, 4}, []int{3, -1}, 0, BadQuantity},
		{[]int{2, 2, 3, 2}, []int{1, 0, 2, 1}, 17, NoFault},
		{[]int{2, 2, 3, 2}, []int{0, 2, 0, 0}, 0, BadSubscript},
	} {
		t.Run(fmt.Sprint(c.subscripts, " of ", c.sizes), func(t *testing.T) {
			var code []Instr
			element := func(op Op, a Reg) {
				rest := c.subscripts
				for n := int32(0); len(rest) > 2; n++ {
					code = append(code, Instr{Op: Subscript, B: k(rest[0]), N: n})
					rest = rest[1:]
				}
				code = append(code, Instr{Op: op, A: a, B: list, C: k(rest[0]), D: k(rest[len(rest)-1]), Rank: uint8(len(c.subscripts))})
			}
			element(LocateF, t1)
			code = append(code, Instr{Op: StoreF, A: t1, B: k(7)})
			element(LoadF, x)
			element(LocateF, t1)
			code = append(code, Instr{Op: StoreText, A: t1, B: y})
			element(LoadText, x)
			p := assemblePair(code...).set(func(m *Machine) {
				m.NewTable(list, Table{Sizes: c.sizes})
				m.Texts[y] = m.NewText("SEVEN")
			})
			if s := p.run(t).expect(t, c.fault); c.fault == NoFault {
				equal(t, "the cell", p.quick.Reals[Registers+c.cell], 7)
				equal(t, "the number loaded", s.Reals[x], 7)
				equal(t, "the string loaded", s.Texts[x], "SEVEN")
			}
		})
	}
}

func TestTheHostMakesATableThatDoesNotExist(t *testing.T) {
	m := assemble(Instr{Op: LoadF, A: x, B: list, C: k(2), D: k(5), Rank: 2})
	for range 2 {
		equal(t, "the slot after the first stop", observe(m, m.Run()).expect(t, NoFault).PC, 2)
		m.RetryHost()
		subscripts, _ := m.Subscripts(&m.Code[m.PC()], nil)
		equal(t, "the subscripts", subscripts, []int{2, 5})
		equal(t, "room for 256 by 256", m.NewTable(list, Table{Sizes: []int{256, 256}}), false)
		equal(t, "room for 11 by 11", m.NewTable(list, Table{Sizes: []int{11, 11}}), true)
		equal(t, "the slot after the second stop", observe(m, m.Run()).expect(t, NoFault).PC, 3)
		m.DropTables()
		m.Goto(1)
	}
}
