package interp

import "github.com/russet-basic/russet/runtime/internal/vm"

// Settle runs on to a point that a state file can name: the start of a statement, or a step at which one waits.
// That is at most the rest of a statement, and no machine code that is under way is run.
func (it *Interpreter) Settle() {
	it.VM.SetDeadline(-1)        // whatever can pause does so at once
	if it.deviceFailure != nil { // a command of DOS's has been started, and has yet to take control
		it.outcome, _ = it.raise(it.withDeviceFailure(nil), it.lastInstruction())
	}
	for it.running && !it.isSettled() {
		pc := it.VM.PC()
		stop, err := it.stepTrapped()
		why, stopped := it.follow(stop, err)
		if stopped && (why == Ended || why == Failed) {
			it.outcome = why
		}
		if stop == vm.Hosted && it.VM.PC() == pc && it.Code.MayWait(pc) {
			it.retrying = pc
		}
		it.followMemory()
	}
	// TRACE and DSP show what the last statement did when the next begins.
	if pc := it.VM.PC(); it.running && it.tracing && pc != it.retrying && !it.behind() && !it.mustRelocate(pc) {
		it.family.(Tracer).Trace(pc)
		it.retrying = pc
	}
}

func (h *Host) isSettled() bool {
	pc := h.VM.PC()
	at := &h.Code.Sites[pc]
	return at.First || at.Statement == nil || h.isWaiting() || h.behind() && h.Code.MayWait(pc-1)
}

// isWaiting reports whether the instruction at PC is a service that has yet to be finished, or that cannot be begun.
func (h *Host) isWaiting() bool {
	pc := h.VM.PC()
	return h.Code.MayWait(pc) && (pc == h.retrying || h.call.Active || h.behind())
}
