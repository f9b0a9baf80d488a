package engine

import (
	"errors"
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
func (m *Machine) Variables() []Variable {
	var all []Variable
	for _, v := range m.compiler.Variables[1:] {
		// The Tiny BASICs' variables always exist, and no instruction makes them.
		exists := int(v.Reg) < len(m.exists) && m.exists[v.Reg] || m.vm.Table(v.Reg) != nil || m.profile.fixedVariables
		if exists && !strings.HasPrefix(string(v.Name), string(compile.Function(""))) {
			all = append(all, m.describe(v))
		}
	}
	slices.SortFunc(all, func(a, b Variable) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// Variables are the machine's.
func (d *Debugger) Variables() []Variable { return d.m.Variables() }

func (m *Machine) describe(v *compile.Variable) Variable {
	name, isText := strings.TrimPrefix(string(v.Name), string(compile.Table(""))), v.Name.IsText()
	var elements []Variable
	element := func(subscripts string, cell int) {
		elements = append(elements, Variable{Name: name + "(" + subscripts + ")", Value: m.cell(cell, isText)})
	}
	if t := m.vm.Table(v.Reg); t != nil {
		for i := range t.Cells() {
			element(subscriptsOf(i, t.Sizes), t.Base+i)
		}
	} else if array := m.vm.Array(v.Reg); array.Count > 0 && !isText {
		for i := range int(array.Count) + 1 {
			element(strconv.Itoa(m.profile.rules.FirstElement+i), m.vm.Cell(v.Reg, i))
		}
	}
	if elements == nil {
		return Variable{Name: name, Value: m.cell(m.vm.Cell(v.Reg, 0), isText)}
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
		subscripts[i], cell = strconv.Itoa(cell%size), cell/size
	}
	return strings.Join(subscripts, ",")
}

func (m *Machine) cell(n int, isText bool) string {
	switch {
	case isText:
		return `"` + string(m.vm.Bytes(m.vm.Texts[n])) + `"`
	case m.vm.Real:
		return formatReal(m.vm.Reals[n])
	}
	return strconv.Itoa(int(m.vm.Ints[n]))
}

func formatReal(x float64) string {
	if _, fault := mbf.Round(x); fault != mbf.OK {
		return "overflow"
	}
	return string(mbf.Append(nil, x))
}

func (m *Machine) variableNamed(name string) (*compile.Variable, error) {
	stem, _, isArray := strings.Cut(strings.TrimSpace(name), "(")
	text := stem + "=" + stem
	if basic.Name(stem) == compile.PaloAltoArray {
		text = stem + "(0)=0"
	}
	if l := m.Dialect().Parse(text); l.Fault == nil && len(l.Statements) == 1 {
		if let, ok := l.Statements[0].Body.(*basic.Let); ok {
			found := let.Place.(*basic.Variable).Name
			if isArray && m.vm.Real {
				found = compile.Table(found)
			}
			return m.compiler.Variable(found), nil
		}
	}
	return nil, fmt.Errorf("%s is not a variable's name in %s", name, m.Dialect().Title)
}

// assigns reports whether the instruction at pc may change a variable. A bare NEXT does not say which it steps.
func (m *Machine) assigns(pc int, v *compile.Variable) bool {
	return m.compiler.Sites[pc].Assigns == v || m.vm.Code[pc].Op == vm.NextF
}

// A Loop is an open FOR.
type Loop struct {
	Variable, Value, Limit, Step string
	For                          Place
}

// Loops are the open loops, oldest first.
func (d *Debugger) Loops() (loops []Loop) {
	m := d.m
	name := func(cell int) string {
		if cell < len(m.compiler.Variables) {
			return string(m.compiler.Variables[cell].Name)
		}
		return fmt.Sprintf("@(%d)", cell-vm.Registers)
	}
	for _, f := range m.vm.Frames() {
		loops = append(loops, Loop{name(int(f.Cell)), m.cell(int(f.Cell), false), fmt.Sprint(f.Limit), fmt.Sprint(f.Step), m.place(int(f.PC) - 1)})
	}
	for _, e := range m.vm.Entries() {
		if cell := int(e.Variable); e.Kind == vm.Loop {
			loops = append(loops, Loop{name(cell), m.cell(cell, false), formatReal(e.Limit), formatReal(e.Step), m.place(int(e.PC) - 1)})
		}
	}
	return loops
}

// Calls are the GOSUBs that have not returned, oldest first.
func (d *Debugger) Calls() (calls []Place) {
	for _, pc := range d.m.vm.Returns() {
		calls = append(calls, d.m.place(int(pc)-1))
	}
	for _, e := range d.m.vm.Entries() {
		if e.Kind == vm.Subroutine {
			calls = append(calls, d.m.place(int(e.PC)-1))
		}
	}
	return calls
}

// Evaluate works out an expression, or makes an assignment and returns "". It prints nothing, and the program stays where it is.
// A=1 assigns; (A=1) compares.
func (d *Debugger) Evaluate(text string) (string, error) {
	m := d.m
	l, err := m.question(strings.TrimSpace(text))
	if err != nil {
		return "", err
	}
	if m.running && m.compiler.InAside(m.vm.PC()) {
		return "", errors.New("the program is in the middle of a reply; step first")
	}
	if !m.compiled {
		if err := m.compile(); err != nil {
			return "", err
		}
		_, _ = m.compiler.Direct(m.Dialect().Parse("")) // an aside stands on a direct line, and this one fits
	}
	clock := m.Cycles()
	value, err := m.evaluate(l)
	m.vm.Charge(int(clock - m.Cycles()))
	if fault, ok := errors.AsType[vm.Fault](err); ok && m.profile.messages[fault] != "" {
		return "", errors.New(m.profile.messages[fault] + " error")
	}
	if _, assigned := l.Statements[0].Body.(*basic.Let); err != nil || assigned {
		return "", err
	}
	return m.cell(int(value.Reg), value.Text), nil
}

// question parses text as an assignment, or else as the one item of a PRINT.
func (m *Machine) question(text string) (*basic.Line, error) {
	l := m.Dialect().Parse(text)
	if l.Fault == nil && l.Number == basic.Direct && len(l.Statements) == 1 {
		if _, ok := l.Statements[0].Body.(*basic.Let); ok {
			return l, nil
		}
	}
	if l = m.Dialect().Parse("PRINT " + strings.TrimPrefix(strings.TrimPrefix(text, "?"), "PRINT ")); l.Fault != nil {
		return nil, errors.New(l.Fault.Reason)
	}
	if print, ok := l.Statements[0].Body.(*basic.Print); ok && len(l.Statements) == 1 && len(print.Items) == 1 && print.Items[0].Value != nil {
		if _, literal := print.Items[0].Value.(*basic.String); !literal {
			return l, nil
		}
	}
	return nil, errors.New("give one expression, or one assignment")
}
