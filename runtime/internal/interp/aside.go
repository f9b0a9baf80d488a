package interp

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// The debugger can run a direct line while it holds the program. The program's place and stacks are set aside meanwhile,
// because a direct line replaces the last one's code, and errors and END empty the stacks.

// An aside is where the program was held. Its slices and its map are never changed in place.
type aside struct {
	active     bool
	pc, resume int
	direct     *basic.Line // that started the run

	frames  []vm.Frame
	returns []int32
	entries []vm.Entry

	anchors    map[int]anchor // of those instructions, for when the code has been made again
	programEnd int            // the instructions before this are where they were
}

func (a aside) clone() aside {
	a.frames = slices.Clone(a.frames)
	a.returns = slices.Clone(a.returns)
	a.entries = slices.Clone(a.entries)
	a.anchors = maps.Clone(a.anchors)
	return a
}

// HasAside reports whether a program has been set aside, and can still be taken up again.
func (h *Host) HasAside() bool { return h.aside.active }

// SetAside makes a held program ready for a direct line, in which CONT goes back to it.
// The machine must have settled. A statement that waits for the keyboard will be begun again.
func (it *Interpreter) SetAside() error {
	pc := it.VM.PC()
	at := it.Code.Sites[pc]
	switch {
	case !it.running:
		return errors.New("the program has ended")
	case it.InMachineCode() || it.behind() || it.progress > 0 || it.Code.InTempUnit(pc):
		return errMidStatement
	case it.typing.asking || at.Statement != nil && readsKeys(at.Statement.Innermost()):
		pc = it.Code.StatementStart(pc)
	case !at.First && at.Statement != nil:
		return errMidStatement
	}
	it.cancelWaits()
	a := aside{
		active: true, pc: pc, resume: it.resume, direct: it.Code.Direct,
		frames: slices.Clone(it.VM.LiveFrames()), returns: slices.Clone(it.VM.Returns()), entries: slices.Clone(it.VM.Entries()),
		anchors: map[int]anchor{}, programEnd: it.Code.DirectStart(),
	}
	note := func(pc int) int {
		if pc > vm.DroppedCodePC && (it.Code.InDirectLine(pc) || it.Code.Sites[pc].Address != 0) {
			a.anchors[pc] = it.anchorOf(pc)
		}
		return pc
	}
	note(pc)
	note(it.resume)
	it.VM.MoveStacks(note)
	it.aside = a
	it.resume = pc
	it.updateTrapAll()
	return nil
}

const errMidStatement = refusal("the program is in the middle of a statement; step first")

// A refusal is an error that can be a constant.
type refusal string

func (r refusal) Error() string { return string(r) }

func readsKeys(s basic.Stmt) bool {
	read, isRead := s.(*basic.Read)
	return isRead && read.Word == "GET"
}

// StartDirect starts the direct line. If that cannot be compiled, Run says so.
func (it *Interpreter) StartDirect(l *basic.Line) {
	it.RunDirect(l)
	if !it.running {
		it.outcome = Failed
	}
}

// FollowAside is called before each instruction while there is an aside. If the direct line has jumped into the program
// with no way back, as GOTO does, the program goes on from there. It reports whether that is just where it was held.
func (it *Interpreter) FollowAside(pc int) (continued bool) {
	if !it.Code.Sites[pc].First || !it.Code.InProgram(pc) || it.returnsToDirectLine() {
		return false
	}
	continued = pc == it.aside.pc
	it.DropAside()
	return continued
}

func (h *Host) returnsToDirectLine() bool {
	return slices.ContainsFunc(h.VM.Returns(), func(pc int32) bool { return h.Code.InDirectLine(int(pc)) }) ||
		slices.ContainsFunc(h.VM.Entries(), func(e vm.Entry) bool { return e.Kind == vm.Subroutine && h.Code.InDirectLine(int(e.PC)) })
}

// DropAside forgets where the program was held.
func (h *Host) DropAside() {
	h.aside = aside{}
	h.updateTrapAll()
}

// TakeUp gives up what is left of the direct line, and puts the program back as it was held.
func (it *Interpreter) TakeUp() error {
	it.leaveStatement(0)
	it.cancelWaits()
	it.deviceFailure = nil
	it.outcome = Paused
	it.running = false
	it.VM.Unwind()
	it.VM.Goto(0)
	err := it.recompile(it.aside.direct)
	a := it.aside
	it.DropAside()
	if err != nil || !a.active {
		return cmp.Or(err, errors.New("the program has changed"))
	}
	move := func(pc int) int {
		if anchor, noted := a.anchors[pc]; noted && pc >= a.programEnd && err == nil {
			pc, err = it.resolve(anchor)
		}
		return pc
	}
	a.push(it.VM, move)
	pc := move(a.pc)
	resume := move(a.resume)
	if err != nil {
		it.VM.Unwind()
		return err
	}
	it.VM.Goto(pc)
	it.resume = resume
	it.running = true
	it.err = Error{}
	return nil
}

// push makes the stacks again.
func (a *aside) push(m *vm.Machine, move func(pc int) int) {
	for _, f := range a.frames {
		if pc := int32(move(int(f.PC))); f.IsCall() {
			m.PushCall(pc)
		} else {
			m.PushLoop(f.Cell, pc, f.Limit, f.Step)
		}
	}
	for _, pc := range a.returns {
		m.PushReturn(int32(move(int(pc))))
	}
	for _, e := range a.entries {
		e.PC = int32(move(int(e.PC)))
		m.Push(e, int(e.Used)-m.Used())
	}
}
