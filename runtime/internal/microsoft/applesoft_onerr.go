package microsoft

import (
	"errors"

	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Where Applesoft keeps what a handler may PEEK.
const (
	errorFlag = 216 // ONERR is on while its top bit is set
	errorLine = 218
	errorText = 220 // the address of the byte before the failed statement
	errorCode = 222
	errorTop  = 223 // the 6502's stack pointer at the start of the failed statement

	handlerText = 244 // the address of the line number after ONERR GOTO
	handlerLine = 246 // and the line that it is in

	emptyStack = 0xF8
)

// onErr is the state of ONERR.
type onErr struct {
	handler   int // the jump to the handler's line
	failed    int // the start of the statement that last failed
	stackUsed int // and the room that the stack took then
	failedAt  int // and what was put in errorText
}

// errorCodes are what a handler finds at errorCode.
var errorCodes = map[vm.Fault]byte{
	vm.NoFor: 0, vm.Syntax: 16, vm.NoGosub: 22, vm.NoData: 42, vm.BadQuantity: 53, vm.Overflow: 69, vm.NoMemory: 77,
	vm.NoLine: 90, vm.BadSubscript: 107, vm.Redimensioned: 120, vm.DivisionByZero: 133, vm.NotDirect: 149,
	vm.TypeMismatch: 163, vm.TextTooLong: 176, vm.TooComplex: 191, vm.CannotContinue: 210, vm.NoFunction: 224,
	vm.BadReply: 254,
}

// handlerAfterOnError is how far the jump to the handler comes after ONERR's service.
const handlerAfterOnError = 2

func (a *applesoft) onError() {
	a.onErr.handler = a.instruction() + handlerAfterOnError
	at := a.host.Here()
	a.host.SetWord(handlerText, a.textAddress(at, int(at.ReadTo)))
	a.host.SetWord(handlerLine, at.LineNumber())
	a.host.RAM[errorFlag] = 0x80 | a.host.RAM[errorFlag]>>1
}

func (a *applesoft) OnErrorIsSet() bool { return a.host.RAM[errorFlag] >= 0x80 }

// trapping reports whether ONERR is in force.
func (a *applesoft) trapping() bool {
	handler := a.onErr.handler
	return a.OnErrorIsSet() && handler != 0 && handler < len(a.host.VM.Code) && a.host.Running()
}

// Catch goes to the handler. Like the original, it leaves on the stack whatever the statement had put there.
func (a *applesoft) Catch(fault vm.Fault, pc int, at compile.Site) bool {
	if !a.trapping() {
		return a.interpreter.Catch(fault, pc, at)
	}
	h := a.host
	a.goToHandler(errorCodes[fault], at, pc, a.usedBefore(pc, fault))
	switch depth := int(h.Code.Sites[pc].StackDepth); fault {
	case vm.NoGosub: // RETURN has tidied up by then
	case vm.NoMemory:
		h.VM.PushErrorBytes(max(depth, int(h.VM.Code[pc].Need)))
	default:
		h.VM.PushErrorBytes(depth)
	}
	return true
}

// goToHandler notes an error of the instruction at pc, whose statement began with that much stack in use, and goes on at ONERR's line.
func (a *applesoft) goToHandler(code byte, at compile.Site, pc, stackUsed int) {
	h := a.host
	a.onErr.failed = h.Code.StatementStart(h.VM.Caller(pc))
	a.onErr.stackUsed = stackUsed
	h.SetWord(errorLine, at.LineNumber())
	if start := h.Code.Sites[a.onErr.failed]; start.Statement != nil {
		h.SetWord(errorText, a.statementAddress(start))
	}
	a.onErr.failedAt = h.Word(errorText)
	h.RAM[errorCode] = code
	h.RAM[errorTop] = byte(emptyStack - stackUsed)
	h.VM.Charge(a.prices.Statement)
	h.VM.Goto(a.onErr.handler)
}

// usedBefore is the room that the stack took before the statement that failed at pc.
func (a *applesoft) usedBefore(pc int, fault vm.Fault) int {
	entries := a.host.VM.Entries()
	for n := len(entries); n > 0; n-- {
		e := entries[n-1]
		missed := e.Kind == vm.Subroutine && fault == vm.NoLine && int(a.host.VM.Code[e.PC-1].N) == pc
		if e.Kind != vm.Function && !missed {
			return int(e.Used)
		}
	}
	return 0
}

func (a *applesoft) resumeAfterError(*vm.Instr) error {
	if a.onErr.failed == 0 || a.onErr.failed >= len(a.host.VM.Code) {
		return errors.New("RESUME has no error to go back to")
	}
	a.host.VM.CutTo(a.onErr.stackUsed)
	if a.host.Word(errorText) == a.onErr.failedAt {
		a.host.VM.Goto(a.onErr.failed)
		return nil
	}
	// The handler has moved the place, as it does to go on with the next statement.
	next, err := a.nextStatement(a.host.Word(errorText), lineNumber(a.host.Word(errorLine)))
	if err != nil {
		return err
	}
	return interp.Transfer(func(int) error { return a.host.GoToPlace(next) })
}
