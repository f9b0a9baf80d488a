package vm

import "testing"

func TestRealJumpsLoopsAndSubroutines(t *testing.T) {
	stop := Instr{Op: Host}
	addX, addY := incrementReal(x), incrementReal(y)
	loop := func(r Reg, limit, step int) Instr { return Instr{Op: ForF, A: r, B: k(limit), C: k(step)} }
	choose := func(n int) []Instr { // the first choice adds 1 to x, and the second to y
		return []Instr{{Op: Choose, A: k(n), N: 2, Rank: 2}, addX, stop, addY, stop}
	}
	for name, c := range map[string]struct {
		code  []Instr
		x, y  float64
		fault Fault
		used  int // bytes left on the stack
	}{
		"JumpIfF": {code: []Instr{
			{Op: JumpIfF, A: k(1), Relation: Equal, N: 3}, addX, {Op: JumpIfF, A: k(1), Relation: Less | Greater, N: 5}, addY,
		}, x: 1},
		"JumpIfF on an order": {code: []Instr{{Op: JumpIfF, A: k(1), Relation: Less, N: 3}, addX}, x: 1},
		"Choose 0":            {code: choose(0)},
		"Choose 1":            {code: choose(1), x: 1},
		"Choose 2":            {code: choose(2), y: 1},
		"Choose 3":            {code: choose(3)},
		"Choose -1":           {code: choose(-1), fault: BadQuantity},

		"a loop upwards":          {code: []Instr{loop(x, 5, 2), addY, {Op: NextF, A: x}}, x: 6, y: 3},
		"a loop downwards":        {code: []Instr{loop(x, -2, -1), addY, {Op: NextF}}, x: -3, y: 3},
		"a step of 0":             {code: []Instr{loop(x, 3, 0), addX, {Op: NextF}}, x: 3},
		"NextF drops inner loops": {code: []Instr{loop(x, 1, 1), loop(y, 9, 1), {Op: NextF, A: x}}, x: 2},
		"NextF without ForF":      {code: []Instr{loop(y, 9, 1), {Op: NextF, A: x}}, fault: NoFor, used: LoopSize},
		"Unloop":                  {code: []Instr{loop(z, 9, 1), loop(x, 9, 1), loop(y, 9, 1), {Op: Unloop, A: x}}, used: LoopSize},

		"ReturnF drops loops": {code: []Instr{{Op: GosubF, N: 4}, addY, stop, loop(x, 9, 1), {Op: ReturnF}}, y: 1},
		"PopF":                {code: []Instr{{Op: GosubF, N: 3}, addX, loop(x, 9, 1), {Op: PopF}}},
		"ReturnF to none":     {code: []Instr{loop(x, 9, 1), {Op: ReturnF}}, fault: NoGosub},
		"GosubF hides loops":  {code: []Instr{loop(x, 9, 1), {Op: GosubF, N: 3}, {Op: NextF}}, fault: NoFor, used: LoopSize + SubroutineSize},
		"Need finds the stack full": {
			code: []Instr{addX, {Op: GosubF, N: 1, Need: 20}}, x: 7, fault: NoMemory, used: 6 * SubroutineSize,
		},

		"a function keeps its parameter's value": {code: []Instr{ // DEF FN w(x) = x*x: x = 1: y = FN w(FN w(3))
			{Op: Define, A: w, B: x, N: 4}, {Op: MulF, A: t1, B: x, C: x}, {Op: Yield, B: t1},
			addX, {Op: Invoke, A: y, B: w, C: k(3), N: 9}, {Op: Invoke, A: y, B: w, C: y, N: 9},
		}, x: 1, y: 81},
		"an undefined function": {code: []Instr{{Op: Invoke, A: y, B: w}}, fault: NoFunction},
	} {
		t.Run(name, func(t *testing.T) {
			p := assemblePair(c.code...)
			s := p.run(t).expect(t, c.fault)
			equal(t, "x and y", s.Reals[x:z], []float64{c.x, c.y})
			equal(t, "the stack used", p.quick.Used(), c.used)
		})
	}
}

func TestAFaultInsideAFunction(t *testing.T) {
	m := assemble(
		Instr{Op: Define, A: w, B: x, N: 4},
		Instr{Op: DivF, A: t1, B: x, C: 0},
		Instr{Op: Yield, B: t1},
		Instr{Op: Invoke, A: y, B: w, C: k(3), N: 9},
	)
	m.Reals[x] = 7
	observe(m, m.Run()).expect(t, DivisionByZero)
	equal(t, "the instruction to blame", m.Caller(m.PC()), 4)
	m.UnwindFunctions(0)
	equal(t, "the parameter", m.Reals[x], 7)
	equal(t, "the stack used", m.Used(), 0)
}

func TestErrorBytesHideASubroutineUntilTheyAreCut(t *testing.T) {
	m := assemble(Instr{Op: GosubF, N: 3}, Instr{Op: Host}, Instr{Op: Host}, Instr{Op: ReturnF})
	m.Run()
	m.PushErrorBytes(5)
	observe(m, m.Run()).expect(t, NoGosub)
	m.CutTo(SubroutineSize)
	equal(t, "the slot after the return's Host", observe(m, m.Run()).expect(t, NoFault).PC, 3)

	m.PushErrorBytes(250)
	m.PushErrorBytes(10)
	equal(t, "the stack after it has wrapped", m.Used(), 10)
}

func TestARealLoopOutlivesItsCode(t *testing.T) {
	m := assemble(Instr{Op: Nop}, Instr{Op: ForF, A: x, B: k(9), C: k(1)})
	m.Run()
	m.Truncate(2)
	want := Entry{Kind: Loop, Variable: x, Used: LoopSize, PC: DroppedCodePC, Limit: 9, Step: 1}
	want.setRange(9)
	if got := m.Entries(); len(got) != 1 || got[0] != want {
		t.Errorf("the stack is %v, want just %v", got, want)
	}
}
