package compile

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Service is something that the code asks its host to do. Most are named by
// their keyword, and find their arguments in A, B and C; a function leaves its
// result in A, and finds its arguments in B and C. The rest are below.
type Service string

// The services that are not keywords.
const (
	EndDirect   Service = "end of direct line"
	RanOff      Service = "end of program"
	PrintNumber Service = "print number" // A
	PrintText   Service = "print text"   // A$
	PrintComma  Service = "print comma"
	NewLine     Service = "new line"
	StartInput  Service = "start input"
	InputNumber Service = "input number" // into the cell numbered A
	InputText   Service = "input text"   // into A$ at position B
	DimNumbers  Service = "dim numbers"  // variable A, to B
	DimText     Service = "dim text"     // variable A$, to B
)

// Unnumbered stands for a line number that a command was not given.
const Unnumbered = -1

func (c *Compiler) service(s Service) int32 {
	i := slices.Index(c.Services, s)
	if i < 0 {
		i, c.Services = len(c.Services), append(c.Services, s)
	}
	return int32(i)
}

// host emits a call of a service.
func (c *Compiler) host(s Service, args ...vm.Reg) {
	var r [4]vm.Reg
	copy(r[:], args)
	c.emit(vm.Instr{Op: vm.Host, N: c.service(s), A: r[0], B: r[1], C: r[2], D: r[3]})
}

// function emits a call of a service that has a result.
func (c *Compiler) function(s Service, args ...vm.Reg) vm.Reg {
	result := c.temporary()
	c.host(s, append([]vm.Reg{result}, args...)...)
	return result
}

// printLiteral prints a string of any length.
func (c *Compiler) printLiteral(s string) {
	for piece := range slices.Chunk([]byte(s), vm.MaxText) {
		c.host(PrintText, c.literal(string(piece)))
	}
}

// lineNumber is a command's argument.
func (c *Compiler) lineNumber(t *basic.Target) vm.Reg {
	if t == nil {
		return c.integer(Unnumbered)
	}
	return c.integer(t.Line())
}
