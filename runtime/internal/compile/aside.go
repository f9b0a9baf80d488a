package compile

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Aside compiles a line in place of the last aside, and returns where it
// starts. The program and the direct line stay as they are, even in the middle
// of a statement, and when the aside is done it goes to resume.
func (c *Compiler) Aside(l *basic.Line, resume int) (pc int, err error) {
	c.release(c.direct)
	c.line(l)
	c.site = Site{Line: l}
	c.emit(vm.Instr{Op: vm.Jump, N: int32(resume)})
	return c.direct.pc, c.finish()
}
