package compile

import (
	"github.com/russet-basic/russet/basic"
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
func (c *microsoft) formula(e basic.Expr, depth int) value {
	c.need(depth)
	outer := c.site.Detail
	c.site.Detail = depth
	defer func() { c.site.Detail = outer }()
	return c.value(e, depth)
}

// argument compiles an expression that must be a number.
func (c *microsoft) argument(e basic.Expr, depth int) vm.Reg {
	return c.number(c.formula(e, depth)).reg
}

func (c *microsoft) value(e basic.Expr, depth int) value {
	switch e := e.(type) {
	case *basic.Number:
		x, _, fault := mbf.Parse([]byte(e.Digits))
		if fault != mbf.OK {
			c.raise(vm.Overflow)
		}
		return value{reg: c.real(x)}
	case *basic.String:
		return c.hold(c.stored(c.shortLiteral(e.Value())))
	case *basic.Variable:
		return c.variable(e, depth)
	case *basic.Group:
		v := c.formula(e.Value, depth+depthBrackets)
		c.bad(e.Bad)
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
	c.bad(e.(*basic.Bad))
	return value{}
}

// stored marks a literal as one that lies in the program's text, unless its line is not kept.
func (c *microsoft) stored(literal vm.Reg) vm.Reg {
	if c.site.Line.Number == basic.Direct {
		return literal
	}
	reg, _ := c.intern(constant{integer: int32(literal), kind: borrowedConstant})
	c.vm.Texts[reg] = c.vm.Texts[literal].Borrowed()
	return reg
}

// Table is the name under which an array is kept among the variables.
func Table(name basic.Name) basic.Name { return "(" + name }

func (c *microsoft) variable(v *basic.Variable, depth int) value {
	result := value{text: v.Name.IsText(), rounded: true}
	switch {
	case v.Subscripts == nil:
		result.reg = c.Variable(v.Name).Reg
	case result.text:
		result.reg = c.result(c.subscripts(vm.LoadText, v, depth))
	default:
		result.reg = c.result(c.subscripts(vm.LoadF, v, depth))
	}
	return result
}

// subscripts compiles the subscripts of an element, and returns the instruction that is to use them.
func (c *microsoft) subscripts(op vm.Op, v *basic.Variable, depth int) vm.Instr {
	var regs []vm.Reg
	for i, e := range v.Subscripts {
		c.cost += c.prices.Subscript
		reg := c.argument(e, depth+depthSubscript+2*i)
		if i+1 < len(v.Subscripts) && !isPlain(v.Subscripts[i+1]) || v.Bad != nil {
			reg = c.narrow(reg, vm.Index)
		}
		regs = append(regs, reg)
	}
	c.bad(v.Bad)
	array := c.Variable(Table(v.Name))
	in := vm.Instr{Op: op, B: array.Reg, Rank: uint8(min(len(regs), 255)), N: c.service(NeedTable)}
	for i := 0; len(regs) > 2; i, regs = i+1, regs[1:] {
		c.emit(vm.Instr{Op: vm.Subscript, B: regs[0], N: int32(i)})
	}
	in.C, in.D = regs[0], regs[len(regs)-1]
	return in
}

// narrow checks that a number lies in a range, and returns its floor.
func (c *microsoft) narrow(reg vm.Reg, r vm.Range) vm.Reg {
	return c.result(vm.Instr{Op: vm.Narrow, B: reg, N: int32(r)})
}

// number requires a number.
func (c *microsoft) number(v value) value {
	if v.text {
		c.raise(vm.TypeMismatch)
		return value{}
	}
	return v
}

// text requires a string.
func (c *microsoft) text(v value) value {
	if !v.text {
		c.raise(vm.TypeMismatch)
	}
	return v
}

// round drops a number's guard byte, in the instruction that made it if that can.
func (c *microsoft) round(v value) value {
	last := &c.vm.Code[c.pc()-1]
	x, fault := mbf.Round(c.vm.Reals[v.reg])
	switch role := c.vm.Roles[v.reg]; {
	case v.rounded:
	case role == vm.Constant && fault == mbf.OK:
		v.reg = c.real(x)
	case role == vm.Temporary && last.A == v.reg && last.Op.Rounds():
		last.Rounded = true
	default:
		v.reg = c.result(vm.Instr{Op: vm.MoveF, B: v.reg, Rounded: true})
	}
	v.rounded = true
	return v
}

// hold counts a new string temporary.
func (c *microsoft) hold(reg vm.Reg) value {
	if c.held++; c.held > 3 {
		c.raise(vm.TooComplex)
	}
	return value{reg: reg, text: true, held: true}
}

// use gives up a string's temporary, if it has one.
func (c *microsoft) use(v value) vm.Reg {
	if v.held {
		c.held--
	}
	return v.reg
}

func (c *microsoft) truth() vm.Reg {
	if c.Bitwise {
		return c.real(-1)
	}
	return c.real(1)
}

// whole emits an instruction whose result has no guard byte.
func (c *microsoft) whole(in vm.Instr) value { return value{reg: c.result(in), rounded: true} }

func (c *microsoft) unary(e *basic.Unary, depth int) value {
	if e.Op == "+" {
		return c.value(e.Value, depth)
	}
	v := c.number(c.formula(e.Value, depth+depthOperator))
	switch {
	case e.Op == "NOT" && c.Bitwise:
		return c.whole(vm.Instr{Op: vm.NotBits, B: v.reg})
	case e.Op == "NOT":
		return c.whole(vm.Instr{Op: vm.CompareF, Relation: vm.Equal, C: v.reg, D: c.truth()})
	case c.vm.Roles[v.reg] == vm.Constant:
		return value{reg: c.real(0 - c.vm.Reals[v.reg])}
	}
	return value{reg: c.result(vm.Instr{Op: vm.NegF, B: v.reg}), rounded: v.rounded}
}

func (c *microsoft) binary(e *basic.Binary, depth int) value {
	left, r := c.value(e.Left, depth), relation(e.Op)
	switch {
	case left.text && e.Op == "+":
		return c.join(left, e.Right, depth)
	case left.text && r != 0:
		right := c.text(c.formula(e.Right, depth+depthOperator))
		return c.whole(vm.Instr{Op: vm.RelateTexts, Relation: r, B: c.use(left), C: c.use(right), D: c.truth()})
	}
	in := vm.Instr{B: c.round(c.number(left)).reg}
	in.C = c.argument(e.Right, depth+depthOperator)
	in.Op = map[string]vm.Op{"+": vm.AddF, "-": vm.SubF, "*": vm.MulF, "/": vm.DivF, "^": vm.PowF}[e.Op]
	switch {
	case in.Op != 0:
		return value{reg: c.result(in)}
	case r != 0:
		in.Op, in.Relation, in.D = vm.CompareF, r, c.truth()
	case c.Bitwise:
		in.Op = map[string]vm.Op{"AND": vm.AndBits, "OR": vm.OrBits}[e.Op]
	default:
		in.Op = map[string]vm.Op{"AND": vm.AndF, "OR": vm.OrF}[e.Op]
	}
	return c.whole(in)
}

// join compiles + after a string, which takes just the next operand, whatever operator follows that.
func (c *microsoft) join(left value, e basic.Expr, depth int) value {
	if tighter, ok := e.(*basic.Binary); ok {
		c.join(left, tighter.Left, depth)
		c.raise(vm.TypeMismatch)
		return left
	}
	right := c.text(c.value(e, depth+depthJoin))
	return c.hold(c.result(vm.Instr{Op: vm.Join, B: c.use(left), C: c.use(right)}))
}

func (c *microsoft) apply(e *basic.Apply, depth int) value {
	var function vm.Reg
	if e.Name != "" {
		function = c.function(e.Name)
	}
	if e.Arg == nil {
		c.bad(e.Bad)
		return value{}
	}
	arg := c.formula(e.Arg, depth+depthArgument)
	c.bad(e.Bad)
	arg = c.round(c.number(arg))
	return value{reg: c.result(vm.Instr{Op: vm.Invoke, B: function, C: arg.reg, N: int32(depth + depthBody)})}
}
