package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// call compiles a built-in function.
func (c *compiler) call(e *basic.Call, depth int) value {
	if len(e.Args) == 0 {
		c.Bad(e.Bad)
		return value{}
	}
	switch e.Word {
	case "LEFT$":
		return c.substring(vm.Left, e, depth)
	case "RIGHT$":
		return c.substring(vm.Right, e, depth)
	case "MID$":
		return c.substring(vm.Mid, e, depth)
	case "SCRN":
		args := c.arguments(depth+11, nil, vm.Byte, e.Args[:min(2, len(e.Args))]...)
		c.close(e)
		return value{reg: c.HostFunction("SCRN", args...), rounded: true}
	}
	arg := c.formula(e.Args[0], depth+depthFunction)
	c.close(e)
	switch e.Word {
	case "USR":
		return c.usr(e, arg)
	case "PEEK":
		return c.peek(e, c.number(arg))
	case "LEN":
		return c.exact(vm.Instr{Op: vm.Len, B: c.use(c.text(arg))})
	case "ASC":
		return c.exact(vm.Instr{Op: vm.Asc, B: c.use(c.text(arg))})
	case "VAL":
		return value{reg: c.Result(vm.Instr{Op: vm.Val, B: c.use(c.text(arg))})}
	case "FRE", "POS": // they take any argument, and ignore it
		c.use(arg)
		return value{reg: c.HostFunction(compile.Service(e.Word)), rounded: true}
	}
	return c.numeric(e.Word, c.number(arg))
}

// close raises a syntax error unless the bracket closes after the right number of arguments.
func (c *compiler) close(e *basic.Call) {
	if fewest, most := e.Arity(); len(e.Args) < fewest || len(e.Args) > most {
		c.Raise(vm.Syntax)
	}
	c.Bad(e.Bad)
}

// numericOps are the functions of one number that have opcodes. The others are services.
var numericOps = map[string]vm.Op{
	"ABS": vm.AbsF, "INT": vm.IntF, "SGN": vm.SgnF, "CHR$": vm.Char, "STR$": vm.Str, "RND": vm.Random,
	"SQR": vm.Sqr, "LOG": vm.Log, "EXP": vm.Exp, "SIN": vm.Sin, "COS": vm.Cos, "TAN": vm.Tan, "ATN": vm.Atn,
}

// numeric compiles a function of one number.
func (c *compiler) numeric(word string, arg value) value {
	in := vm.Instr{Op: numericOps[word], B: arg.reg}
	switch in.Op {
	case 0:
		return value{reg: c.HostFunction(compile.Service(word), arg.reg), rounded: true}
	case vm.Str, vm.Char:
		if c.signPlace {
			in.N = 1
		}
		return c.hold(c.Result(in))
	case vm.Random:
		in.N = int32(c.seedAddress)
		return c.exact(in)
	}
	return value{reg: c.Result(in), rounded: in.Op == vm.SgnF || arg.rounded && (in.Op == vm.AbsF || in.Op == vm.IntF)}
}

func (c *compiler) peek(e *basic.Call, address value) value {
	in := vm.Instr{Op: vm.PeekF, B: address.reg, N: c.ServiceNumber("PEEK")}
	if c.poked != 0 {
		c.Emit(vm.Instr{Op: vm.MoveF, A: c.poked, B: address.reg})
		in.B = c.poked
	}
	c.Site.ReadTo = uint16(e.Next())
	return c.exact(in)
}

func (c *compiler) usr(e *basic.Call, arg value) value {
	kind := numberArgument
	switch {
	case !arg.text || !c.usrTakesText:
		arg = c.number(arg)
	case isVariable(e.Args[0]):
		kind = variableArgument
	default:
		kind = stringArgument
	}
	c.Site.ReadTo = uint16(e.Next())
	return value{reg: c.HostFunction("USR", c.use(arg), c.Integer(kind))}
}

// substring compiles LEFT$, RIGHT$ and MID$.
func (c *compiler) substring(op vm.Op, e *basic.Call, depth int) value {
	text := c.formula(e.Args[0], depth+6)
	if len(e.Args) == 1 {
		c.close(e)
		return text
	}
	in := vm.Instr{Op: op, B: c.text(text).reg, D: c.Real(vm.MaxText)}
	in.C = c.argument(e.Args[1], depth+12)
	if len(e.Args) > 2 && (op != vm.Mid || !isPlain(e.Args[2])) || e.Bad != nil {
		in.C = c.narrow(in.C, vm.Byte)
	}
	if len(e.Args) > 2 && op == vm.Mid {
		in.D = c.argument(e.Args[2], depth+14)
		if len(e.Args) > 3 || e.Bad != nil {
			c.narrow(in.D, vm.Byte)
		}
	}
	c.close(e)
	c.use(text)
	return c.hold(c.Result(in))
}
