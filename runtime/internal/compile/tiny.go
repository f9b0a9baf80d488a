package compile

import (
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The services of the Tiny BASICs.
const (
	AskReply  Service = "ask reply"  // A = the value of a typed expression; after a bad one, go back to instruction B
	TakeReply Service = "take reply" // the value is A

	TinyDone     Service = "done"          // the last line, or the direct one, has ended at step A
	TinyPointAt  Service = "point at"      // INPUT is to read the direct line, from offset A
	TinyVariable Service = "next variable" // A = the cell that the typed line names next, or 0 at its end
	TinyResume   Service = "resume"        // go on after the line that the interpreter last saw
	TinyStir     Service = "stir"          // A = the next random word
)

// Tiny returns the rules for Pittman's Tiny BASIC.
func Tiny(prices Prices) Rules {
	return Rules{prices, 0, func(c *Compiler) family { return &pittman{Compiler: c} }}
}

// pittman compiles Pittman's Tiny BASIC.
type pittman struct {
	*Compiler
	depth int // the bytes on the original's expression stack
}

func (c *pittman) statement(s basic.Stmt) {
	c.depth = 0
	switch s := s.(type) {
	case *basic.Remark:
		c.done(StepAfterRemark)
	case *basic.Let:
		c.let(s)
	case *basic.If:
		c.ifThen(s)
	case *basic.Goto:
		c.goTo(s)
	case *basic.Print:
		c.print(s)
	case *basic.Ask:
		c.input(s)
	case *basic.Reply:
		c.depth = 1 // the variable that waits for it
		c.host(TakeReply, c.number(s.Value))
	case *basic.Action:
		c.action(s.Word)
	case *basic.TinyList:
		c.list(s)
	case *basic.TinyCommand:
		c.at(StepRun).host(Service(s.Word), c.integer(s.Next()-len(s.Rest)))
	}
}

// at gives the number for errors in the next instructions.
func (c *pittman) at(step TinyStep) *pittman {
	c.site.Detail = int(step)
	return c
}

// end fails at that step if text is left over.
func (c *pittman) end(step TinyStep) { c.at(step).bad(c.site.Statement.Junk) }

func (c *pittman) isDirect() bool { return c.site.Line.Number == basic.Direct }

// isLast reports whether no line follows this one.
func (c *pittman) isLast() bool {
	return c.isDirect() || c.site.Line == c.program.Lines[len(c.program.Lines)-1]
}

// done ends a statement. At which step matters only where no line follows.
func (c *pittman) done(step TinyStep) {
	if c.isLast() && !c.evaluating {
		c.host(TinyDone, c.integer(int(step)))
		c.lineExits = append(c.lineExits, c.emit(vm.Instr{Op: vm.Jump}))
	}
}

// let compiles an assignment, which is also what any unknown statement is taken for.
func (c *pittman) let(s *basic.Let) {
	noVariable, noEquals := stepStatement, stepEquals
	if s.Place.Offset() > s.Offset() {
		noVariable, noEquals = stepLetVariable, stepLetEquals
	}
	if bad, ok := s.Place.(*basic.Bad); ok {
		text := strings.ToUpper(strings.ReplaceAll(c.site.Line.Text[bad.Offset():], " ", ""))
		for matched, word := range []string{"GO", "GOS", "GOSU"} {
			if strings.HasPrefix(text, word) {
				noVariable = stepGo + TinyStep(matched)
			}
		}
		c.at(noVariable).bad(bad)
		return
	}
	if c.push(noVariable); s.Bad != nil {
		c.at(noEquals).bad(s.Bad)
		return
	}
	value := c.number(s.Value)
	c.end(stepLetEnd)
	c.assign(vm.Move, c.Variable(s.Place.(*basic.Variable).Name), value)
	c.done(StepAfterLet)
}

func (c *pittman) ifThen(s *basic.If) {
	c.cost += c.prices.SearchByte * (len(c.site.Line.Text) - s.Condition.Next()) // to pass over the rest
	test := vm.Instr{Op: vm.JumpIf, A: c.number(s.Condition), Relation: vm.Less | vm.Greater}
	if s.Bad != nil {
		c.at(stepRelation).bad(s.Bad)
		return
	}
	if line, ok := literalJump(s.Then); ok && c.exists(line) && !c.isDirect() && c.site.Statement.Junk == nil {
		c.jumpWhen(test, s.Then, line)
	} else {
		test.Relation = vm.Equal
		skip := c.emit(test)
		c.Compiler.statement(s.Then, s.Next())
		if c.flush(); c.isLast() {
			c.land(skip)
		} else {
			c.lineExits = append(c.lineExits, skip)
		}
	}
	c.done(StepAfterIf)
}

func (c *pittman) exists(line int) bool {
	_, found := c.program.Search(line)
	return found
}

// goTo compiles a jump. One to a missing line is left to be computed, because its error shows the number.
func (c *pittman) goTo(s *basic.Goto) {
	direct, computed, end, missing := vm.Jump, vm.Goto, stepGotoEnd, stepGoto
	if s.Word == "GOSUB" {
		direct, computed, end, missing = vm.Gosub, vm.GosubLine, stepGosubEnd, stepGosub
		next, _ := c.program.Search(c.site.Line.Number + 1)
		c.cost += c.reach[next] // RETURN will search for this line
	}
	target := c.number(s.Line)
	c.end(end)
	c.at(missing)
	if n, ok := c.constantValue(target); ok && c.exists(int(uint16(n))) {
		c.toLine(vm.Instr{Op: direct, A: target}, int(uint16(n)))
	} else {
		c.emit(vm.Instr{Op: computed, A: target})
	}
	switch {
	case s.Word == "GOTO":
	case c.isDirect():
		c.at(StepReturn).host(TinyResume)
	default:
		c.done(StepAfterReturn)
	}
}

func (c *pittman) action(word string) {
	if word == "END" {
		c.end(stepEndEnd)
		c.host("END")
		return
	}
	c.end(stepReturnEnd)
	if c.at(StepReturn); c.isDirect() { // it finds the caller's line, but nothing is running
		c.emit(vm.Instr{Op: vm.Pop})
		c.done(StepAfterReturn)
	} else {
		c.emit(vm.Instr{Op: vm.Return})
	}
}

func (c *pittman) print(s *basic.Print) {
	held := true // nothing has been printed since the keyword or a separator
	for _, item := range s.Items {
		switch value := item.Value.(type) {
		case nil:
			if item.Separator == "," {
				c.host(PrintComma)
			}
		case *basic.String:
			if c.printLiteral(value.Value()); !value.Closed() {
				c.at(stepOpenString).raise(vm.Syntax)
			}
		case *basic.TapeStop:
			c.printLiteral("\x13")
		default:
			if bad, ok := value.(*basic.Bad); ok && !held {
				c.at(stepPrintEnd).bad(bad)
			}
			c.depth = 0
			c.host(PrintNumber, c.number(value))
		}
		held = item.Value == nil
	}
	if held && len(s.Items) > 0 {
		c.done(StepAfterSeparator)
		return
	}
	c.host(NewLine)
	c.done(StepAfterPrint)
}

func (c *pittman) input(s *basic.Ask) {
	for _, p := range s.Places {
		v, ok := p.(*basic.Variable)
		if !ok {
			c.at(StepInputVariable).bad(p.(*basic.Bad))
			return
		}
		if c.isDirect() {
			c.directInput(v)
			return
		}
		c.storeReply(vm.Move, c.Variable(v.Name), c.Variable(v.Name).Reg, 0)
	}
	c.end(StepInputEnd)
	c.done(StepAfterInput)
}

// directInput compiles INPUT at the prompt, where the statement and its replies
// share one buffer and one pointer. So all that follows the first variable is
// read as it runs: a value, a comma and a variable, a value, and so on.
func (c *pittman) directInput(first *basic.Variable) {
	variable, cell := c.Variable(first.Name), c.allocate(vm.Variable)
	c.host(TinyPointAt, c.integer(first.Offset()+1))
	c.emit(vm.Instr{Op: vm.Move, A: cell, B: c.integer(int(variable.Reg))})
	again := c.pc()
	c.storeReply(vm.Store, variable, cell, 0)
	c.host(TinyVariable, cell)
	c.emit(vm.Instr{Op: vm.JumpIf, A: cell, Relation: vm.Greater, N: int32(again)})
	c.done(StepAfterInput)
}

// storeReply asks for a value, and puts it in a variable with Move, or in a cell of one with Store.
func (c *Compiler) storeReply(op vm.Op, variable *Variable, to vm.Reg, retry int) {
	value := c.function(AskReply, c.integer(retry))
	c.site.Assigns = variable
	c.emit(vm.Instr{Op: op, A: to, B: value})
}

// list compiles LIST, which works out all its bounds and uses the last two.
func (c *pittman) list(s *basic.TinyList) {
	var first, last vm.Reg
	for i, bound := range s.Bounds {
		if first, last = last, c.number(bound); i == 0 {
			first = last
		}
	}
	c.end(stepListComma)
	c.at(StepList).host("LIST", first, last, c.integer(len(s.Bounds)))
	c.done(StepAfterList)
}
