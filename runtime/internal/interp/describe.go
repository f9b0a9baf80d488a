package interp

import (
	"bytes"
	"errors"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/saved"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The names that a state file has for things that are numbers here.
var (
	arrivalNames = []string{AtPowerOn: "power on", AfterStore: "store", AfterCommand: "command", AfterError: "error"}
	outcomeNames = []string{Paused: "", Ended: "ended", Failed: "failed"}
	entryNames   = []string{vm.ErrorBytes: "error", vm.Loop: "loop", vm.Subroutine: "subroutine", vm.Function: "function"}
	// areaNames go by the number of an area's bit. The last three are the Microsoft family's.
	areaNames = []string{"devices", "text", "variables", "text pointer", "data pointer", "foreign strings", "last variable"}
)

// A Describer turns a machine's instructions, registers and cells into the terms of a state file.
type Describer struct {
	host   *Host
	layout compile.Layout
}

// Describe fills in the BASIC's part of a state file. The machine must have settled.
func (it *Interpreter) Describe(m *saved.Machine) error {
	d := &Describer{it.Host, compile.Layout{Emitter: it.Code}}
	m.Dialect = it.Dialect().Name
	m.Cycles = it.VM.Clock()
	m.Memory = bytes.Clone(it.RAM[:])
	m.Program = describeProgram(it.Program, it.textStart)
	for _, v := range it.Code.Variables[1:] {
		m.Variables = append(m.Variables, d.variable(v))
	}
	m.Run = d.run()
	it.family.Describe(d, m)
	for _, s := range d.layout.Sources {
		f := saved.Fragment{Number: s.Number, Address: s.Address, Stored: saved.Text(s.Stored), ForCode: s.Use == compile.OneStatement}
		m.Run.Fragments = append(m.Run.Fragments, f)
	}
	if it.running && m.Run.At == nil {
		return errors.New("the program cannot be saved at this point")
	}
	return nil
}

func describeProgram(p *basic.Program, address int) saved.Program {
	program := saved.Program{Address: address, Lomem: p.Lomem, Himem: p.Himem}
	for _, l := range p.Lines {
		program.Lines = append(program.Lines, saved.Line{Text: saved.Text(l.Text), Number: l.StoredNumber(), Stored: l.Stored()})
	}
	for _, b := range p.Memory {
		program.Blocks = append(program.Blocks, saved.Block{Address: b.Address, Data: bytes.Clone(b.Data)})
	}
	return program
}

// hasCode reports whether the numbers of instructions mean anything.
func (h *Host) hasCode() bool { return h.compiled || h.running }

// Position describes an instruction, or returns nil for none.
func (d *Describer) Position(pc int) *saved.Position { return d.position(pc, false) }

// Step describes an instruction that is a step of its statement.
func (d *Describer) Step(pc int) *saved.Position { return d.position(pc, true) }

func (d *Describer) position(pc int, asStep bool) *saved.Position {
	if !d.host.hasCode() {
		return nil
	}
	return d.layout.Position(pc, asStep)
}

// withOperands completes the position of a statement that is under way.
func (d *Describer) withOperands(p *saved.Position) *saved.Position {
	if p == nil {
		return nil
	}
	for _, o := range d.layout.Operands(p) {
		var operand saved.Operand
		switch o.Kind {
		case vm.TextResult:
			operand.String = new(d.text(int(o.Reg)))
		case vm.CellResult:
			operand.Element = new(d.Element(d.host.Int(o.Reg)))
		default:
			operand.Number = d.number(int(o.Reg))
		}
		p.Operands = append(p.Operands, operand)
	}
	return p
}

// cellCount is how many values a variable has.
func (h *Host) cellCount(v compile.Variable) int {
	if t := h.VM.Table(v.Reg); t != nil {
		return t.Cells()
	}
	if v.Name.IsText() { // a Woz string's count is of characters
		return 1
	}
	return int(h.VM.Array(v.Reg).Count) + 1
}

// cell is where one of them is.
func (h *Host) cell(variable vm.Reg, index int) int {
	if t := h.VM.Table(variable); t != nil {
		return t.Base + index
	}
	return h.VM.Cell(variable, index)
}

// Element describes a cell.
func (d *Describer) Element(cell int) saved.Element {
	h := d.host
	if cell < len(h.Code.Variables) {
		return saved.Element{Variable: cell}
	}
	for _, v := range h.Code.Variables {
		last := h.cellCount(v) - 1
		if index := last - (h.cell(v.Reg, last) - cell); index >= 0 && index <= last && h.cell(v.Reg, index) == cell {
			return saved.Element{Variable: int(v.Reg), Index: index}
		}
	}
	return saved.Element{}
}

func (d *Describer) variable(v compile.Variable) saved.Variable {
	h := d.host
	variable := saved.Variable{Name: string(v.Name), Exists: int(v.Reg) < len(h.exists) && h.exists[v.Reg]}
	if v.IsFunction() {
		variable.Definition = d.Step(h.Int(v.Reg) - 1)
		return variable
	}
	if t := h.VM.Table(v.Reg); t != nil {
		variable.Sizes = slices.Clone(t.Sizes)
	}
	for i := range h.cellCount(v) {
		if v.Name.IsText() {
			variable.Strings = append(variable.Strings, d.text(h.cell(v.Reg, i)))
		} else {
			variable.Numbers = append(variable.Numbers, d.number(h.cell(v.Reg, i)))
		}
	}
	return variable
}

func (d *Describer) number(cell int) float64 {
	if d.host.VM.Real {
		return d.host.VM.Reals[cell].Float()
	}
	return float64(d.host.VM.Ints[cell])
}

func (d *Describer) text(cell int) saved.String {
	m := d.host.VM
	t := m.Texts[cell]
	s := saved.String{Text: saved.Text(m.Bytes(t)), Borrowed: t.IsBorrowed()}
	switch offset, hasAddress := t.Fixed(); {
	case !m.Real:
	case hasAddress:
		s.Address = offset
	default:
		s.Age = offset
	}
	return s
}

func (d *Describer) run() saved.Run {
	h := d.host
	r := saved.Run{
		Running:  h.running,
		Continue: d.withOperands(d.Position(h.resume)),
		Arrival:  arrivalNames[h.arrival],
		Outcome:  DescribeOutcome(h.outcome),
		Error:    saved.Error{Message: saved.Text(h.err.Message), Line: h.err.Line, Offset: h.err.Offset, Syntax: h.err.Syntax, Own: h.err.Own},

		Typing:   h.typing.describe(),
		Unsent:   saved.Text(h.unsent),
		Progress: h.progress,
		Columns:  saved.Text(h.seen),

		Call:         h.call.Describe(),
		Interruption: h.interruption.Describe(),
		Outer:        h.outer.Describe(),

		Areas:      h.areas.describe(),
		Tracing:    h.tracing,
		PacedUntil: h.autoSpeed.pacedUntil,
	}
	if pc := h.VM.PC(); h.running {
		r.At = d.withOperands(d.position(pc, h.isWaiting()))
		r.Traced = pc == h.retrying
	}
	if h.outer.Active {
		r.OuterAt = d.withOperands(d.Step(h.outer.pc))
	}
	if h.hasCode() {
		d.units(&r)
		d.stacks(&r)
	}
	return r
}

// units describes the text that there is code for, besides the program and the fragments.
func (d *Describer) units(r *saved.Run) {
	h := d.host
	if l := h.Code.Direct; l != nil {
		r.Direct = new(saved.Text(l.Text))
	}
	if l := h.Code.Reply; l != nil {
		r.Reply = &saved.Reply{Text: saved.Text(l.Text), Asker: d.withOperands(d.Step(h.Code.Asker))}
	}
	if h.outOfDate || !h.compiled {
		lines, address := h.Code.Lines()
		r.Earlier = new(describeProgram(&basic.Program{Lines: lines}, address))
	}
	if h.target != (Place{}) {
		r.MoveTo = new(saved.Place(h.target))
	}
}

func (d *Describer) stacks(r *saved.Run) {
	m := d.host.VM
	for _, f := range m.LiveFrames() {
		entry := saved.Entry{Kind: entryNames[vm.Subroutine], At: d.Position(int(f.PC))}
		if !f.IsCall() {
			entry.Kind = entryNames[vm.Loop]
			entry.Element = d.Element(int(f.Cell))
			entry.Limit, entry.Step = float64(f.Limit), float64(f.Step)
		}
		r.Stack = append(r.Stack, entry)
	}
	for _, pc := range m.Returns() {
		r.Returns = append(r.Returns, d.Position(int(pc)))
	}
	used := 0
	for _, e := range m.Entries() {
		entry := saved.Entry{Kind: entryNames[e.Kind], Size: int(e.Used) - used}
		used = int(e.Used)
		switch e.Kind {
		case vm.Subroutine:
			entry.At = d.Position(int(e.PC))
		case vm.Loop:
			entry.At = d.Position(int(e.PC))
			entry.Element = d.Element(int(e.Variable))
			entry.Limit, entry.Step = e.Limit.Float(), e.Step.Float()
		case vm.Function:
			entry.At = d.withOperands(d.Step(int(e.PC) - 1))
			entry.Element = d.Element(int(e.Variable))
			entry.Limit = e.Limit.Float()
		}
		r.Stack = append(r.Stack, entry)
	}
}

// DescribeOutcome names Ended or Failed, or Paused for neither.
func DescribeOutcome(s Stop) saved.Outcome { return saved.Outcome(outcomeNames[s]) }

// Describe returns a call as a state file has it, or nil if it is not active.
func (c Call) Describe() *saved.Call {
	if !c.Active {
		return nil
	}
	call := c.CPU.Describe()
	call.Return = c.Return
	return &call
}

func (t *typing) describe() saved.Typing {
	return saved.Typing{
		Asking: t.asking, Whole: t.whole, Done: t.done, Verbatim: t.verbatim, Supplied: t.supplied,
		Line: saved.Text(t.line), Typed: saved.Text(t.typed),
	}
}

// describe leaves out the devices, which are the computer's own affair.
func (a *areas) describe() (described []saved.Area) {
	for bit, name := range areaNames {
		area := Area(1) << bit
		if _, watched := a.spans[area]; area == devices || !watched && (a.copiedOut|a.written|a.polled)&area == 0 {
			continue
		}
		described = append(described, saved.Area{
			Name: name, Spans: DescribeSpans(a.spans[area]),
			Current: a.copiedOut&area != 0, Written: a.written&area != 0, Polled: a.polled&area != 0,
		})
	}
	return described
}

// DescribeSpans returns spans as a state file has them.
func DescribeSpans(spans []Span) (described []saved.Span) {
	for _, s := range spans {
		described = append(described, saved.Span(s))
	}
	return described
}
