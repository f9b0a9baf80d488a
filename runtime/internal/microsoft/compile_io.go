package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func (c *compiler) print(s *basic.Print) {
	for _, item := range s.Items {
		literal, isLiteral := item.Value.(*basic.String)
		switch {
		case item.Separator == ",":
			c.Host(printComma)
		case item.Spacing != nil:
			n := c.argument(item.Spacing.Value, depthByte)
			c.badAfter(item.Spacing.Bad, n, vm.Byte)
			c.Host(compile.Service(item.Spacing.Word), n)
		case isLiteral:
			c.Need(depthBare)
			c.PrintLiteral(literal.Value())
		case item.Value != nil:
			if v := c.formula(item.Value, depthBare); v.text {
				c.Host(compile.PrintText, v.reg)
			} else {
				c.Host(compile.PrintNumber, v.reg)
			}
			c.held = 0
		}
	}
	if n := len(s.Items); n == 0 || s.Items[n-1].Value != nil {
		c.Host(compile.NewLine)
	}
}

func (c *compiler) input(s *basic.Input) {
	prompted := 0
	c.Bad(s.Bad)
	if s.Prompt != nil {
		prompted = 1
		c.PrintLiteral(s.Prompt.Value())
	}
	c.Host(startInput, c.Integer(prompted))
	c.take(s.Places)
	c.Host(endInput)
}

func (c *compiler) read(s *basic.Read) {
	if s.Word == "READ" {
		start := c.PC()
		c.Host(startRead)
		c.take(s.Places)
		c.Host(endRead)
		c.markReadSteps(start)
		return
	}
	c.Host(startGet)
	c.take(s.Places)
	c.Host(endInput)
}

// readSteps are the services that the VM can do by itself, when they are READ's.
var readSteps = map[compile.Service]vm.ReadStep{
	startRead: vm.StartRead, takeNumber: vm.ReadNumber, takeText: vm.ReadText, endItem: vm.EndItem, endRead: vm.EndRead, "RESTORE": vm.Restore,
}

// markReadSteps marks the calls of those services, from an instruction on.
func (c *compiler) markReadSteps(start int) {
	for pc := start; pc < c.PC(); pc++ {
		if in := &c.VM.Code[pc]; in.Op == vm.Host {
			in.Reads = readSteps[c.Services[in.N]]
		}
	}
}

// take fills places. A value is stored before the text after it is checked.
func (c *compiler) take(places []basic.Place) {
	for i, p := range places {
		to, service := c.locate(p), takeNumber
		if to.Name.IsText() {
			service = takeText
		}
		c.store(to, value{reg: c.HostFunction(service), text: to.Name.IsText()})
		c.Host(endItem)
		if i == len(places)-1 {
			c.ExpectEnd()
		}
	}
}

// device compiles the statements that work on memory, the screen and the tape.
func (c *compiler) device(s basic.Stmt) {
	switch s := s.(type) {
	case *basic.Setting:
		value := c.argument(s.Value, depthByte)
		if s.Word == "CALL" && c.Junk != nil {
			c.leaveToCode(c.Junk.Offset(), callWithText, value)
			c.Junk = nil
			return
		}
		c.Host(compile.Service(s.Word), value)
	case *basic.Pair:
		if s.Word == "POKE" {
			c.poke(s)
			return
		}
		c.Host(compile.Service(s.Word), c.arguments(depthByte+2, s.Bad, vm.Byte, s.First, s.Second)...)
	case *basic.Wait:
		c.Host("WAIT", c.arguments(depthByte+2, s.Bad, c.addresses, s.Address, s.Mask, s.Flip)...)
	case *basic.LoResLine:
		c.Host(compile.Service(s.Word), c.arguments(depthByte+2, s.Bad, vm.Byte, s.From, s.To, s.At)...)
	case *basic.HPlot:
		if s.From != nil {
			c.Host("HPLOT", c.point(s.From)...)
		}
		for _, to := range s.To {
			c.Host(lineTo, c.point(to)...)
		}
	case *basic.Draw:
		shape := c.narrow(c.argument(s.Shape, depthByte), vm.Byte)
		if s.At != nil {
			c.Host(moveTo, c.point(s.At)...)
		}
		c.Host(compile.Service(s.Word), shape)
	case *basic.Tape:
		c.Host(compile.Service(s.Word))
	case *basic.Ampersand:
		c.leaveToCode(s.Offset()+len("&"), "&")
	}
}

// leaveToCode calls a service whose machine code reads the line from an offset on.
func (c *compiler) leaveToCode(offset int, s compile.Service, operands ...vm.Reg) {
	c.Site.ReadTo = uint16(offset)
	c.Host(s, operands...)
	c.Emit(vm.Instr{Op: vm.Jump, N: int32(c.PC() + 1)}) // the code may do a GOSUB, and the VM returns only to what follows a jump
}

func (c *compiler) point(p *basic.Point) []vm.Reg {
	return c.arguments(depthByte+2, p.Bad, c.addresses, p.X, p.Y)
}

func (c *compiler) poke(s *basic.Pair) {
	address := c.argument(s.First, depthNumber+2)
	if !isPlain(s.Second) {
		address = c.narrow(address, c.addresses)
	}
	c.Bad(s.Bad)
	if s.Bad != nil {
		return
	}
	if c.peekMovesPoke && peeks(s.Second) {
		c.poked = c.Allocate(vm.Variable)
		address = c.poked
	}
	value := c.argument(s.Second, depthByte)
	c.poked = 0
	c.Emit(vm.Instr{Op: vm.PokeF, A: address, B: value, N: c.ServiceNumber("POKE")})
}

// arguments compiles those of a statement's arguments that are there. The
// first lies in the given range and the rest are bytes. The service checks
// them, but that would be too late if a later one failed first.
func (c *compiler) arguments(depth int, bad *basic.Bad, first vm.Range, args ...basic.Expr) []vm.Reg {
	regs := make([]vm.Reg, len(args))
	for i, e := range args {
		if e == nil {
			break
		}
		regs[i] = c.argument(e, depth)
		if bad != nil || i+1 < len(args) && args[i+1] != nil && !isPlain(args[i+1]) {
			regs[i] = c.narrow(regs[i], first)
		}
		first = vm.Byte
	}
	c.Bad(bad)
	return regs
}

// badAfter raises a syntax error, if there is bad text, once the argument before it has been checked.
func (c *compiler) badAfter(bad *basic.Bad, argument vm.Reg, r vm.Range) {
	if bad != nil {
		c.narrow(argument, r)
		c.Bad(bad)
	}
}

// isPlain reports whether e is a number that can be had without any error.
func isPlain(e basic.Expr) bool {
	switch e := e.(type) {
	case *basic.Number:
		return len(e.Digits) < len("1E39")
	case *basic.Variable:
		return e.Subscripts == nil && !e.Name.IsText()
	}
	return false
}

// peeks reports whether e calls PEEK.
func peeks(e basic.Expr) (found bool) {
	basic.Inspect(e, func(n basic.Node) {
		if call, ok := n.(*basic.Call); ok && call.Word == "PEEK" {
			found = true
		}
	})
	return found
}
