package vm

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// anyNumber is one at an edge of a short cut or of a range, in either form. It has a guard byte only if that is allowed.
func anyNumber(r *rand.Rand, guarded bool) Number {
	long := float64(r.Uint32()) / (1 << 30)
	if guarded && r.IntN(2) == 0 {
		long = float64(r.Uint64N(1<<40)) / (1 << 38)
	}
	edge := pick[float64](r, 255, 256, 32767, 32768, 65535, 65536, 1<<24-1, 1<<24+1, 1<<31-1, 1<<31, 46341, 0x1p126, 0x1p-127, .5)
	x := pick(r, float64(r.IntN(5)), float64(r.IntN(5)), long, edge)
	if r.IntN(3) == 0 {
		x = 0 - x
	}
	return pick(r, NumberOf(x), NumberOf(x), Number(math.Float64bits(x)))
}

func TestRealGroupsDoWhatStepDoes(t *testing.T) {
	const unequal = Less | Greater
	op := func(op Op, a, b, c Reg) Instr { return Instr{Op: op, A: a, B: b, C: c, D: k(1)} }
	compare := func(op Op) Instr { return Instr{Op: op, Relation: Less, A: t1, B: x, C: z, D: k(1)} }
	branch := func(r Relation, in Instr) []Instr {
		return []Instr{in, {Op: JumpIfF, Relation: r, A: t1, N: 4, TakenCost: 50}, incrementReal(w)}
	}
	element := Instr{Op: LoadF, A: t1, B: other, C: x, D: x, Rank: 1}
	// A loop goes round at most twice.
	loop := []Instr{op(ForF, x, z, y), {Op: JumpIfF, Relation: Equal, A: w, N: 5}, op(MoveF, w, 0, 0), {Op: NextF}}
	groups := []group{
		{"a comparison", rCompare, []Instr{compare(CompareF), op(MoveF, w, t1, 0)}},
		{"the middle of a string", rMid, []Instr{{Op: Mid, A: x, B: y, C: z, D: w}}},
		{"a turn of a loop", rFor, loop},
		{"an element of a list", rLoad, []Instr{{Op: LoadF, A: w, B: other, C: z, D: z, Rank: 1}}},
		{"an element of a table", rLoad2D, []Instr{{Op: LoadF, A: w, B: list, C: x, D: z, Rank: 2}}},
		{"a choice", rChoose, []Instr{{Op: Choose, A: z, N: 2, Rank: 1}, incrementReal(w), incrementReal(w)}},

		{"a branch", rBranch, branch(Equal, compare(CompareF))},
		{"the opposite branch", rBranch, branch(unequal, compare(CompareF))},
		{"a branch on AND", rAndBranch, branch(Equal, op(AndF, t1, x, y))},
		{"a branch on OR", rOrBranch, branch(unequal, op(OrF, t1, x, y))},
		{"a branch on an element", rLoadBranch, branch(Equal, Instr{Op: LoadF, A: t1, B: list, C: x, D: z, Rank: 2})},
		{"the opposite branch on an element", rLoadBranch, branch(unequal, element)},
		{"a branch on an element's comparison", rLoadBranch, []Instr{
			element, {Op: CompareF, Relation: Less, A: t2, B: t1, C: z, D: k(1)}, {Op: JumpIfF, Relation: Equal, A: t2, N: 5, TakenCost: 50}, incrementReal(w),
		}},
		{"an element plus a number", rLoadAdd, []Instr{element, op(AddF, y, t1, z)}},
		{"a number plus an element", rLoadAdd, []Instr{element, {Op: AddF, A: x, B: y, C: t1, Rounded: true}}},
		{"a whole quotient", rDivInt, []Instr{op(DivF, t1, x, z), op(IntF, y, t1, 0)}},
		{"two moves", rMoveMove, []Instr{op(MoveF, x, y, 0), op(MoveF, z, x, 0)}},
		{"a store", rSet, []Instr{{Op: LocateF, A: t1, B: list, C: x, D: y, Rank: 2}, op(StoreF, t1, z, 0)}},
		{"a loop in place of another", rStartLoop, []Instr{op(MoveF, x, w, 0), op(Unloop, x, 0, 0), op(ForF, x, z, y)}},
	}
	for _, in := range []Op{AddF, SubF, MulF, DivF, PowF, AndF, OrF, AndBits, OrBits, Left, Right, Join} {
		for _, rounded := range []bool{false, in.Rounds()} {
			groups = append(groups, group{in.Form(), opcodes[in].inReals, []Instr{{Op: in, A: x, B: y, C: z, Rounded: rounded}}})
		}
	}
	for _, in := range []Op{NegF, AbsF, SgnF, IntF, PeekF} {
		for _, rounded := range []bool{false, in.Rounds()} {
			groups = append(groups, group{in.Form(), opcodes[in].inReals, []Instr{{Op: in, A: x, B: z, Rounded: rounded}}})
		}
	}
	for r := Byte; r <= PositiveAddress; r++ {
		groups = append(groups, group{fmt.Sprint("range ", r), rNarrow, []Instr{{Op: Narrow, A: x, B: z, N: int32(r)}}})
	}
	for _, r := range []Relation{Equal, unequal} {
		for relation, want := range map[Relation]quickOp{Equal: rBranchEqual, unequal: rBranchEqual, Greater: rCompareText, Less | Equal: rCompareText} {
			test := compare(RelateTexts)
			test.Relation = relation
			groups = append(groups, group{"a branch on strings", want, branch(r, test)})
		}
	}
	checkGroups(t, groups, func(m *Machine) {
		m.NewTable(list, Table{Sizes: []int{3, 4}})
		m.NewTable(other, Table{Sizes: []int{4}})
	}, func(m *Machine, r *rand.Rand) {
		for i := range 16 {
			m.Reals[Registers+i] = anyNumber(r, false)
		}
		for v := x; v <= w; v++ {
			m.Reals[v] = anyNumber(r, v == z) // a right operand
			m.Texts[v] = m.NewText(pick(r, "", "A", "B", "AB", "ABAB"))
		}
	})
}

// A loggingBus notes each access, with its time.
type loggingBus struct {
	m   *Machine
	log []string
}

func (b *loggingBus) Read(address uint16) byte {
	b.log = append(b.log, fmt.Sprint("read ", address, " at ", b.m.Clock()))
	return 7
}

func (b *loggingBus) Poke(address uint16, value byte) {
	b.log = append(b.log, fmt.Sprint("poke ", address, " with ", value, " at ", b.m.Clock()))
	b.m.SetDeadline(b.m.Clock() - 1)
}

func TestADeviceIsReachedWithoutStoppingUnlessItAsks(t *testing.T) {
	m := assemble(Instr{Op: PeekF, A: x, B: k(-3)}, Instr{Op: PokeF, A: k(-2), B: x}, Instr{Op: PeekF, A: x, B: k(-1)})
	bus := &loggingBus{m: m}
	m.Bus = bus
	m.Devices = Devices{First: 65533, Count: 2}
	equal(t, "the first stop", m.Run(), Spent)
	equal(t, "the accesses", bus.log, []string{"read 65533 at 1", "poke 65534 with 7 at 3"})
	m.SetDeadline(1000)
	equal(t, "the stop at an address that is no device's", m.Run(), Hosted)
	equal(t, "its slot", m.PC(), 4)
}
