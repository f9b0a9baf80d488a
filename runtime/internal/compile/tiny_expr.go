package compile

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Places in the memory of Pittman's Tiny BASIC.
const (
	TinyBufferEnd = 128 // the typed line grows up towards here, and the expression stack down from here
	TinyTypedEnd  = 192 // holds the address after the typed line
	TinyPeek      = 532
	TinyPoke      = 536
)

// TinyRoutine is the routine that USR reaches at an address. Many listings are
// for a build that was loaded one page lower, so its addresses are taken too.
func TinyRoutine(address int) int {
	if address>>8 == 1 {
		return address + 256
	}
	return address
}

// push follows the original's expression stack as it grows by a byte at each
// step, and fails where it meets the typed line. That takes a long line, so it
// is looked for only in what has just been typed.
func (c *pittman) push(steps ...TinyStep) {
	for _, step := range steps {
		if c.depth++; c.isDirect() && TinyBufferEnd-c.depth == int(c.vm.RAM[TinyTypedEnd]) {
			c.at(step).raise(vm.TooComplex)
		}
	}
}

// number compiles an expression, and returns the register that holds its value.
func (c *pittman) number(e basic.Expr) vm.Reg {
	depth := c.depth
	defer func() { c.depth = depth + 2 }()
	switch e := e.(type) {
	case *basic.Number:
		c.push(stepNumber, stepNumber)
		return c.integer(int(int16(basic.Wrapped(e.Digits))))
	case *basic.Variable:
		c.push(stepVariable, stepFetch)
		return c.Variable(e.Name).Reg
	case *basic.Group:
		value := c.number(e.Value)
		c.at(stepClose).bad(e.Bad)
		return value
	case *basic.Unary:
		return c.sign(e.Op, vm.SubWrap, c.number(e.Value))
	case *basic.Binary:
		return c.binary(e)
	case *basic.Call:
		if e.Word == "RND" {
			return c.rnd(e)
		}
		return c.usr(e)
	}
	c.at(stepValue).bad(e.(*basic.Bad))
	return 0
}

// sign applies a sign as both Tiny BASICs do, by taking the value from zero. That cannot overflow.
func (c *Compiler) sign(sign string, subtract vm.Op, value vm.Reg) vm.Reg {
	if sign == "+" {
		return value
	}
	if n, ok := c.constantValue(value); ok {
		return c.integer(int(int16(-n)))
	}
	return c.result(vm.Instr{Op: subtract, B: c.integer(0), C: value})
}

func (c *pittman) binary(e *basic.Binary) vm.Reg {
	in := vm.Instr{B: c.number(e.Left)}
	switch e.Op {
	case "+":
		in.Op = vm.AddWrap
	case "-":
		in.Op = vm.SubWrap
	case "*":
		in.Op = vm.MulWrap
	case "/":
		in.Op = vm.DivWrap
	default:
		in.Op, in.Relation = vm.Order, relation(e.Op)
		c.push(relationStep(e.Op))
	}
	in.C = c.number(e.Right)
	return c.at(stepDivide).result(in)
}

// rnd compiles RND, which draws its random word before it so much as looks for the bracket.
func (c *pittman) rnd(e *basic.Call) vm.Reg {
	c.push(rndSteps()...)
	c.depth--
	word := c.function(TinyStir)
	if e.Args == nil {
		c.at(stepRndOpen).bad(e.Bad)
		return 0
	}
	limit := c.number(e.Args[0])
	c.at(stepClose).bad(e.Bad)
	c.push(stepRndCopy, stepRndCopy)
	return c.at(stepRndZero).function("RND", word, limit)
}

// usr compiles USR. An argument that is left out is a copy of the one before.
func (c *pittman) usr(e *basic.Call) vm.Reg {
	if e.Args == nil {
		c.at(stepUsrOpen).bad(e.Bad)
		return 0
	}
	var args [3]vm.Reg
	for i := range args {
		if i < len(e.Args) {
			args[i] = c.number(e.Args[i])
		} else {
			args[i] = args[i-1]
			c.push(stepUsrCopy, stepUsrCopy)
		}
	}
	c.at(stepUsrClose).bad(e.Bad)
	switch address, constant := c.constantValue(args[0]); {
	case constant && TinyRoutine(address) == TinyPeek:
		return c.result(vm.Instr{Op: vm.Peek, B: args[1], N: c.service("PEEK")})
	case constant && TinyRoutine(address) == TinyPoke:
		return c.result(vm.Instr{Op: vm.Deposit, B: args[1], C: args[2], D: args[0], N: c.service("USR")})
	}
	return c.function("USR", args[1], args[2], args[0])
}
