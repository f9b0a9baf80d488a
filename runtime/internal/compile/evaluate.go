package compile

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Value is where compiled code leaves a result.
type Value struct {
	Reg  vm.Reg
	Text bool
}

// Evaluate compiles, as an aside, an assignment or a PRINT of one value that
// prints nothing. The code runs from start until it reaches end.
func (c *Compiler) Evaluate(l *basic.Line) (start, end int, v Value, err error) {
	c.release(c.direct)
	c.evaluating = true
	defer func() { c.evaluating = false }()
	s := l.Statements[0]
	c.site, c.cost = Site{Line: l, Statement: s}, 0
	if print, ok := s.Body.(*basic.Print); ok {
		v = c.family.evaluate(print.Items[0].Value)
	} else {
		c.family.statement(s.Body)
	}
	c.flush()
	return c.direct.pc, c.pc(), v, c.finish()
}

// InAside reports whether an instruction belongs to an aside.
func (c *Compiler) InAside(pc int) bool { return pc >= c.direct.pc }

func (c *woz) evaluate(e basic.Expr) Value {
	if basic.IsText(e) {
		return Value{c.text(e), true}
	}
	return Value{Reg: c.number(e)}
}

func (c *microsoft) evaluate(e basic.Expr) Value {
	c.held = 0
	v := c.formula(e, 0)
	return Value{v.reg, v.text}
}

func (c *pittman) evaluate(e basic.Expr) Value { return Value{Reg: c.number(e)} }
func (c *wang) evaluate(e basic.Expr) Value    { return Value{Reg: c.number(e)} }
