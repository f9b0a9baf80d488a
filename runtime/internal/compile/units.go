package compile

import (
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A mark is the top of the stack of units: where the code ends, and the registers handed out from the top.
type mark struct{ pc, scratch int }

func (e *Emitter) mark() mark { return mark{e.PC(), e.scratch} }

// beginUnit drops the units above a mark, to make room for a new one.
func (e *Emitter) beginUnit(at mark) {
	e.VM.Truncate(at.pc)
	e.Sites = e.Sites[:at.pc]
	e.freeScratch(at.scratch)
	e.compiler = e.newCompiler(e)
	e.Named = 0
	e.Reply = nil
}

// endUnit resolves the unit's jumps. A unit that has run out of registers must not be run.
func (e *Emitter) endUnit() error {
	e.Raise(vm.WouldCrash) // never run, but the machine rests here after the unit's last service
	e.resolveJumps()
	if e.exhausted {
		return vm.NoMemory
	}
	return nil
}

// CompileProgram compiles the program in place of all earlier code. Variables stay.
// Its text lies in memory from an address on, or nowhere if that is 0.
func (e *Emitter) CompileProgram(address int) error {
	e.beginUnit(mark{pc: vm.DroppedCodePC, scratch: vm.Registers})
	e.starts = e.starts[:0]
	e.addresses = nil
	e.searchCosts = e.Prices.searchCosts(e.Program)
	e.reserve()
	e.Site = Site{}
	e.Host(EndDirect) // at vm.DroppedCodePC
	for _, l := range e.Program.Lines {
		e.noteStart(address)
		e.line(l, address)
		if address != 0 {
			address += e.Program.Dialect.Size(l)
		}
	}
	e.noteStart(address)
	e.Site = Site{Address: uint16(address)}
	e.Host(EndProgram)
	err := e.endUnit()
	e.programEnd = e.mark()
	e.endDirect(nil)
	e.VM.SetLines(e.lineTable())
	return err
}

// noteStart notes that a line, or the program's end, comes next.
func (e *Emitter) noteStart(address int) {
	e.starts = append(e.starts, e.PC())
	if address != 0 {
		e.addresses = append(e.addresses, address)
	}
}

// endDirect notes that the code ends with a direct line, or with none, and so has no fragments.
func (e *Emitter) endDirect(l *basic.Line) {
	e.Direct = l
	e.directEnd = e.mark()
	e.fragmentsEnd = e.mark()
	clear(e.fragments)
}

// reserve makes room at once for about as much code as the program will need.
func (e *Emitter) reserve() {
	instructions := e.Program.Tokens() * 2 / 3
	e.Sites = slices.Grow(e.Sites, instructions)
	e.VM.Grow(instructions)
}

// CompileDirect compiles an unnumbered line in place of the last one, and returns where it starts.
func (e *Emitter) CompileDirect(l *basic.Line) (pc int, err error) {
	e.beginUnit(e.programEnd)
	e.line(l, 0)
	e.Site = Site{Line: l}
	e.Host(EndDirect)
	err = e.endUnit()
	e.endDirect(l)
	return e.programEnd.pc, err
}

// CompileReply compiles a line as the temporary unit, and returns where it starts.
// The line is a reply to the instruction at asker: its errors are reported as
// that instruction's, and when it is done the run goes on after that instruction.
func (e *Emitter) CompileReply(l *basic.Line, asker int) (pc int, err error) {
	e.beginUnit(e.fragmentsEnd)
	e.line(l, 0)
	e.Site = Site{Line: l}
	e.Emit(vm.Instr{Op: vm.Jump, N: int32(asker + 1)})
	err = e.endUnit()
	e.Reply = l
	e.Asker = asker

	question := e.Sites[asker]
	for i := e.fragmentsEnd.pc; i < e.PC(); i++ {
		site := &e.Sites[i]
		site.Line = question.Line
		site.Statement = question.Statement
		site.Offset = question.Offset
		site.First = false
	}
	return e.fragmentsEnd.pc, err
}

// An Evaluation is code that runs from Start until it reaches End, and leaves a Value.
type Evaluation struct {
	Start, End int
	Value      Value
}

// CompileEvaluation compiles, as the temporary unit, an assignment or the first item of a PRINT. It prints nothing.
func (e *Emitter) CompileEvaluation(l *basic.Line) (Evaluation, error) {
	e.beginUnit(e.fragmentsEnd)
	code := e.evaluation(l, 0)
	return code, e.endUnit()
}

// evaluation compiles the start of a line: the first item of a PRINT, the first variable of a READ, or an assignment.
func (e *Emitter) evaluation(l *basic.Line, address int) Evaluation {
	code := Evaluation{Start: e.PC()}
	s := l.Statements[0]
	e.Site = Site{Line: l, Statement: s, Address: uint16(address)}
	e.Evaluating = true
	switch body := s.Body.(type) {
	case *basic.Print:
		code.Value = e.compiler.Expression(body.Items[0].Value)
	case *basic.Read:
		e.compiler.(Locator).Locate(body.Places[0])
	default:
		e.compiler.Statement(body)
	}
	e.Evaluating = false
	e.Flush()
	code.End = e.PC()
	return code
}
