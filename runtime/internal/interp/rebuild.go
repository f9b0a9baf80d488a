package interp

import (
	"bytes"
	"math"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/saved"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Rebuilder turns the terms of a state file into a machine's instructions, registers and cells, and checks them.
type Rebuilder struct {
	*saved.Checker
	host   *Host
	layout compile.Layout
	unmade []unmadeString
}

// longestRun is over a century of the machine's time, and far from overflowing its clock.
const longestRun = 1 << 52

// Rebuild makes a machine that has just been started what a state file describes. If the checker finds a fault, the machine is of no use.
// It goes in stages, each of which relies on the checks of those before.
func (it *Interpreter) Rebuild(m *saved.Machine, c *saved.Checker) {
	r := &Rebuilder{Checker: c, host: it.Host, layout: compile.Layout{Emitter: it.Code}}
	for _, stage := range []func(*saved.Machine){r.memory, r.names, r.familyMemory, r.code, r.values, r.run, r.stacks, r.familyRun} {
		if c.Err() == nil {
			stage(m)
		}
	}
	r.makeStrings()
	r.Require(m.Cycles >= 0 && m.Cycles < longestRun, "its clock is out of range")
	it.VM.Charge(int(m.Cycles - it.VM.Clock()))
}

func (r *Rebuilder) familyMemory(m *saved.Machine) { r.host.family.RebuildMemory(r, m) }
func (r *Rebuilder) familyRun(m *saved.Machine)    { r.host.family.RebuildRun(r, m) }

func (r *Rebuilder) memory(m *saved.Machine) {
	h := r.host
	r.Require(len(m.Memory) == len(h.RAM), "its memory is not 64K")
	copy(h.RAM[:], m.Memory)
	*h.Program = r.program(&m.Program)
	h.textStart = m.Program.Address
}

func (r *Rebuilder) program(described *saved.Program) basic.Program {
	d := r.host.Dialect()
	_, hasStoredForm := r.host.family.(Addressable)
	p := basic.Program{Dialect: d, Lomem: r.Address("LOMEM", described.Lomem), Himem: r.Address("HIMEM", described.Himem)}
	tokens, last := 0, 0
	for _, line := range described.Lines {
		l := d.Parse(string(line.Text))
		number := r.Within("a line's number", line.Number, 0, math.MaxUint16)
		if hasStoredForm && !d.Refuses(l) && (l.Verbatim() || l.Number != number || number < last || !bytes.Equal(l.Stored(), line.Stored) || followsEmptyLine(&p)) {
			l = p.AppendStored(number, line.Stored)
		} else {
			p.Lines = append(p.Lines, l)
		}
		tokens += len(l.Tokens)
		if !r.Require(l.Number >= last && l.Number <= math.MaxUint16, "its lines are out of order") || !r.Require(tokens <= basic.MaxTokens, "its program is too large") {
			break
		}
		last = l.Number
	}
	r.Address("the program's address", described.Address)
	r.Require(described.Address == 0 || hasStoredForm && !slices.ContainsFunc(p.Lines, d.Refuses), "its program cannot lie in memory")
	for _, b := range described.Blocks {
		p.Memory = append(p.Memory, basic.Block{Address: r.Address("a block's address", b.Address), Data: b.Data})
	}
	return p
}

// followsEmptyLine reports whether the next line may be one that is hidden from LIST.
func followsEmptyLine(p *basic.Program) bool {
	n := len(p.Lines)
	return n > 0 && p.Lines[n-1].Verbatim() && len(p.Lines[n-1].Stored()) == 0
}

// code compiles all the text that a position may be in.
func (r *Rebuilder) code(m *saved.Machine) {
	h, run := r.host, &m.Run
	if run.Direct == nil && !run.Running && run.Continue == nil && !hasDefinitions(m.Variables) {
		return // it is compiled when it is needed, and may be too large for that
	}
	current := *h.Program
	if run.Earlier != nil {
		*h.Program = r.program(run.Earlier)
		h.textStart = run.Earlier.Address
	}
	if r.Err() != nil {
		return
	}
	r.compiled(h.Compile())
	if run.Direct != nil {
		l := h.Dialect().Parse(string(*run.Direct))
		if r.Require(l.Number == basic.Direct, "its direct line has a number") {
			r.compiled(h.compileDirect(l))
		}
	}
	for _, f := range run.Fragments {
		r.fragment(f)
	}
	if run.Reply != nil {
		r.reply(run.Reply)
	}
	*h.Program = current
	h.textStart = m.Program.Address
	_, hasText := h.family.(Addressable)
	r.Require(hasText || run.Earlier == nil && run.MoveTo == nil, "its program cannot have changed itself")
	if run.Earlier != nil {
		h.TextMoved()
	}
	if to := run.MoveTo; to != nil {
		h.MoveSoon(Place{r.Address("the text pointer", to.Address), to.AtLine, r.lineNumber(to.Number)})
	}
}

func hasDefinitions(variables []saved.Variable) bool {
	return slices.ContainsFunc(variables, func(v saved.Variable) bool { return v.Definition != nil })
}

func (r *Rebuilder) compiled(err error) { r.Require(err == nil, "its program is too large to run") }

func (r *Rebuilder) lineNumber(n int) int {
	return r.Within("a line's number", n, basic.Direct, math.MaxUint16)
}

func (r *Rebuilder) fragment(f saved.Fragment) {
	source := compile.Source{Number: r.lineNumber(f.Number), Address: f.Address, Stored: string(f.Stored)}
	if f.ForCode {
		source.Use = compile.OneStatement
	}
	_, hasText := r.host.family.(Addressable)
	r.Within("a fragment's address", f.Address, -r.host.profile.LineHeader, math.MaxUint16)
	r.Require(hasText && len(f.Stored) <= len(r.host.RAM), "it has a fragment that memory could not hold")
	if r.Err() == nil {
		_, err := r.host.Fragment(source, nil)
		r.compiled(err)
		r.layout.Sources = append(r.layout.Sources, source)
	}
}

func (r *Rebuilder) reply(reply *saved.Reply) {
	h := r.host
	l := h.Dialect().ParseReply(string(reply.Text))
	asker := r.Step(reply.Asker, vm.Host)
	if r.Require(l != nil && asker != 0, "it has a reply that nothing has asked for") {
		pc, err := h.Code.CompileReply(l, asker)
		r.compiled(err)
		h.link(pc)
	}
}

// Instruction finds a position. That of nil is 0.
func (r *Rebuilder) Instruction(p *saved.Position) int {
	if p == nil || r.Err() != nil {
		return 0
	}
	pc, found := r.layout.Instruction(p)
	if !r.Require(found && r.host.compiled, "it names a place that its program does not have") {
		return 0
	}
	return pc
}

// Step is Instruction, for a position that must be at an instruction with that opcode.
func (r *Rebuilder) Step(p *saved.Position, op vm.Op) int {
	pc := r.Instruction(p)
	if pc != 0 && !r.Require(r.host.VM.Code[pc].Op == op, "it names the wrong step of a statement") {
		return 0
	}
	return pc
}

func (r *Rebuilder) run(m *saved.Machine) {
	h, run := r.host, &m.Run
	h.running = run.Running
	h.arrival = Arrival(r.Name("way to the prompt", run.Arrival, arrivalNames))
	h.outcome = RebuildOutcome(run.Outcome, r.Checker)
	h.err = Error{string(run.Error.Message), run.Error.Line, run.Error.Offset, run.Error.Syntax, run.Error.Own}
	r.Require(h.outcome != Failed || h.err != Error{}, "it has failed with no error")

	t := run.Typing
	h.typing = typing{asking: t.Asking, whole: t.Whole, done: t.Done, verbatim: t.Verbatim, supplied: t.Supplied, line: []byte(t.Line), typed: []byte(t.Typed)}
	h.unsent = []byte(run.Unsent)
	h.progress = r.Within("the progress of printing", run.Progress, 0, basic.MaxTokens)
	h.seen = []byte(run.Columns)
	h.autoSpeed.pacedUntil = run.PacedUntil

	h.call = RebuildCall(run.Call)
	h.interruption = RebuildCall(run.Interruption)
	h.outer = outerCall{RebuildCall(run.Outer), r.Step(run.OuterAt, vm.Host)}
	r.Require(h.outer.Active == (h.outer.pc != 0), "its machine code has no caller")

	h.resume = r.Instruction(run.Continue)
	pc := r.Instruction(run.At)
	r.Require(h.running == (pc != 0), "it does not say where it is running")
	h.VM.Goto(pc)
	if run.Traced {
		h.retrying = pc
	}
	for _, p := range []*saved.Position{run.Continue, run.OuterAt, run.At} {
		r.operands(p)
	}
	if run.Reply != nil {
		r.operands(run.Reply.Asker)
	}
	_, canTrace := h.family.(Tracer)
	r.Require(canTrace || !run.Tracing, "its BASIC has no TRACE")
	h.SetTracing(run.Tracing)
	r.areas(run.Areas)
}

func (r *Rebuilder) areas(described []saved.Area) {
	h := r.host
	_, hasAreas := h.family.(Addressable)
	r.Require(hasAreas || described == nil, "its BASIC keeps nothing in memory")
	h.areas = areas{spans: map[Area][]Span{devices: h.areas.spans[devices]}}
	for _, a := range described {
		area := Text << r.Name("area of memory", a.Name, areaNames[1:])
		h.areas.spans[area] = r.Spans(a.Spans)
		if a.Current {
			h.areas.copiedOut |= area
		}
		if a.Written {
			h.areas.written |= area
		}
		h.Poll(area, a.Polled)
	}
	h.markAll()
}

// Span checks a span. A program's pointers can put one a little beyond either end of memory.
func (r *Rebuilder) Span(s saved.Span) Span {
	const least, most = -vm.MaxText, 1 << 17
	return Span{r.Within("the start of a span", s.From, least, most), r.Within("the end of a span", s.To, least, most)}
}

// Spans is Span, for several.
func (r *Rebuilder) Spans(described []saved.Span) (spans []Span) {
	for _, s := range described {
		spans = append(spans, r.Span(s))
	}
	return spans
}

// deepestStack is how many entries either of the VM's stacks can hold.
const deepestStack = math.MaxUint8

func (r *Rebuilder) stacks(m *saved.Machine) {
	h, run := r.host, &m.Run
	if !r.Require(len(run.Stack) <= deepestStack && len(run.Returns) <= vm.MostReturns, "its stack is too deep") {
		return
	}
	for _, p := range run.Returns {
		h.VM.PushReturn(r.destination(p))
	}
	for _, e := range run.Stack {
		kind := vm.EntryKind(r.Name("entry of the stack", e.Kind, entryNames))
		switch {
		case h.VM.Real:
			r.entry(kind, e)
		case kind == vm.Loop:
			h.VM.PushLoop(int32(r.Cell(e.Element)), r.destination(e.At), r.integer(e.Limit), r.integer(e.Step))
		default:
			h.VM.PushCall(r.destination(e.At))
		}
	}
	below, matched := r.matchCallers(h.VM.PC(), h.VM.Entries())
	_, outerMatched := r.matchCallers(h.outer.pc, below)
	r.Require(matched && outerMatched, "it is in a function that nothing has called")
	if _, matched := r.matchCallers(h.resume, h.VM.Entries()); !matched { // lines that have been typed since can do that
		h.resume = 0
	}
}

// destination finds where a loop or a return leads.
func (r *Rebuilder) destination(p *saved.Position) int32 {
	pc := r.Instruction(p)
	r.Require(pc != 0 && !r.host.Code.InFunction(pc), "a loop or a subroutine leads nowhere")
	return int32(pc)
}

// matchCallers reports whether a stack has an entry on top for each function that an instruction is within, and returns the rest of it.
func (r *Rebuilder) matchCallers(pc int, stack []vm.Entry) (below []vm.Entry, matched bool) {
	for r.Err() == nil && r.host.Code.InFunction(pc) {
		top := len(stack) - 1
		if top < 0 || stack[top].Kind != vm.Function {
			return nil, false
		}
		pc = int(stack[top].PC) - 1
		stack = stack[:top]
	}
	return stack, true
}

// entry adds to the Microsoft family's stack.
func (r *Rebuilder) entry(kind vm.EntryKind, e saved.Entry) {
	entry := vm.Entry{Kind: kind, Limit: r.real(e.Limit), Step: r.real(e.Step)}
	switch kind {
	case vm.Loop, vm.Subroutine:
		entry.PC = r.destination(e.At)
	case vm.Function:
		entry.PC = int32(r.Step(e.At, vm.Invoke) + 1)
		r.operands(e.At)
	}
	if e.Element.Variable != 0 {
		entry.Variable = r.Register(e.Element.Variable)
	}
	const page = 256
	r.host.VM.Push(entry, r.Within("the size of an entry of the stack", e.Size, 1, 2*page-r.host.VM.Used()))
}

// RebuildOutcome is the inverse of DescribeOutcome.
func RebuildOutcome(o saved.Outcome, c *saved.Checker) Stop {
	return Stop(c.Name("outcome", string(o), outcomeNames))
}

// RebuildCall is the inverse of [Call.Describe].
func RebuildCall(call *saved.Call) Call {
	if call == nil {
		return Call{}
	}
	return Call{Active: true, CPU: mos6502.Rebuild(call), Return: call.Return}
}
