package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mbf"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Variable is a variable or an array, as it stands.
type Variable struct {
	Name     string     // an array's ends in its bounds: A(10)
	Value    string     // as PRINT shows it, with a string in quotes; for an array, its first few elements
	Elements []Variable // nil unless it is an array
}

// Variables are those that the program has made, by name.
func (m *Machine) Variables() []Variable { return m.debugger.Variables() }

// Variables are the machine's.
func (d *Debugger) Variables() []Variable {
	var all []Variable
	for _, v := range d.it.Code.Variables[1:] {
		if d.it.Exists(v.Reg) && !v.IsFunction() {
			all = append(all, d.describe(v))
		}
	}
	slices.SortFunc(all, func(a, b Variable) int { return strings.Compare(a.Name, b.Name) })
	return all
}

func (d *Debugger) describe(v compile.Variable) Variable {
	name, isText := v.String(), v.Name.IsText()
	var elements []Variable
	element := func(subscripts string, cell int) {
		elements = append(elements, Variable{Name: name + "(" + subscripts + ")", Value: d.cell(cell, isText)})
	}
	if t := d.it.VM.Table(v.Reg); t != nil {
		for i := range t.Cells() {
			element(subscriptsOf(i, t.Sizes), t.Base+i)
		}
	} else if array := d.it.VM.Array(v.Reg); array.Count > 0 && !isText {
		for i := range int(array.Count) + 1 {
			element(strconv.Itoa(d.it.Profile().FirstElement+i), d.it.VM.Cell(v.Reg, i))
		}
	}
	if elements == nil {
		return Variable{Name: name, Value: d.cell(d.it.VM.Cell(v.Reg, 0), isText)}
	}
	var first []string
	for _, e := range elements[:min(len(elements), 12)] {
		first = append(first, e.Value)
	}
	return Variable{elements[len(elements)-1].Name, strings.Join(first, " "), elements}
}

func subscriptsOf(cell int, sizes []int) string {
	subscripts := make([]string, len(sizes))
	for i, size := range slices.Backward(sizes) {
		subscripts[i] = strconv.Itoa(cell % size)
		cell /= size
	}
	return strings.Join(subscripts, ",")
}

func (d *Debugger) cell(n int, isText bool) string {
	switch {
	case isText:
		return `"` + string(d.it.VM.Bytes(d.it.VM.Texts[n])) + `"`
	case d.it.VM.Real:
		return formatReal(d.it.VM.Reals[n].Float())
	}
	return strconv.Itoa(int(d.it.VM.Ints[n]))
}

func formatReal(x float64) string {
	if _, fault := mbf.Round(x); fault != mbf.OK {
		return "overflow"
	}
	return string(mbf.Append(nil, x))
}

// variableNamed finds a variable by parsing an assignment to it, or to an element of it if it has no plain value.
func (d *Debugger) variableNamed(name string) (compile.Variable, error) {
	stem, _, isArray := strings.Cut(strings.TrimSpace(name), "(")
	for _, text := range []string{stem + "=" + stem, stem + "(0)=0"} {
		let, ok := soleStatement(d.it.Dialect().Parse(text)).(*basic.Let)
		if !ok {
			continue
		}
		found := let.Place.(*basic.Variable).Name
		if isArray && d.it.Profile().Real { // the other dialects have one register for a variable and its array
			found = compile.ArrayPrefix + found
		}
		return d.it.Code.Variable(found), nil
	}
	return compile.Variable{}, fmt.Errorf("%s is not a variable's name in %s", name, d.it.Dialect().Title)
}

// soleStatement is the statement of a faultless direct line that has just one, or else nil.
func soleStatement(l *basic.Line) basic.Stmt {
	if l.Fault != nil || l.Number != basic.Direct || len(l.Statements) != 1 {
		return nil
	}
	return l.Statements[0].Body
}

// assigns reports whether the instruction at pc may change a variable. A bare NEXT does not say which it steps.
func (d *Debugger) assigns(pc int, v compile.Variable) bool {
	return d.it.Code.Sites[pc].Assigns == v.Reg || d.it.VM.Code[pc].Op == vm.NextF
}

// A Loop is an open FOR.
type Loop struct {
	Variable, Value, Limit, Step string
	For                          Place
}

// Loops are the open loops, oldest first.
func (d *Debugger) Loops() (loops []Loop) {
	name := func(cell int) string {
		if cell < len(d.it.Code.Variables) {
			return string(d.it.Code.Variables[cell].Name)
		}
		return fmt.Sprintf("@(%d)", cell-vm.Registers)
	}
	for _, f := range d.it.VM.Frames() {
		loops = append(loops, Loop{name(int(f.Cell)), d.cell(int(f.Cell), false), fmt.Sprint(f.Limit), fmt.Sprint(f.Step), d.place(int(f.PC) - 1)})
	}
	for _, e := range d.it.VM.Entries() {
		if cell := int(e.Variable); e.Kind == vm.Loop {
			loops = append(loops, Loop{name(cell), d.cell(cell, false), formatReal(e.Limit.Float()), formatReal(e.Step.Float()), d.place(int(e.PC) - 1)})
		}
	}
	return loops
}

// Calls are the GOSUBs that have not returned, oldest first.
func (d *Debugger) Calls() (calls []Place) {
	for _, pc := range d.it.VM.Returns() {
		calls = append(calls, d.place(int(pc)-1))
	}
	for _, e := range d.it.VM.Entries() {
		if e.Kind == vm.Subroutine {
			calls = append(calls, d.place(int(e.PC)-1))
		}
	}
	return calls
}
