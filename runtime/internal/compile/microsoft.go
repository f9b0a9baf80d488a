package compile

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Microsoft describes a BASIC of the Microsoft family.
type Microsoft struct {
	Bitwise   bool     // true is -1, and AND, OR and NOT work on bits
	SignPlace bool     // STR$ puts a space before a number that has no sign
	DashOnly  bool     // LIST takes no comma
	Addresses vm.Range // what PEEK and POKE take
	Seed      int32    // the address of RND's seed
	// PeekMovesPoke makes a PEEK in the value of a POKE replace its address: both were kept in one place.
	PeekMovesPoke bool
	Prices        Prices
}

// Rules returns the rules for the dialect.
func (m Microsoft) Rules() Rules {
	return Rules{m.Prices, 0, func(c *Compiler) family { return &microsoft{Compiler: c, Microsoft: m} }}
}

// The services that only this family has.
const (
	StartRead  Service = "start read"
	StartGet   Service = "start get"
	TakeNumber Service = "take number" // into A, from the reply, the DATA or the keyboard
	TakeText   Service = "take text"   // into A$
	EndItem    Service = "end item"
	EndRead    Service = "end read"
	EndInput   Service = "end input"
	DimTable   Service = "dim table"  // array B, with subscripts as for vm.LoadF
	NeedTable  Service = "need table" // make array B, and do the instruction again
	LineTo     Service = "line to"    // A, B
	MoveTo     Service = "move to"    // A, B

	CallWithText Service = "call with text" // the code at address A, which is to read the line from offset B
)

// microsoft compiles the Microsoft family. Types are known from the text, so a
// mismatch, like bad syntax, becomes a Raise at the point where the original would meet it.
type microsoft struct {
	*Compiler
	Microsoft
	held  int    // string temporaries in use
	poked vm.Reg // while the value of a POKE is compiled, where a PEEK leaves its address
}

// The bytes that the original had on its stack when it began a statement's expression.
const (
	depthBare    = 7 // PRINT and IF
	depthNumber  = 9
	depthByte    = 11
	depthAssign  = 9
	depthGosub   = 8
	depthHandler = 2 // before any expression
)

func (c *microsoft) statement(s basic.Stmt) {
	c.held, c.site.Detail = 0, depthHandler
	switch s := s.(type) {
	case *basic.Remark, *basic.Data:
	case *basic.Let:
		c.let(s.Place, s.Value, s.Bad, depthAssign)
	case *basic.If:
		c.ifThen(s)
	case *basic.Target:
		c.branch("GOTO", s)
	case *basic.Branch:
		c.branch(s.Word, s.Line)
	case *basic.On:
		c.on(s)
	case *basic.OnError:
		c.onError(s)
	case *basic.For:
		c.loop(s)
	case *basic.Next:
		c.next(s)
	case *basic.Def:
		c.define(s)
	case *basic.Dim:
		for _, p := range s.Places {
			c.dim(p)
		}
	case *basic.Print:
		c.print(s)
	case *basic.Input:
		c.input(s)
	case *basic.Read:
		c.read(s)
	case *basic.Action:
		c.action(s.Word)
	case *basic.Command:
		c.command(s)
	default:
		c.device(s)
	}
}

// A place is where a value is about to be stored.
type place struct {
	*Variable
	cell vm.Reg // the number of the cell, for an element
}

// locate finds a place, and makes its variable if need be. That comes before the value is worked out.
func (c *microsoft) locate(p basic.Place) place {
	v, ok := p.(*basic.Variable)
	switch {
	case !ok:
		c.bad(p.(*basic.Bad))
		return place{Variable: c.Variables[0]}
	case v.Subscripts == nil:
		return place{Variable: c.mention(v.Name)}
	}
	in := c.subscripts(vm.LocateF, v, depthHandler)
	return place{c.Variables[in.B], c.result(in)}
}

// mention notes that a variable exists from here on. Reading one does not make it.
func (c *microsoft) mention(name basic.Name) *Variable {
	v := c.Variable(name)
	c.site.Mentions = append(c.site.Mentions, v)
	return v
}

func (c *microsoft) store(to place, v value) {
	if v.text != to.Name.IsText() {
		c.raise(vm.TypeMismatch)
		return
	}
	if !v.text {
		v = c.round(v)
	}
	if to.Name.IsWhole() {
		v.reg = c.result(vm.Instr{Op: vm.Narrow, B: v.reg, N: int32(vm.Whole)})
	}
	in := vm.Instr{Op: vm.StoreF, A: to.cell, B: v.reg}
	switch {
	case to.cell == 0 && !v.text:
		c.assign(vm.MoveF, to.Variable, v.reg)
		return
	case to.cell == 0:
		in.Op, in.A = vm.MoveText, to.Reg
	case v.text:
		in.Op = vm.StoreText
	}
	c.site.Assigns = to.Variable
	c.emit(in)
}

func (c *microsoft) let(p basic.Place, e basic.Expr, bad *basic.Bad, depth int) place {
	to := c.locate(p)
	if c.bad(bad); e != nil {
		c.store(to, c.formula(e, depth))
	}
	return to
}

func (c *microsoft) dim(p basic.Place) {
	if v, ok := p.(*basic.Variable); ok && v.Subscripts != nil {
		in := c.subscripts(vm.Host, v, depthHandler)
		in.N = c.service(DimTable)
		c.emit(in)
		return
	}
	c.locate(p)
}

// alone raises a syntax error if anything follows the statement, for those that look before they act.
func (c *microsoft) alone() { c.bad(c.site.Statement.Junk) }

func (c *microsoft) action(word string) {
	switch word {
	case "RETURN", "POP", "END", "STOP", "CONT", "NEW", "CLEAR":
		c.alone()
	}
	switch word {
	case "RETURN":
		c.emit(vm.Instr{Op: vm.ReturnF})
	case "POP":
		c.emit(vm.Instr{Op: vm.PopF})
	default:
		c.host(Service(word))
	}
}

func (c *microsoft) command(s *basic.Command) {
	last := s.Last
	switch {
	case !c.goodLine(s.First) || !c.goodLine(s.Last):
	case s.Word == "DEL" && (s.First == nil || s.Dash != ","), s.Dash == "," && c.DashOnly:
		c.raise(vm.Syntax)
	case s.Word == "LIST":
		if c.alone(); s.Dash == "" {
			last = s.First
		}
	}
	c.host(Service(s.Word), c.lineNumber(s.First), c.lineNumber(last))
}

// goodLine raises a syntax error if a line number is too large.
func (c *microsoft) goodLine(t *basic.Target) bool {
	good := t.Line() <= c.program.Dialect.LastLine
	if !good {
		c.raise(vm.Syntax)
	}
	return good
}
