package compile

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// number compiles a numeric expression, and returns the register that holds its value.
func (c *woz) number(e basic.Expr) vm.Reg {
	switch e := e.(type) {
	case *basic.Number:
		return c.integer(basic.Decimal(e.Digits))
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
	return c.integer(0) // the Apple-1's HIMEM, LOMEM and COLOR, which were never finished
}

func (c *woz) unary(e *basic.Unary) vm.Reg {
	value := c.number(e.Value)
	n, constant := c.constantValue(value)
	switch {
	case e.Op == "+":
		return value
	case e.Op == "NOT":
		return c.result(vm.Instr{Op: vm.Not, B: value})
	case constant:
		return c.integer(-n)
	}
	return c.result(vm.Instr{Op: vm.Neg, B: value})
}

func (c *woz) binary(e *basic.Binary) vm.Reg {
	if basic.IsText(e.Left) {
		return c.result(vm.Instr{Op: vm.CompareText, Relation: relation(e.Op), B: c.text(e.Left), C: c.text(e.Right)})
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
		if in.Op = vm.Pow; !c.Power {
			c.raise(vm.NotCarriedOut)
		}
	case "=":
		c.cost += c.Prices.Equal
		fallthrough
	default:
		in.Op, in.Relation = vm.Compare, relation(e.Op)
	}
	return c.result(in)
}

func (c *woz) call(e *basic.Call) vm.Reg {
	switch arg := e.Args[0]; e.Word {
	case "ABS":
		return c.result(vm.Instr{Op: vm.Abs, B: c.number(arg)})
	case "SGN":
		return c.result(vm.Instr{Op: vm.Sgn, B: c.number(arg)})
	case "PEEK":
		return c.result(vm.Instr{Op: vm.Peek, B: c.number(arg), N: c.service("PEEK")})
	case "LEN":
		return c.result(vm.Instr{Op: vm.Length, B: c.text(arg)})
	case "ASC":
		return c.function("ASC", c.text(arg))
	}
	var args []vm.Reg
	for _, arg := range e.Args {
		args = append(args, c.number(arg))
	}
	return c.function(Service(e.Word), args...)
}

// element loads or locates an element of an array. A constant added to the
// subscript goes into the instruction, which checks the sum as Add would.
func (c *woz) element(op vm.Op, array *Variable, subscript basic.Expr) vm.Reg {
	in := vm.Instr{Op: op, B: array.Reg, D: c.integer(c.FirstElement)}
	if sum, ok := subscript.(*basic.Binary); ok && (sum.Op == "+" || sum.Op == "-") {
		if offset, ok := sum.Right.(*basic.Number); ok {
			if subscript, in.N = sum.Left, int32(basic.Decimal(offset.Digits)); sum.Op == "-" {
				in.N = -in.N
			}
		}
	}
	in.C = c.number(subscript)
	c.cost += c.Prices.Subscript
	return c.result(in)
}

// text compiles a string: a literal, a variable or a slice of one.
func (c *woz) text(e basic.Expr) vm.Reg {
	v, ok := e.(*basic.Variable)
	if !ok {
		c.cost += c.Prices.Text
		return c.shortLiteral(e.(*basic.String).Value())
	}
	text := c.mention(v).Reg
	if v.Subscripts == nil {
		return text
	}
	first := c.number(v.Subscripts[0])
	c.cost += c.Prices.Slice
	text = c.result(vm.Instr{Op: vm.From, B: text, C: first})
	if len(v.Subscripts) == 2 {
		text = c.result(vm.Instr{Op: vm.Upto, B: text, C: first, D: c.number(v.Subscripts[1])})
	}
	return text
}
