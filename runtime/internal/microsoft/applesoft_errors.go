package microsoft

import (
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// errorRoutines are the entry points that raise errors.
func (a *applesoft) errorRoutines() mos6502.Entries {
	entries := mos6502.Entries{
		0xD412: {Name: "ERROR", Do: a.raiseCode, Doc: "Raises the error whose code is in X."},
		0xF2E9: {Name: "HANDLERR", Do: a.handleCode, Doc: "Goes to the line that ONERR has named, with the code in X."},
		0xF328: {Name: "REPAIR", Cycles: 8, Do: mos6502.Always(a.repairStack), Doc: "Drops what a trapped error left on the stack."},
	}
	for _, e := range []struct {
		address uint16
		name    string
		fault   vm.Fault
	}{
		{0xD410, "MEMERR", vm.NoMemory}, {0xD979, "RETERR", vm.NoGosub}, {0xD97C, "UNDERR", vm.NoLine},
		{0xDD0B, "NXTERR", vm.NoFor}, {0xDD76, "TYPERR", vm.TypeMismatch}, {0xDEC9, "SYNERR", vm.Syntax},
		{0xE196, "SUBERR", vm.BadSubscript}, {0xE199, "IQERR", vm.BadQuantity}, {0xE30B, "DIRERR", vm.NotDirect},
		{0xE30E, "FNERR", vm.NoFunction}, {0xE430, "CPXERR", vm.TooComplex}, {0xE5B2, "STRERR", vm.TextTooLong},
	} {
		entries[e.address] = mos6502.Entry{Name: e.name, Do: mos6502.Fail(e.fault), Doc: "Raises " + messages[e.fault] + " ERROR."}
	}
	return entries
}

// repairStack is the end of RESUME, which programs call to drop what an error has left on the stack.
func (a *applesoft) repairStack(c *cpu) {
	c.S = a.host.RAM[errorTop]
	c.Jump(afterStatement)
}

// raiseCode is ERROR. A code is an offset in the ROM's table of messages, so one that is no error's gives the end of a message.
func (a *applesoft) raiseCode(c *cpu) error {
	var message string
	for fault, code := range errorCodes {
		switch into := int(c.X) - int(code); {
		case into == 0 && fault != vm.BadReply:
			return fault
		case into > 0 && into < len(messages[fault]):
			message = messages[fault][into:]
		}
	}
	code := c.X
	return interp.Transfer(func(pc int) error {
		if a.TrapError(code, pc) {
			return nil
		}
		at := a.host.Code.Sites[pc]
		message = "?" + message + " ERROR"
		a.printError(message, at.LineNumber())
		a.host.SetResumePoint(0)
		return a.host.Abort(interp.Error{Message: message, Line: at.LineNumber(), Offset: at.Offset})
	})
}

// handleCode is HANDLERR, which does not look whether ONERR is on.
func (a *applesoft) handleCode(c *cpu) error {
	if a.onErr.handler == 0 {
		return vm.WouldCrash
	}
	code := c.X
	return interp.Transfer(func(pc int) error {
		a.goToHandler(code, a.host.Code.Sites[pc], pc, a.host.VM.Used())
		a.host.VM.PushErrorBytes(depthHandler)
		return nil
	})
}
