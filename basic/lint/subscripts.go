package lint

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// An array is what the DIMs of a name allow. Without one, the first use decides.
type array struct {
	bounds   []float64 // the highest subscripts; infinite where they are computed
	line     *basic.Line
	declared bool
	varies   bool // its DIMs differ in their number of subscripts
}

// undeclaredBound is the highest subscript of an array with no DIM, in the Microsoft family.
const undeclaredBound = 10

// An element is a variable with subscripts.
type element struct {
	*basic.Variable
	line *basic.Line
}

// subscripts finds the wrong number of subscripts, and constant ones that are out of bounds.
func (c *checker) subscripts(exempt map[basic.Name]bool) {
	if c.Dialect.Family == basic.TinyFamily {
		return
	}
	arrays := map[basic.Name]*array{}
	var elements []element
	for _, u := range c.uses {
		switch {
		case u.variable == nil || u.variable.Subscripts == nil:
		case u.role == declares:
			name := c.Dialect.Identity(u.name)
			arrays[name] = declare(arrays[name], element{u.variable, u.line})
		default:
			elements = append(elements, element{u.variable, u.line})
		}
	}
	filled := map[basic.Name]bool{} // an array that is not is the business of never-set
	for _, u := range c.uses {
		if u.role == sets && u.variable != nil && u.variable.Subscripts != nil {
			filled[c.Dialect.Identity(u.name)] = true
		}
	}
	chained := c.seemsChained()
	for _, e := range elements {
		name := c.Dialect.Identity(e.Name)
		if arrays[name] == nil {
			// The DIM may be in a faulty line, or in a program that chains to this one.
			if exempt[name] || !filled[name] || chained || c.Dialect.Family == basic.WozFamily {
				continue
			}
			arrays[name] = &array{bounds: slices.Repeat([]float64{undeclaredBound}, len(e.Subscripts)), line: e.line}
		}
		if a := arrays[name]; !a.varies {
			c.element(e, a)
		}
	}
}

// seemsChained reports whether so many variables are never set that another program must have left them.
func (c *checker) seemsChained() bool {
	const tooManyForSlips = 4
	unset := 0
	for _, f := range c.findings {
		if f.Code == "never-set" {
			unset++
		}
	}
	return unset >= tooManyForSlips
}

// declare adds a DIM to what is known of an array, which may be nil.
func declare(a *array, dim element) *array {
	if a == nil {
		a = &array{bounds: make([]float64, len(dim.Subscripts)), line: dim.line, declared: true}
	}
	if len(a.bounds) != len(dim.Subscripts) {
		a.varies = true
		return a
	}
	for i, e := range dim.Subscripts {
		bound, known := constant(e)
		if !known {
			bound = math.Inf(1)
		}
		if bound > a.bounds[i] {
			a.bounds[i] = bound
			a.line = dim.line
		}
	}
	return a
}

// constant is the whole part of a literal.
func constant(e basic.Expr) (value float64, known bool) {
	n := literal(e)
	if n == nil {
		return 0, false
	}
	value, err := strconv.ParseFloat(n.Digits, 64)
	return math.Floor(value), err == nil
}

// element checks one use of an array, or one slice of a Woz string.
func (c *checker) element(e element, a *array) {
	at := spanOf(e.line, e)
	isSlice := c.Dialect.Family == basic.WozFamily && e.Name.IsText()
	if !isSlice && len(e.Subscripts) != len(a.bounds) {
		source := "first use"
		if a.declared {
			source = "DIM"
		}
		hint := ""
		if len(e.Subscripts) < len(a.bounds) && strings.Contains(at.String(), ".") {
			hint = "; is the . meant for a comma?"
		}
		c.report(Warning, "subscript", at, "%s has the wrong number of subscripts: %d, and its %s in line %d has %d%s",
			excerpt(at.String()), len(e.Subscripts), source, a.line.Number, len(a.bounds), hint)
		return
	}
	for i, subscript := range e.Subscripts {
		bound := a.bounds[min(i, len(a.bounds)-1)]
		switch value, known := constant(subscript); {
		case !known:
		case value > bound && a.declared:
			c.report(Warning, "subscript", at, "%s is beyond its DIM in line %d, which ends at %.0f", excerpt(at.String()), a.line.Number, bound)
			return
		case value > bound:
			c.report(Warning, "subscript", at, "%s needs a DIM, since subscripts end at %d without one", excerpt(at.String()), undeclaredBound)
			a.bounds[i] = math.Inf(1) // once is enough
			return
		case value == 0 && c.Dialect.Computer == basic.AppleI:
			c.report(Warning, "subscript", at, "%s is out of range, since subscripts start at 1", excerpt(at.String()))
			return
		}
	}
}

// secondSubscript finds the fault of giving a Woz BASIC's array more than one subscript.
func (c *checker) secondSubscript(l *basic.Line) (at span, found bool) {
	if c.Dialect.Family != basic.WozFamily {
		return span{}, false
	}
	l.Inspect(func(n basic.Node) {
		v, ok := n.(*basic.Variable)
		if ok && !found && !v.Name.IsText() && len(v.Subscripts) > 1 && v.Offset() <= l.Fault.Offset && l.Fault.Offset <= v.Next() {
			at, found = spanOf(l, v), true
		}
	})
	return at, found
}
