// Package tiny is the Tiny BASICs, compiled and run: Tom Pittman's Tiny BASIC
// for the KIM-1, and Li-Chen Wang's Palo Alto Tiny BASIC for the Altair. The two were
// written apart, so each has its own compiler and its own files. This file holds what they share.
package tiny

import (
	"math/rand/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An interpreter is what the two dialects share.
type interpreter struct {
	host *interp.Host
	*State
	digits [8]byte // room for a number that is being printed
}

// State is all that changes in a Tiny BASIC besides memory and the VM, as plain data. Assignment copies it.
type State struct {
	reply reply

	// Tiny BASIC alone has these.
	spare   int // the bytes kept after the program
	longest int // how many characters fit in the line being typed
	// What the original had left in its own variables, where a later line can tell.
	lastLine int  // the line number that it read last
	leftover byte // the low byte of its scratch word, which is stirred into the seed at each prompt

	// Palo Alto alone has these.
	random rand.PCG // the original drew on the bytes of its own code
	free   int      // SIZE
}

// The services with which both dialects do INPUT.
const (
	askReply  compile.Service = "ask reply"  // A = the value of a typed expression; after a bad one, go back to instruction B
	takeReply compile.Service = "take reply" // the value is A
)

// A reply is an answer to INPUT. It is an expression, so it is compiled as a unit of its own and run like any other.
type reply struct {
	pending bool   // its code is running
	result  vm.Reg // where INPUT waits for the value
	retry   int    // where the question starts
}

func (i *interpreter) replyTo(ask *vm.Instr) reply {
	return reply{pending: true, result: ask.A, retry: i.host.Int(ask.B)}
}

// runReply starts the reply to the askReply instruction in.
func (i *interpreter) runReply(in *vm.Instr, l *basic.Line) error {
	r := i.replyTo(in)
	if err := i.host.RunReply(l); err != nil {
		return err
	}
	i.reply = r
	return nil
}

// takeReply hands the reply's value over.
func (i *interpreter) takeReply(in *vm.Instr) error {
	i.host.VM.Ints[i.reply.result] = i.host.VM.Ints[in.A]
	i.reply.pending = false
	return nil
}

// FreeVariables sets the variables to zero. They all exist from the start.
func (i *interpreter) FreeVariables() { clear(i.host.VM.Ints[:len(i.host.Code.Variables)]) }

func (i *interpreter) CreateVariable(compile.Variable) error { return nil }

// An emitter is what the two compilers share.
type emitter struct{ *compile.Emitter }

// storeReply asks for a value, and puts it in a variable with Move, or in a cell of one with Store.
func (c emitter) storeReply(op vm.Op, variable compile.Variable, to vm.Reg, retry int) {
	value := c.HostFunction(askReply, c.Integer(retry))
	c.EmitStore(variable.Reg, vm.Instr{Op: op, A: to, B: value})
}

// sign applies a sign by taking the value from zero. That cannot overflow.
func (c emitter) sign(sign string, subtract vm.Op, value vm.Reg) vm.Reg {
	if sign == "+" {
		return value
	}
	if n, ok := c.ConstantValue(value); ok {
		return c.Integer(int(int16(-n)))
	}
	return c.Result(vm.Instr{Op: subtract, B: c.Integer(0), C: value})
}
