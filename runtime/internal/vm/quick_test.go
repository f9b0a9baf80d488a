package vm

import (
	"math/rand/v2"
	"testing"
)

// A group is code whose first slot should get a particular quick instruction.
type group struct {
	name string
	op   quickOp
	code []Instr
}

// checkGroups runs each group on many operands, with each relation in place of Less, and holds it equal to Step.
func checkGroups(t *testing.T, groups []group, arrays func(*Machine), operands func(*Machine, *rand.Rand)) {
	for _, g := range groups {
		t.Run(g.name, func(t *testing.T) {
			for relation := Less; relation < Less|Equal|Greater; relation++ {
				code, related := withRelation(g.code, relation)
				p := assemblePair(code...).set(arrays)
				for seed := range uint64(300) {
					p.set(func(m *Machine) {
						m.Unwind()
						operands(m, rand.New(rand.NewPCG(seed, uint64(relation))))
					}).run(t)
				}
				equal(t, "the quick opcode", p.quick.quick[1].op, g.op)
				if !related {
					break
				}
			}
		})
	}
}

// withRelation returns code with another relation in place of Less, and reports whether there was one.
func withRelation(code []Instr, relation Relation) (changed []Instr, found bool) {
	for _, in := range code {
		if in.Relation == Less {
			in.Relation = relation
			found = true
		}
		changed = append(changed, in)
	}
	return changed, found
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func TestIntegerGroupsDoWhatStepDoes(t *testing.T) {
	const unequal = Less | Greater
	op := func(op Op, a, b, c Reg) Instr { return Instr{Op: op, A: a, B: b, C: c} }
	compare := func(a, b, c Reg) Instr { return Instr{Op: Compare, Relation: Less, A: a, B: b, C: c} }
	// branch ends the code with a jump on the result of its last instruction, over an increment of w.
	branch := func(r Relation, code ...Instr) []Instr {
		jump := Instr{Op: JumpIf, Relation: r, A: code[len(code)-1].A, N: int32(len(code) + 3), TakenCost: 50}
		return append(code, jump, increment(w))
	}
	from := op(From, t1, y, x)
	upto := func(a, last Reg) Instr { return Instr{Op: Upto, A: a, B: t1, C: x, D: last} }
	sameText := func(b, c Reg) Instr { return Instr{Op: CompareText, Relation: Equal, A: t3, B: b, C: c} }

	checkGroups(t, []group{
		{"a sum", qAdd, []Instr{op(Add, x, y, z)}},
		{"a difference", qSub, []Instr{op(Sub, x, y, z)}},
		{"a product", qMul, []Instr{op(Mul, x, y, z)}},
		{"a constant times", qMulK, []Instr{op(Mul, x, k(-3), z)}},
		{"a quotient", qDiv, []Instr{op(Div, x, y, z)}},
		{"a quotient by a constant", qDivK, []Instr{op(Div, x, y, k(7))}},
		{"a remainder", qMod, []Instr{op(Mod, x, y, z)}},
		{"a remainder by a constant", qModK, []Instr{op(Mod, x, y, k(7))}},
		{"a remainder by a power of two", qMask, []Instr{op(Mod, x, y, k(8))}},
		{"a sum's remainder by a power of two", qMask, []Instr{op(Add, t1, y, z), op(Mod, x, t1, k(8))}},
		{"a comparison", qCompare, []Instr{compare(x, y, z)}},
		{"a comparison with a constant", qTest, []Instr{compare(x, y, k(2))}},

		{"a branch if true", qBranch, branch(unequal, compare(t1, x, y))},
		{"a branch if false", qBranchK, branch(Equal, compare(t1, x, k(2)))},
		{"a branch on a sum", qSumBranch, branch(Less, op(Add, x, y, z))},
		{"a branch on AND", qAndBranch, branch(Equal, op(And, t1, x, y))},
		{"a branch on OR", qOrBranch, branch(unequal, op(Or, t1, x, y))},
		{"a test and AND", qTestAnd, []Instr{compare(t1, x, k(2)), op(And, z, y, t1)}},
		{"a test and OR", qTestOr, []Instr{compare(t1, x, k(2)), op(Or, z, t1, y)}},
		{"two moves", qMoveMove, []Instr{op(Move, x, y, 0), op(Move, z, x, 0)}},
		{"a move and a jump", qMoveJump, []Instr{op(Move, x, y, 0), {Op: Jump, N: 4}, increment(w)}},
		{"two sums", qSumAdd, []Instr{op(Add, t1, x, y), op(Add, x, t1, z)}},
		{"a product and a sum", qMulAdd, []Instr{op(Mul, t1, x, k(3)), op(Add, x, t1, z)}},
		{"a computed jump", qMulGoto, []Instr{op(Mul, t1, y, k(50)), op(Add, t2, t1, k(40)), op(Goto, t2, 0, 0), increment(w)}},
		{"a sum's remainder", qSumMod, []Instr{op(Add, t1, x, y), op(Mod, z, t1, k(7))}},
		{"a quotient and a product", qDivMul, []Instr{op(Div, t1, x, k(7)), op(Mul, z, t1, k(9))}},

		{"a load at a sum", qSumLoad, []Instr{op(Add, t1, x, y), op(Load, z, list, t1)}},
		{"a sum of loads", qLoadAdd, []Instr{op(Load, t1, list, x), op(Add, z, z, t1), op(Load, t1, list, y), op(Add, z, t1, z)}},
		{"a branch on a load", qLoadBranch, branch(Less, op(Load, t1, list, x))},
		{"a branch on a load's comparison", qLoadCompare, branch(Equal, op(Load, t1, list, x), compare(t2, t1, y))},
		{"a load and a store", qLoadStore, []Instr{op(Load, t1, list, x), op(Store, cell(w), t1, 0)}},
		{"a copy", qCopy, []Instr{op(Locate, t1, other, x), op(Load, t2, list, y), op(Store, t1, t2, 0)}},
		{"a place", qLocate, []Instr{op(Locate, z, list, x)}},
		{"a store", qSet, []Instr{op(Locate, t1, list, x), op(Store, t1, y, 0)}},
		{"a loop that fills", qFor, []Instr{op(For, cell(x), y, k(1)), op(Locate, t1, other, x), op(Store, t1, z, 0), op(Next, cell(x), 0, 0)}},

		{"a slice", qSlice, []Instr{from, upto(t2, z), op(Paste, w, t2, k(1))}},
		{"an append", qSeekEnd, []Instr{op(Length, t1, y, 0), op(Add, t2, t1, k(1)), op(Seek, y, 0, t2), op(Paste, y, z, t2)}},
		{"a branch on strings", qBranchText, branch(Equal, sameText(y, z))},
		{"a branch on a character", qCharBranch, branch(Equal, from, upto(t2, x), sameText(t2, z))},
	}, func(m *Machine) {
		m.SetArray(list, Array{Base: 0, Count: 4})
		m.SetArray(other, Array{Base: 5, Count: 4, FirstInCell: true})
	}, func(m *Machine, r *rand.Rand) {
		number := func() int32 {
			return pick(r, r.Int32N(5), r.Int32N(5), -r.Int32N(20), pick[int32](r, minInt, -maxInt, 10923, maxInt))
		}
		for v := x; v <= w; v++ {
			m.Ints[v] = number()
			dimText(m, v, pick(r, "", "A", "B", "AB", "ABAB", "ABABABABABAB"))
		}
		for i := range 10 {
			m.Ints[Registers+i] = number()
		}
	})
}
