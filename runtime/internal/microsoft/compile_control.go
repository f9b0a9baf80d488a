package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// ifThen compiles an IF, which governs the rest of its line.
func (c *compiler) ifThen(s *basic.If) {
	condition := c.formula(s.Condition, depthBare)
	c.Bad(s.Bad)
	if condition.text { // the original tests what the string's length left behind
		condition.reg = c.Result(vm.Instr{Op: vm.Len, B: condition.reg})
	}
	test := vm.Instr{Op: vm.JumpIfF, A: condition.reg, Relation: vm.Less | vm.Greater}
	statements := c.Site.Line.Statements
	if line, ok := compile.LiteralJump(s.Then); ok && line <= c.Program.Dialect.LastLine &&
		c.Site.Statement == statements[len(statements)-1] && c.Site.Statement.Junk == nil {
		c.JumpWhen(test, s.Then, line)
		return
	}
	test.Relation = vm.Equal
	c.PatchAtLineEnd(c.Emit(test))
	c.Then(s)
}

func (c *compiler) branch(word string, to *basic.Target) {
	in := vm.Instr{Op: vm.Jump}
	if word == "GOSUB" {
		in.Op = vm.GosubF
		c.Need(depthGosub)
	}
	if c.goodLine(to) {
		c.JumpToLine(in, to.Line())
	}
}

// on compiles a table of jumps. Each slot of ON GOSUB has a second instruction, for the return.
func (c *compiler) on(s *basic.On) {
	index := c.argument(s.Index, depthByte)
	if s.Word == "" {
		c.narrow(index, vm.Byte)
		c.Bad(s.Bad)
		return
	}
	choose := c.Emit(vm.Instr{Op: vm.Choose, A: index, N: int32(len(s.Lines)), Rank: 1})
	var returns []int
	for i, to := range s.Lines {
		c.Cost += i * c.Prices.Name // it reads each number that it passes
		c.branch(s.Word, to)
		if s.Word == "GOSUB" {
			c.VM.Code[choose].Rank = 2
			returns = append(returns, c.Emit(vm.Instr{Op: vm.Jump}))
		}
	}
	c.Bad(s.Bad)
	for _, pc := range returns {
		c.Patch(pc)
	}
}

// onError emits the service, a jump over the rest of the line, and the jump that errors will take.
func (c *compiler) onError(s *basic.OnError) {
	c.Bad(s.Bad)
	if s.Bad == nil {
		c.Site.ReadTo = uint16(s.Line.Offset())
		c.Host("ONERR")
		c.PatchAtLineEnd(c.Emit(vm.Instr{Op: vm.Jump}))
		c.branch("GOTO", s.Line)
	}
}

func (c *compiler) loop(s *basic.For) {
	if v, ok := s.Place.(*basic.Variable); ok && !v.Plain() {
		c.Raise(vm.Syntax)
		return
	}
	var early *basic.Bad
	if s.From == nil {
		early = s.Bad
	}
	counter := c.let(s.Place, s.From, early, depthAssign+2)
	c.Emit(vm.Instr{Op: vm.Unloop, A: counter.Reg})
	c.Need(vm.LoopSize)
	c.Bad(s.Bad)
	if s.Bad != nil {
		return
	}
	if counter.Name.IsText() {
		c.Raise(vm.TypeMismatch)
	}
	limit, step := c.argument(s.To, depthNumber+2), c.Real(1)
	if s.Step != nil {
		step = c.round(c.number(c.formula(s.Step, depthNumber+7))).reg
	}
	c.Emit(vm.Instr{Op: vm.ForF, A: counter.Reg, B: limit, C: step})
}

func (c *compiler) next(s *basic.Next) {
	if len(s.Places) == 0 {
		c.Emit(vm.Instr{Op: vm.NextF})
	}
	for _, p := range s.Places {
		counter := c.locate(p)
		c.EmitStore(counter.Reg, vm.Instr{Op: vm.NextF, A: counter.Reg})
	}
}

// function finds a function's variable, if its name is a number's.
func (c *compiler) function(name basic.Name) vm.Reg {
	switch {
	case name.IsWhole():
		c.Raise(vm.Syntax)
	case name.IsText():
		c.Raise(vm.TypeMismatch)
	}
	return c.Mention(compile.FunctionPrefix + name).Reg
}

func (c *compiler) define(s *basic.Def) {
	if s.Name == "" {
		c.Bad(s.Bad)
		return
	}
	function := c.function(s.Name)
	if c.Site.Line.Number == basic.Direct {
		c.Raise(vm.NotDirect)
	}
	parameter, ok := c.parameter(s.Parameter)
	if s.Body == nil || !ok {
		c.Bad(s.Bad)
		return
	}
	// The statement has been priced, but its body is paid for at each call.
	body := c.Cost - c.Prices.Statement
	c.Cost -= body
	c.Site.ReadTo = uint16(s.Body.Offset())
	skip := c.Emit(vm.Instr{Op: vm.Define, A: function, B: parameter.Reg})
	c.Cost += body
	c.WithOwnTemporaries(func() {
		result := c.argument(s.Body, depthBare-2)
		c.Bad(s.Bad)
		c.Emit(vm.Instr{Op: vm.Yield, B: result})
	})
	c.Patch(skip)
}

// parameter finds the parameter of a DEF, if it has one that can be found.
func (c *compiler) parameter(p basic.Place) (parameter place, ok bool) {
	if p == nil {
		return place{}, false
	}
	if v, ok := p.(*basic.Variable); ok && !v.Plain() {
		c.Raise(vm.Syntax)
		return place{}, false
	}
	parameter = c.locate(p)
	if parameter.Name.IsText() {
		c.Raise(vm.TypeMismatch)
	}
	return parameter, true
}
