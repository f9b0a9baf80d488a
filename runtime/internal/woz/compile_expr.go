package woz

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func (c *compiler) Expression(e basic.Expr) compile.Value {
	if basic.IsText(e) {
		return compile.Value{Reg: c.text(e), Text: true}
	}
	return compile.Value{Reg: c.number(e)}
}

// number compiles a numeric expression, and returns the register that holds its value.
func (c *compiler) number(e basic.Expr) vm.Reg {
	switch e := e.(type) {
	case *basic.Number:
		return c.Integer(basic.Decimal(e.Digits))
	case *basic.Variable:
		variable := c.mention(e)
		if e.Subscripts == nil {
			return variable.Reg
		}
		return c.element(vm.Load, variable, e.Subscripts[0])
	case *basic.Group:
		return c.number(e.Value)
	case *basic.Unary:
		return c.unary(e)
	case *basic.Binary:
		return c.binary(e)
	case *basic.Call:
		return c.call(e)
	}
	return c.Integer(0) // the Apple-1's HIMEM, LOMEM and COLOR, which were never finished
}

func (c *compiler) unary(e *basic.Unary) vm.Reg {
	value := c.number(e.Value)
	n, constant := c.ConstantValue(value)
	switch {
	case e.Op == "+":
		return value
	case e.Op == "NOT":
		return c.Result(vm.Instr{Op: vm.Not, B: value})
	case constant:
		return c.Integer(-n)
	}
	return c.Result(vm.Instr{Op: vm.Neg, B: value})
}

func (c *compiler) binary(e *basic.Binary) vm.Reg {
	if basic.IsText(e.Left) {
		return c.Result(vm.Instr{Op: vm.CompareText, Relation: compile.Relation(e.Op), B: c.text(e.Left), C: c.text(e.Right)})
	}
	in := vm.Instr{B: c.number(e.Left), C: c.number(e.Right)}
	switch e.Op {
	case "+":
		in.Op = vm.Add
	case "-":
		in.Op = vm.Sub
	case "*":
		in.Op = vm.Mul
	case "/":
		in.Op = vm.Div
	case "MOD":
		in.Op = vm.Mod
	case "AND":
		in.Op = vm.And
	case "OR":
		in.Op = vm.Or
	case "^":
		in.Op = vm.Pow
		if !c.hasPower {
			c.Raise(vm.WouldCrash)
		}
	case "=":
		c.Cost += c.prices.equal
		fallthrough
	default:
		in.Op = vm.Compare
		in.Relation = compile.Relation(e.Op)
	}
	return c.Result(in)
}

func (c *compiler) call(e *basic.Call) vm.Reg {
	switch arg := e.Args[0]; e.Word {
	case "ABS":
		return c.Result(vm.Instr{Op: vm.Abs, B: c.number(arg)})
	case "SGN":
		return c.Result(vm.Instr{Op: vm.Sgn, B: c.number(arg)})
	case "PEEK":
		address := c.number(arg)
		c.Site.ReadTo = uint16(e.Next())
		return c.Result(vm.Instr{Op: vm.Peek, B: address, N: c.ServiceNumber("PEEK")})
	case "LEN":
		return c.Result(vm.Instr{Op: vm.Length, B: c.text(arg)})
	case "ASC":
		return c.HostFunction("ASC", c.text(arg))
	}
	var args []vm.Reg
	for _, arg := range e.Args {
		args = append(args, c.number(arg))
	}
	return c.HostFunction(compile.Service(e.Word), args...)
}

// element loads or locates an element of an array. A constant added to the
// subscript goes into the instruction, which checks the sum as Add would.
func (c *compiler) element(op vm.Op, array compile.Variable, subscript basic.Expr) vm.Reg {
	in := vm.Instr{Op: op, B: array.Reg, D: c.Integer(c.firstElement)}
	if sum, ok := subscript.(*basic.Binary); ok && (sum.Op == "+" || sum.Op == "-") {
		if offset, ok := sum.Right.(*basic.Number); ok {
			subscript = sum.Left
			in.N = int32(basic.Decimal(offset.Digits))
			if sum.Op == "-" {
				in.N = -in.N
			}
		}
	}
	in.C = c.number(subscript)
	c.Cost += c.prices.subscript
	return c.Result(in)
}

// text compiles a string: a literal, a variable or a slice of one.
func (c *compiler) text(e basic.Expr) vm.Reg {
	v, ok := e.(*basic.Variable)
	if !ok {
		c.Cost += c.prices.text
		return c.Text(e.(*basic.String).Value())
	}
	text := c.mention(v).Reg
	if v.Subscripts == nil {
		return text
	}
	first := c.number(v.Subscripts[0])
	c.Cost += c.prices.slice
	text = c.Result(vm.Instr{Op: vm.From, B: text, C: first})
	if len(v.Subscripts) == 2 {
		text = c.Result(vm.Instr{Op: vm.Upto, B: text, C: first, D: c.number(v.Subscripts[1])})
	}
	return text
}
