package vm

// The names of the quick instructions that do several instructions, in each of the loops.
var (
	intFusions = map[quickOp]string{
		qBranch: "qBranch", qSumBranch: "qSumBranch", qAndBranch: "qAndBranch", qOrBranch: "qOrBranch", qTestAnd: "qTestAnd", qTestOr: "qTestOr",
		qMoveMove: "qMoveMove", qMoveJump: "qMoveJump", qSumAdd: "qSumAdd", qMulAdd: "qMulAdd", qMulGoto: "qMulGoto", qSumMod: "qSumMod",
		qDivMul: "qDivMul", qSumLoad: "qSumLoad", qLoadAdd: "qLoadAdd", qLoadBranch: "qLoadBranch", qLoadCompare: "qLoadCompare",
		qLoadStore: "qLoadStore", qCopy: "qCopy", qSet: "qSet", qFill: "qFill", qSlice: "qSlice", qSeekEnd: "qSeekEnd",
		qBranchText: "qBranchText", qCharBranch: "qCharBranch",
	}
	realFusions = map[quickOp]string{
		rBranch: "rBranch", rBranchEqual: "rBranchEqual", rAndBranch: "rAndBranch", rOrBranch: "rOrBranch",
		rLoadBranch: "rLoadBranch", rLoadAdd: "rLoadAdd", rDivInt: "rDivInt", rMoveMove: "rMoveMove", rSet: "rSet", rStartLoop: "rStartLoop", rReadStore: "rReadStore",
	}
)

// Census counts the places in the code where each fused instruction of the machine's loop is used, by its name.
// It is the evidence for having them. It clears every trap, and so is the last use of a machine.
func (m *Machine) Census() map[string]int {
	names := intFusions
	if m.Real {
		names = realFusions
	}
	places := map[string]int{}
	for _, name := range names {
		places[name] = 0
	}
	for pc := range m.Code {
		m.Code[pc].traps = 0
	}
	for pc := 1; pc < len(m.Code); {
		q, slots := m.fuse(pc, longestFusion)
		if name, fused := names[q.op]; fused {
			places[name]++
		}
		pc += slots
	}
	return places
}
