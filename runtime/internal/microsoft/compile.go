package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The services that the compiler calls, besides keywords.
const (
	printComma compile.Service = "print comma"
	startInput compile.Service = "start input" // A is 1 if a prompt has been printed
	startRead  compile.Service = "start read"
	startGet   compile.Service = "start get"
	takeNumber compile.Service = "take number" // into A, from the reply, the DATA or the keyboard
	takeText   compile.Service = "take text"   // into A$
	endItem    compile.Service = "end item"
	endRead    compile.Service = "end read"
	endInput   compile.Service = "end input"
	dimArray   compile.Service = "dim array"  // array B, with subscripts as for vm.LoadF
	needArray  compile.Service = "need array" // make array B, and do the instruction again
	lineTo     compile.Service = "line to"    // A, B
	moveTo     compile.Service = "move to"    // A, B

	callWithText compile.Service = "call with text" // the code at address A, which is to read the rest of the statement
)

// A compiler compiles the Microsoft family. Types are known from the text, so a
// mismatch, like bad syntax, becomes a Raise at the point where the original would meet it.
type compiler struct {
	*compile.Emitter
	*dialect
	host        *interp.Host
	programText *interp.Span // where the lines lie in memory
	held        int          // string temporaries in use
	poked       vm.Reg       // while the value of a POKE is compiled, where a PEEK leaves its address
}

func (b *interpreter) Compiler(e *compile.Emitter) compile.Compiler {
	return &compiler{Emitter: e, dialect: &b.dialect, host: b.host, programText: &b.lines}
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

func (c *compiler) Statement(s basic.Stmt) {
	c.held = 0
	c.Site.StackDepth = depthHandler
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
	compile.Variable
	cell vm.Reg // the number of the cell, for an element
}

// locate finds a place, and makes its variable if need be. That comes before the value is worked out.
func (c *compiler) locate(p basic.Place) place {
	v, ok := p.(*basic.Variable)
	switch {
	case !ok:
		c.Bad(p.(*basic.Bad))
		return place{Variable: c.Variables[0]}
	case v.Subscripts == nil:
		variable := c.Mention(v.Name)
		c.Named = variable.Reg
		return place{Variable: variable}
	}
	in := c.subscripts(vm.LocateF, v, depthHandler)
	return place{c.Variables[in.B], c.Result(in)}
}

func (c *compiler) Locate(p basic.Place) { c.locate(p) }

func (c *compiler) store(to place, v value) {
	if v.text != to.Name.IsText() {
		c.Raise(vm.TypeMismatch)
		return
	}
	if !v.text {
		v = c.round(v)
	}
	if to.Name.IsWhole() {
		v.reg = c.Result(vm.Instr{Op: vm.Narrow, B: v.reg, N: int32(vm.Whole)})
	}
	in := vm.Instr{Op: vm.StoreF, A: to.cell, B: v.reg}
	switch {
	case to.cell == 0 && !v.text:
		c.Assign(vm.MoveF, to.Reg, v.reg)
		return
	case to.cell == 0:
		in.Op = vm.MoveText
		in.A = to.Reg
	case v.text:
		in.Op = vm.StoreText
	}
	c.EmitStore(to.Reg, in)
}

func (c *compiler) let(p basic.Place, e basic.Expr, bad *basic.Bad, depth int) place {
	to := c.locate(p)
	c.Bad(bad)
	if e != nil {
		c.store(to, c.formula(e, depth))
	}
	return to
}

func (c *compiler) dim(p basic.Place) {
	if v, ok := p.(*basic.Variable); ok && v.Subscripts != nil {
		in := c.subscripts(vm.Host, v, depthHandler)
		in.N = c.ServiceNumber(dimArray)
		c.Emit(in)
		return
	}
	c.locate(p)
}

func (c *compiler) action(word string) {
	switch word {
	case "RETURN", "POP", "END", "STOP", "CONT", "NEW", "CLEAR":
		c.ExpectEnd()
	case "SAVE": // the original complains after writing its tape; DOS leaves it a SAVE that has a bad name
		c.ExpectEnd()
	}
	switch word {
	case "RETURN":
		c.Emit(vm.Instr{Op: vm.ReturnF})
	case "POP":
		c.Emit(vm.Instr{Op: vm.PopF})
	default:
		c.Host(compile.Service(word))
		c.markReadSteps(c.PC() - 1)
	}
}

func (c *compiler) command(s *basic.Command) {
	last := s.Last
	switch {
	case !c.goodLine(s.First) || !c.goodLine(s.Last):
	case s.Word == "DEL" && (s.First == nil || s.Dash != ","), s.Dash == "," && c.dashOnly:
		c.Raise(vm.Syntax)
	case s.Word == "LIST":
		c.ExpectEnd()
		if s.Dash == "" {
			last = s.First
		}
	}
	c.Host(compile.Service(s.Word), c.LineOperand(s.First), c.LineOperand(last))
}

// goodLine raises a syntax error if a line number is too large.
func (c *compiler) goodLine(t *basic.Target) bool {
	good := t.Line() <= c.Program.Dialect.LastLine
	if !good {
		c.Raise(vm.Syntax)
	}
	return good
}
