package interp

import (
	"fmt"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// ProgramChanged is to be called after any edit. The code is made again when it is next needed.
func (h *Host) ProgramChanged() {
	h.compiled = false
	h.relocation = relocation{}
	h.DropAside()
	h.discard(Text)
	h.resume = 0
	h.VM.Unwind()
	h.family.LayOutProgram()
}

// Compiled reports whether there is code for the program.
func (h *Host) Compiled() bool { return h.compiled }

// Compile brings the code up to date with the program.
func (h *Host) Compile() error {
	if h.compiled {
		return nil
	}
	err := h.Code.CompileProgram(h.textStart)
	h.link(0)
	h.compiled = err == nil
	h.aside.programEnd = 0
	h.debugger.Link()
	return err
}

// RunDirect starts an unnumbered line, or reports why it cannot be compiled.
func (h *Host) RunDirect(l *basic.Line) {
	h.leaveStatement(0)
	h.interruption = Call{}
	if err := h.recompile(l); err != nil {
		h.fail(err, compile.Site{Line: l})
		return
	}
	h.VM.Goto(h.Code.DirectStart())
	h.running = true
	h.err = Error{}
}

func (h *Host) compileDirect(l *basic.Line) error {
	if err := h.Compile(); err != nil {
		return err
	}
	pc, err := h.Code.CompileDirect(l)
	if err == nil {
		h.link(pc)
	}
	return err
}

// RunReply runs a line next, as the reply to the service being done. See [compile.Emitter.CompileReply].
func (h *Host) RunReply(l *basic.Line) error {
	pc, err := h.Code.CompileReply(l, h.VM.PC()-1)
	if err != nil {
		return err
	}
	h.link(pc)
	h.VM.Goto(pc)
	return nil
}

// link connects the code from pc on to the services and variables that it needs.
func (h *Host) link(pc int) {
	h.linkServices()
	h.trapMentions(pc)
	h.trapDelays()
}

func (h *Host) linkServices() {
	for _, name := range h.Code.Services[len(h.linked):] {
		do := h.services[name]
		if do == nil { // a test sees to it that no keyword comes to this
			do = func(*vm.Instr) error { return fmt.Errorf("%s has no service for %s", h.Dialect().Title, name) }
		}
		h.linked = append(h.linked, do)
	}
}
