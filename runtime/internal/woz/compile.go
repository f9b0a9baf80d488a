package woz

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The services that the compiler calls, besides keywords.
const (
	printComma  compile.Service = "print comma"
	startInput  compile.Service = "start input"
	inputNumber compile.Service = "input number" // into the cell numbered A
	inputText   compile.Service = "input text"   // into A$ at position B
	dimNumbers  compile.Service = "dim numbers"  // variable A, to B
	dimText     compile.Service = "dim text"     // variable A$, to B
	checkByte   compile.Service = "check byte"   // A
	checkEnds   compile.Service = "check ends"   // A and B, of a line of blocks
)

// A compiler compiles the Woz BASICs. They refuse bad lines at entry, so it meets none.
type compiler struct {
	*compile.Emitter
	*dialect
	scalars map[vm.Reg]bool // see State
}

func (w *interpreter) Compiler(e *compile.Emitter) compile.Compiler {
	return &compiler{Emitter: e, dialect: &w.dialect, scalars: w.scalars}
}

func (c *compiler) Statement(s basic.Stmt) {
	switch s := s.(type) {
	case *basic.Remark:
	case *basic.Let:
		c.let(s.Place.(*basic.Variable), s.Value)
	case *basic.If:
		c.ifThen(s)
	case *basic.Target:
		c.JumpToLine(vm.Instr{Op: vm.Jump}, s.Line())
	case *basic.Goto:
		c.goTo(s)
	case *basic.For:
		counter := c.let(s.Place.(*basic.Variable), s.From)
		limit, step := c.number(s.To), c.Integer(1)
		if s.Step != nil {
			step = c.number(s.Step)
		}
		c.Emit(vm.Instr{Op: c.forOp, A: c.Integer(int(counter.Reg)), B: limit, C: step})
	case *basic.Next:
		for _, p := range s.Places {
			counter := c.mention(p.(*basic.Variable))
			c.EmitStore(counter.Reg, vm.Instr{Op: vm.Next, A: c.Integer(int(counter.Reg))})
		}
	case *basic.Print:
		c.print(s)
	case *basic.Ask:
		c.input(s)
	case *basic.Dim:
		for _, p := range s.Places {
			c.dim(p.(*basic.Variable))
		}
	case *basic.Action:
		c.action(s.Word)
	case *basic.Setting:
		c.Host(compile.Service(s.Word), c.number(s.Value))
	case *basic.Pair:
		c.pair(s)
	case *basic.LoResLine:
		from := c.number(s.From)
		c.checkBefore(s.To, checkByte, from)
		to := c.number(s.To)
		c.checkBefore(s.At, checkEnds, from, to)
		c.Host(compile.Service(s.Word), from, to, c.number(s.At))
	case *basic.Dsp:
		c.Host(compile.Service(s.Word), c.mention(s.Place.(*basic.Variable)).Reg)
	case *basic.Command:
		c.Host(compile.Service(s.Word), c.LineOperand(s.First), c.LineOperand(s.Last))
	}
}

func (c *compiler) pair(s *basic.Pair) {
	first := c.number(s.First)
	if s.Word == "POKE" {
		c.Emit(vm.Instr{Op: vm.Poke, N: c.ServiceNumber("POKE"), A: first, B: c.number(s.Second)})
		return
	}
	c.checkBefore(s.Second, checkByte, first)
	c.Host(compile.Service(s.Word), first, c.number(s.Second))
}

// checkBefore checks a statement's first arguments early, if the next one could
// fail in its own way. The original checks each as it comes.
func (c *compiler) checkBefore(next basic.Expr, check compile.Service, args ...vm.Reg) {
	v, isVariable := next.(*basic.Variable)
	if _, isNumber := next.(*basic.Number); !isNumber && (!isVariable || v.Subscripts != nil) {
		c.Host(check, args...)
	}
}

func (c *compiler) action(word string) {
	switch word {
	case "RETURN":
		c.Emit(vm.Instr{Op: vm.Return})
	case "POP":
		c.Emit(vm.Instr{Op: vm.Pop})
	default:
		c.Host(compile.Service(word))
	}
}

// mention notes that a variable exists from here on. Reading one is enough.
func (c *compiler) mention(v *basic.Variable) compile.Variable {
	variable := c.Mention(v.Name)
	c.Cost += c.prices.letter * (len(v.Name) - 1)
	if v.Subscripts != nil {
		return variable
	}
	c.scalars[variable.Reg] = true
	if array := c.VM.Array(variable.Reg); array.FirstInCell { // its first element must move to the register
		array.FirstInCell = false
		c.VM.SetArray(variable.Reg, array)
	}
	return variable
}

func (c *compiler) let(v *basic.Variable, value basic.Expr) compile.Variable {
	variable := c.mention(v)
	switch {
	case v.Name.IsText():
		at := c.seek(variable, v)
		from := c.text(value)
		c.Cost += c.prices.copy * likelyLength(value)
		c.EmitStore(variable.Reg, vm.Instr{Op: vm.Paste, A: variable.Reg, B: from, C: at})
	case v.Subscripts != nil:
		cell := c.element(vm.Locate, variable, v.Subscripts[0])
		from := c.number(value)
		c.EmitStore(variable.Reg, vm.Instr{Op: vm.Store, A: cell, B: from})
	default:
		c.Assign(vm.Move, variable.Reg, c.number(value))
	}
	return variable
}

// seek returns the position at which a string is to be written, checked before the value is worked out.
func (c *compiler) seek(variable compile.Variable, v *basic.Variable) vm.Reg {
	if v.Subscripts == nil {
		return c.Integer(1)
	}
	at := c.number(v.Subscripts[0])
	c.Cost += c.prices.subscript
	c.Emit(vm.Instr{Op: vm.Seek, A: variable.Reg, C: at})
	return at
}

// ifThen compiles an IF, which governs one statement and not the rest of the line.
func (c *compiler) ifThen(s *basic.If) {
	test := vm.Instr{Op: vm.JumpIf, A: c.number(s.Condition), Relation: vm.Less | vm.Greater}
	skipping := c.skipPrice(s.Then)
	if line, ok := compile.LiteralJump(s.Then); ok {
		c.Cost += skipping
		c.JumpWhen(test, s.Then, line)
		jump := c.Last()
		jump.TakenCost = max(0, jump.TakenCost-int32(skipping))
		return
	}
	// Even a statement that is skipped creates its variables. That can be done
	// before the test, except for DIM, which must meet them one at a time.
	_, isDim := (&basic.Statement{Body: s}).Innermost().(*basic.Dim)
	if !isDim {
		c.mentionAll(s.Then)
	}
	test.Relation = vm.Equal
	test.TakenCost = int32(skipping)
	skip := c.Emit(test)
	c.Then(s)
	c.Flush()
	c.Patch(skip)
	if isDim {
		c.mentionAll(s.Then)
	}
}

func (c *compiler) mentionAll(s basic.Stmt) {
	basic.Inspect(s, func(n basic.Node) {
		if v, ok := n.(*basic.Variable); ok {
			c.Mention(v.Name)
		}
	})
}

func (c *compiler) goTo(s *basic.Goto) {
	direct, computed := vm.Jump, vm.Goto
	if s.Word == "GOSUB" {
		direct, computed = vm.Gosub, vm.GosubLine
	}
	target := c.number(s.Line)
	if line, ok := c.ConstantValue(target); ok {
		c.JumpToLine(vm.Instr{Op: direct}, line)
	} else {
		c.Emit(vm.Instr{Op: computed, A: target})
	}
}

func (c *compiler) print(s *basic.Print) {
	for i, item := range s.Items {
		switch {
		case item.Value != nil:
			c.printValue(item.Value, i > 0 && s.Items[i-1].Separator == ",")
		case item.Separator == "," && (i+1 == len(s.Items) || s.Items[i+1].Value == nil):
			c.Host(printComma)
		}
	}
	if n := len(s.Items); n == 0 || s.Items[n-1].Value != nil {
		c.Host(compile.NewLine)
	}
}

// printValue prints an item. A comma before it pads only once the value is known.
func (c *compiler) printValue(e basic.Expr, comma bool) {
	pad := func() {
		if comma {
			c.Host(printComma)
		}
	}
	if s, ok := e.(*basic.String); ok {
		pad()
		c.Cost += c.prices.text
		c.PrintLiteral(s.Value())
		return
	}
	service, value := compile.PrintNumber, c.number
	if basic.IsText(e) {
		service, value = compile.PrintText, c.text
	}
	reg := value(e)
	pad()
	c.Host(service, reg)
}

func (c *compiler) input(s *basic.Ask) {
	places, prompted := s.Places, true
	switch {
	case s.Prompt != nil:
		c.PrintLiteral(s.Prompt.Value())
	case len(places[0].(*basic.Variable).Subscripts) == 2: // nothing can be put in a slice with two ends, but it makes a prompt
		c.printValue(places[0], false)
		places = places[1:]
	default:
		prompted = false
	}
	c.Host(startInput)
	for _, p := range places {
		v := p.(*basic.Variable)
		variable := c.mention(v)
		switch {
		case v.Name.IsText():
			c.Host(inputText, variable.Reg, c.seek(variable, v))
		case v.Subscripts != nil:
			c.Host(inputNumber, c.element(vm.Locate, variable, v.Subscripts[0]))
		default:
			c.Host(inputNumber, c.Integer(int(variable.Reg)))
		}
		c.Sites[c.PC()-1].Assigns = variable.Reg
	}
	if prompted { // the prompt is printed as by PRINT, which ends its line when the statement does
		c.Host(compile.NewLine)
	}
}

func (c *compiler) dim(v *basic.Variable) {
	service := dimNumbers
	if v.Name.IsText() {
		service = dimText
	}
	c.Host(service, c.mention(v).Reg, c.number(v.Subscripts[0]))
}
