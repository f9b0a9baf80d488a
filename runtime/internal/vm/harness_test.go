package vm

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The registers that the tests' code uses. Register 0 is the constant 0.
const (
	x Reg = 1 + iota
	y
	z
	w
	list  // an array
	other // another
	endOfVariables

	t1 // temporaries
	t2
	t3
)

// k is the register that holds a constant from -100 to 400, as an integer and as a float.
func k(n int) Reg { return Reg(200 + n) }

// cell is the constant that names a variable in For and Next.
func cell(r Reg) Reg { return k(int(r)) }

// smallStack has room for three loops and three subroutines.
var smallStack = Stack{Returns: 3, Room: 3, LoopSize: 1, CallSize: 1}

// assemble returns a machine that is about to run some code. The code starts in slot 1 and is
// followed by a Host instruction. Each slot can be reached as the line of ten times its number.
// An instruction that has no cost is given its slot's number, so that mistakes in the clock show.
func assemble(code ...Instr) *Machine {
	m := New(new([65536]byte), smallStack)
	m.Roles[0] = Constant
	for _, r := range []Reg{t1, t2, t3} {
		m.Roles[r] = Temporary
	}
	for n := -100; n <= 400; n++ {
		m.Roles[k(n)] = Constant
		m.Ints[k(n)] = int32(n)
		m.Reals[k(n)] = Number(n)
	}
	lines := make([]Branch, 10*len(code)+11)
	for i, in := range append(code[:len(code):len(code)], Instr{Op: Host}) {
		if in.Cost == 0 {
			in.Cost = int32(i + 1)
		}
		if in.Op >= firstReal {
			m.Real = true
			m.Stack = Stack{Room: 60}
		}
		pc := m.Append(in)
		lines[10*pc] = Branch{PC: int32(pc), TakenCost: 100}
	}
	m.Append(Instr{Op: Raise})
	m.SetLines(lines)
	m.TextRoom = 1000
	m.SetDeadline(1 << 40)
	m.Goto(1)
	return m
}

// A snapshot is what a program or its host could see of a machine that has stopped.
// It leaves out the temporaries, which a fused instruction need not write.
type snapshot struct {
	Stop    Stop
	Fault   Fault
	PC      int
	Clock   int64
	Ints    [endOfVariables + 40]int32 // the variables, then the first cells
	Reals   [endOfVariables + 40]float64
	Texts   [endOfVariables + 40]string
	Room    int
	RAM     [8]byte // from ramStart
	Stacks  string
	Returns string
}

func observe(m *Machine, stop Stop) snapshot {
	s := snapshot{Stop: stop, PC: m.PC(), Clock: m.Clock(), Room: m.TextRoom, RAM: [8]byte(m.RAM[ramStart:])}
	if stop == Failed {
		s.Fault = m.Fault
	}
	for i := range s.Ints {
		r := i
		if i >= int(endOfVariables) {
			r += Registers - int(endOfVariables)
		}
		s.Ints[i] = m.Ints[r]
		s.Reals[i] = m.Reals[r].Float()
		s.Texts[i] = string(m.Bytes(m.Texts[r]))
	}
	for _, f := range m.Frames() {
		s.Stacks += fmt.Sprintln(f.Cell, f.PC, f.Limit, f.Step)
	}
	for _, e := range m.Entries() {
		s.Stacks += fmt.Sprintln(e.Kind, e.PC, e.Used)
	}
	for _, pc := range m.Returns() {
		s.Returns += fmt.Sprintln(pc)
	}
	return s
}

// A pair is two machines with the same code. One uses quick instructions, and the other Step alone.
type pair struct{ quick, literal *Machine }

func assemblePair(code ...Instr) pair {
	p := pair{assemble(code...), assemble(code...)}
	p.literal.StepOnly = true
	return p
}

// set does the same to both machines.
func (p pair) set(change func(m *Machine)) pair {
	change(p.quick)
	change(p.literal)
	return p
}

// run runs both machines from the start, and fails the test unless they agree.
func (p pair) run(t *testing.T) snapshot {
	t.Helper()
	p.set(func(m *Machine) { m.Goto(1) })
	before := observe(p.quick, Ready)
	want := observe(p.literal, p.literal.Run())
	if got := observe(p.quick, p.quick.Run()); got != want {
		t.Fatalf("from %v, %v and %q, the quick instructions differ (-Step +quick):\n%s",
			before.Ints[x:list], before.Reals[x:list], before.Texts[x:list], cmp.Diff(want, got))
	}
	return want
}

// expect fails the test unless the run reached a Host instruction, or else raised that fault.
func (s snapshot) expect(t *testing.T, fault Fault) snapshot {
	t.Helper()
	if s.Fault != fault || fault == NoFault && s.Stop != Hosted {
		t.Errorf("stop %d at slot %d with %v, want %v", s.Stop, s.PC, s.Fault, fault)
	}
	return s
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !cmp.Equal(got, want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// increment is the instruction r = r + 1.
func increment(r Reg) Instr { return Instr{Op: Add, A: r, B: r, C: k(1)} }

// incrementReal is increment for the Microsoft family.
func incrementReal(r Reg) Instr { return Instr{Op: AddF, A: r, B: r, C: k(1), Rounded: true} }

// dimText gives a Woz string a buffer of twelve characters, and a value.
func dimText(m *Machine, r Reg, value string) {
	m.SetArray(r, Array{Count: 12})
	m.Texts[r] = TextAt(256+int(r)*(12+Slack), 0)
	m.Paste(r, 1, []byte(value))
}
