package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A value is the result of an expression.
type value struct {
	reg     vm.Reg
	text    bool
	rounded bool // a number that has no guard byte
	held    bool // a string that takes one of the original's three temporaries
}

// The bytes that the original added to its stack on the way into each part of an expression.
const (
	depthOperator  = 12
	depthBrackets  = 5
	depthFunction  = 8
	depthSubscript = 16
	depthJoin      = 2
	depthArgument  = 9  // of FN
	depthBody      = 11 // of FN
)

// formula compiles a whole expression, begun with that many bytes on the stack.
func (c *compiler) formula(e basic.Expr, depth int) value {
	c.Need(depth)
	outer := c.Site.StackDepth
	c.Site.StackDepth = int32(depth)
	v := c.value(e, depth)
	c.Site.StackDepth = outer
	return v
}

func (c *compiler) Expression(e basic.Expr) compile.Value {
	v := c.formula(e, 0)
	return compile.Value{Reg: v.reg, Text: v.text}
}

// argument compiles an expression that must be a number.
func (c *compiler) argument(e basic.Expr, depth int) vm.Reg {
	return c.number(c.formula(e, depth)).reg
}

func (c *compiler) value(e basic.Expr, depth int) value {
	switch e := e.(type) {
	case *basic.Number:
		x, _, fault := mbf.Parse([]byte(e.Digits))
		if fault != mbf.OK {
			c.Raise(vm.Overflow)
		}
		return value{reg: c.Real(x)}
	case *basic.String:
		return c.hold(c.literal(e))
	case *basic.Variable:
		return c.variable(e, depth)
	case *basic.Group:
		v := c.formula(e.Value, depth+depthBrackets)
		c.Bad(e.Bad)
		return v
	case *basic.Unary:
		return c.unary(e, depth)
	case *basic.Binary:
		return c.binary(e, depth)
	case *basic.Call:
		return c.call(e, depth)
	case *basic.Apply:
		return c.apply(e, depth)
	}
	c.Bad(e.(*basic.Bad))
	return value{}
}

// literal is the register of a string that stays in the program's text, unless its line is not kept.
func (c *compiler) literal(e *basic.String) vm.Reg {
	text := e.Value()
	if c.Site.Address != 0 && len(text) <= vm.MaxText {
		address := c.host.StoredAddress(c.Site, e.Offset()) + len(`"`)
		if c.programText.Holds(address) && c.programText.Holds(address+len(text)) {
			return c.TextInMemory(text, address)
		}
	}
	if c.Site.Line.Number == basic.Direct {
		return c.Text(text)
	}
	return c.Borrowed(c.Text(text))
}

func (c *compiler) variable(v *basic.Variable, depth int) value {
	result := value{text: v.Name.IsText(), rounded: true}
	switch {
	case v.Subscripts == nil:
		result.reg = c.Variable(v.Name).Reg
		c.Named = result.reg
	case result.text:
		result.reg = c.Result(c.subscripts(vm.LoadText, v, depth))
	default:
		result.reg = c.Result(c.subscripts(vm.LoadF, v, depth))
	}
	return result
}

// subscripts compiles the subscripts of an element, and returns the instruction that is to use them.
func (c *compiler) subscripts(op vm.Op, v *basic.Variable, depth int) vm.Instr {
	var regs []vm.Reg
	for i, e := range v.Subscripts {
		c.Cost += c.Prices.Subscript
		reg := c.argument(e, depth+depthSubscript+2*i)
		if i+1 < len(v.Subscripts) && !isPlain(v.Subscripts[i+1]) || v.Bad != nil {
			reg = c.narrow(reg, vm.Index)
		}
		regs = append(regs, reg)
	}
	c.Bad(v.Bad)
	array := c.Variable(compile.ArrayPrefix + v.Name)
	c.Named = array.Reg
	in := vm.Instr{Op: op, B: array.Reg, Rank: uint8(min(len(regs), 255)), N: c.ServiceNumber(needArray)}
	noted := max(len(regs)-2, 0) // the instruction has room for the last two
	for i, reg := range regs[:noted] {
		c.Emit(vm.Instr{Op: vm.Subscript, B: reg, N: int32(i)})
	}
	in.C, in.D = regs[noted], regs[len(regs)-1]
	return in
}

// narrow checks that a number lies in a range, and returns its floor.
func (c *compiler) narrow(reg vm.Reg, r vm.Range) vm.Reg {
	return c.Result(vm.Instr{Op: vm.Narrow, B: reg, N: int32(r)})
}

// number requires a number.
func (c *compiler) number(v value) value {
	if v.text {
		c.Raise(vm.TypeMismatch)
		return value{}
	}
	return v
}

// text requires a string.
func (c *compiler) text(v value) value {
	if !v.text {
		c.Raise(vm.TypeMismatch)
	}
	return v
}

// round drops a number's guard byte, in the instruction that made it if that can.
func (c *compiler) round(v value) value {
	last := c.Last()
	x, fault := mbf.Round(c.VM.Reals[v.reg].Float())
	switch role := c.VM.Roles[v.reg]; {
	case v.rounded:
	case role == vm.Constant && fault == mbf.OK:
		v.reg = c.Real(x)
	case role == vm.Temporary && last.A == v.reg && last.Op.Rounds():
		last.Rounded = true
	default:
		v.reg = c.Result(vm.Instr{Op: vm.MoveF, B: v.reg, Rounded: true})
	}
	v.rounded = true
	return v
}

// hold counts a new string temporary.
func (c *compiler) hold(reg vm.Reg) value {
	c.held++
	if c.held > 3 {
		c.Raise(vm.TooComplex)
	}
	return value{reg: reg, text: true, held: true}
}

// use gives up a string's temporary, if it has one.
func (c *compiler) use(v value) vm.Reg {
	if v.held {
		c.held--
	}
	return v.reg
}

func (c *compiler) truth() vm.Reg {
	if c.bitwise {
		return c.Real(-1)
	}
	return c.Real(1)
}

// exact emits an instruction whose result has no guard byte.
func (c *compiler) exact(in vm.Instr) value { return value{reg: c.Result(in), rounded: true} }

func (c *compiler) unary(e *basic.Unary, depth int) value {
	if e.Op == "+" {
		return c.value(e.Value, depth)
	}
	v := c.number(c.formula(e.Value, depth+depthOperator))
	switch {
	case e.Op == "NOT" && c.bitwise:
		return c.exact(vm.Instr{Op: vm.NotBits, B: v.reg})
	case e.Op == "NOT":
		return c.exact(vm.Instr{Op: vm.CompareF, Relation: vm.Equal, C: v.reg, D: c.truth()})
	case c.VM.Roles[v.reg] == vm.Constant:
		return value{reg: c.Real(0 - c.VM.Reals[v.reg].Float())}
	}
	return value{reg: c.Result(vm.Instr{Op: vm.NegF, B: v.reg}), rounded: v.rounded}
}

// The opcodes of the operators.
var (
	arithmeticOps = map[string]vm.Op{"+": vm.AddF, "-": vm.SubF, "*": vm.MulF, "/": vm.DivF, "^": vm.PowF}
	bitwiseOps    = map[string]vm.Op{"AND": vm.AndBits, "OR": vm.OrBits}
	logicalOps    = map[string]vm.Op{"AND": vm.AndF, "OR": vm.OrF}
)

func (c *compiler) binary(e *basic.Binary, depth int) value {
	left := c.value(e.Left, depth)
	r := compile.Relation(e.Op)
	switch {
	case left.text && e.Op == "+":
		return c.join(left, e.Right, depth)
	case left.text && r != 0:
		right := c.text(c.formula(e.Right, depth+depthOperator))
		return c.exact(vm.Instr{Op: vm.RelateTexts, Relation: r, B: c.use(left), C: c.use(right), D: c.truth()})
	}
	in := vm.Instr{B: c.round(c.number(left)).reg}
	in.C = c.argument(e.Right, depth+depthOperator)
	in.Op = arithmeticOps[e.Op]
	switch {
	case r != 0 && c.comparesTexts(e.Left): // the original noted the last value's type when it read this sign, and wants another string
		c.Raise(vm.TypeMismatch)
		return value{}
	case in.Op != 0:
		return value{reg: c.Result(in)}
	case r != 0:
		in.Op = vm.CompareF
		in.Relation = r
		in.D = c.truth()
	case c.bitwise:
		in.Op = bitwiseOps[e.Op]
	default:
		in.Op = logicalOps[e.Op]
	}
	return c.exact(in)
}

// comparesTexts reports whether e is a comparison of strings, with no brackets round it.
func (c *compiler) comparesTexts(e basic.Expr) bool {
	comparison, ok := e.(*basic.Binary)
	return ok && compile.Relation(comparison.Op) != 0 && basic.IsText(comparison.Right)
}

// join compiles + after a string, which takes just the next operand, whatever operator follows that.
func (c *compiler) join(left value, e basic.Expr, depth int) value {
	if tighter, ok := e.(*basic.Binary); ok {
		c.join(left, tighter.Left, depth)
		c.Raise(vm.TypeMismatch)
		return left
	}
	right := c.text(c.value(e, depth+depthJoin))
	return c.hold(c.Result(vm.Instr{Op: vm.Join, B: c.use(left), C: c.use(right)}))
}

func (c *compiler) apply(e *basic.Apply, depth int) value {
	var function vm.Reg
	if e.Name != "" {
		function = c.function(e.Name)
	}
	if e.Arg == nil {
		c.Bad(e.Bad)
		return value{}
	}
	arg := c.formula(e.Arg, depth+depthArgument)
	c.Bad(e.Bad)
	arg = c.round(c.number(arg))
	return value{reg: c.Result(vm.Instr{Op: vm.Invoke, B: function, C: arg.reg, N: int32(depth + depthBody)})}
}
