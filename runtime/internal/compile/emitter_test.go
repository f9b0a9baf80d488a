package compile

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A toy compiles just enough of Integer BASIC to exercise an emitter: sums, assignments, and jumps to literal lines.
type toy struct{ *Emitter }

func (c toy) Statement(s basic.Stmt) {
	switch s := s.(type) {
	case *basic.Let:
		to := c.Mention(s.Place.(*basic.Variable).Name)
		c.Assign(vm.Move, to.Reg, c.Expression(s.Value).Reg)
	case *basic.Goto:
		line, _ := LiteralJump(s)
		c.JumpToLine(vm.Instr{Op: vm.Jump}, line)
	case *basic.Action:
		c.Host(Service(s.Word))
	}
}

func (c toy) Expression(e basic.Expr) Value {
	switch e := e.(type) {
	case *basic.Number:
		return Value{Reg: c.Integer(basic.Decimal(e.Digits))}
	case *basic.Variable:
		return Value{Reg: c.Variable(e.Name).Reg}
	}
	sum := e.(*basic.Binary)
	return Value{Reg: c.Result(vm.Instr{Op: vm.Add, B: c.Expression(sum.Left).Reg, C: c.Expression(sum.Right).Reg})}
}

func compiled(t *testing.T, prices Prices, lines ...string) *Emitter {
	t.Helper()
	p := &basic.Program{Dialect: basic.Integer()}
	for _, text := range lines {
		p.Enter(p.Dialect.Parse(text))
	}
	e := NewEmitter(vm.New(new([65536]byte), vm.Stack{}), p, prices, func(e *Emitter) Compiler { return toy{e} })
	if err := e.CompileProgram(0); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestAProgramsCodeAndPrices(t *testing.T) {
	prices := Prices{Line: 1000, Statement: 100, Token: 10, Name: 2, EarlierName: 1, Words: map[string]int{"+": 50}}
	e := compiled(t, prices, "10 A=B+1+A: REM", "20 B=A: GOTO 10", "30 GOTO 99", "40 A=(")
	var got []string
	for row := range strings.Lines(e.Bytecode()) {
		got = append(got, strings.Join(strings.Fields(row), " "))
	}
	want := []string{
		"10 A=B+1+A: REM", "2 Add t2 = B + 1 1217", "3 Add A = t2 + A 0", "4 Nop 110",
		"20 B=A: GOTO 10", "5 Move B = A 1115", "6 Jump to 2 110",
		"30 GOTO 99", "7 Jump to 11 1110",
		"40 A=(", "8 Raise syntax error 1000",
		"9 Host end of program: 0", "11 Raise no such line 0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestAJumpCostsItsSearch(t *testing.T) {
	for onward, want := range map[bool]int32{false: 300, true: 100} {
		e := compiled(t, Prices{SearchLine: 100, SearchOnward: onward}, "10 END", "20 GOTO 300", "30 END", "300 END")
		if got := e.VM.Code[e.Start(1)].TakenCost; got != want {
			t.Errorf("with SearchOnward %v the jump costs %d, want %d", onward, got, want)
		}
	}
}

func TestALaterUnitLeavesNothingBehind(t *testing.T) {
	e := compiled(t, Prices{}, "10 A=1")
	direct := func(text string) (end mark) {
		if _, err := e.CompileDirect(basic.Integer().Parse(text)); err != nil {
			t.Fatal(err)
		}
		return e.mark()
	}
	first := direct("B=1+2")
	direct("A=3+4+5: B=6+7")
	code, err := e.CompileEvaluation(basic.Integer().Parse("PRINT 8+B"))
	if err != nil || !e.InTempUnit(code.Start) || e.InTempUnit(code.Start-1) || code.End != code.Start+1 {
		t.Errorf("the evaluation is %+v, with the error %v", code, err)
	}
	if again := direct("B=1+2"); again != first || len(e.Sites) != e.PC() || len(e.Variables) != 3 {
		t.Errorf("the units end at %v and then %v, with %d sites and the variables %v", first, again, len(e.Sites), e.Variables)
	}
}

func TestAUnitThatRunsOutOfRegistersIsRefused(t *testing.T) {
	e := compiled(t, Prices{}, "10 A=1")
	e.programEnd.scratch = len(e.Variables) + 1 // as if the program had taken all but one
	if _, err := e.CompileDirect(basic.Integer().Parse("A=2+3")); err != vm.NoMemory {
		t.Errorf("two constants gave %v", err)
	}
	if _, err := e.CompileDirect(basic.Integer().Parse("A=2")); err != nil {
		t.Errorf("one constant gave %v", err)
	}
}

func TestDelayLoopsAreThoseThatOnlyCount(t *testing.T) {
	e := compiled(t, Prices{})
	counter, other := e.Variable("I").Reg, e.Variable("J").Reg
	loop := func(to vm.Reg, step int) (closer int) {
		e.Cost = 30
		top := e.Emit(vm.Instr{Op: vm.Add, A: to, B: counter, C: e.Integer(step)})
		return e.Emit(vm.Instr{Op: vm.JumpIf, A: counter, Relation: vm.Less, N: int32(top), TakenCost: 5})
	}
	delay := loop(counter, 1)
	loop(counter, 2)
	loop(other, 1)
	if diff := cmp.Diff(map[int]int{delay: 35}, e.DelayLoops()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
