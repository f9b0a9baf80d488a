package engine

import (
	"fmt"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// wozTrace is the state of Integer BASIC's TRACE and DSP. While either is in
// use the machine stops before every instruction; otherwise they cost nothing.
type wozTrace struct {
	tracing  bool
	shown    map[vm.Reg]bool // the variables under DSP
	last     int             // the instruction that ran last, or 0
	owesLine bool            // DSP has printed, and like PRINT ends its line when the statement does
}

func (w *wozTwo) traceServices() map[compile.Service]service {
	change := func(do func(vm.Reg)) service {
		return func(in *vm.Instr) error {
			do(in.A)
			w.retrace()
			return nil
		}
	}
	return map[compile.Service]service{
		"TRACE":   change(func(vm.Reg) { w.tracing = true }),
		"NOTRACE": change(func(vm.Reg) { w.tracing = false }),
		"DSP":     change(func(r vm.Reg) { w.shown[r] = true }),
		"NODSP":   change(func(r vm.Reg) { delete(w.shown, r) }),
	}
}

// clearVariables cancels DSP too, because the original marks the variable itself.
func (w *wozTwo) clearVariables() {
	w.woz.clearVariables()
	w.shown = map[vm.Reg]bool{}
	w.retrace()
}

func (w *wozTwo) retrace() {
	w.last = 0
	if w.tracing || len(w.shown) > 0 {
		w.trace(w.before)
	} else {
		w.trace(nil)
	}
}

// before prints what is due between the last instruction and the one at pc.
func (w *wozTwo) before(pc int) {
	last, op, site := w.last, w.vm.Code[w.last].Op, w.compiler.Sites[pc]
	if pc == last && op == vm.Host { // an INPUT that had to wait
		return
	}
	w.last = pc
	w.display(last)
	resumed := op == vm.Return || op == vm.Next && pc != last+1
	switch in := &w.vm.Code[pc]; {
	case resumed, !site.First && in.Op == vm.Host && w.compiler.Services[in.N] == compile.NewLine:
		w.owesLine = false
	case w.owesLine && (site.First || site.Statement == nil):
		w.owesLine = false
		w.print("\r")
	}
	if w.tracing && resumed { // it goes back into the line of the FOR or GOSUB, even if nothing is left of it
		w.label(w.compiler.Sites[pc-1])
	}
	if w.tracing && site.First && site.Statement == site.Line.Statements[0] {
		w.label(site)
	}
}

func (w *wozTwo) label(at compile.Site) {
	if line := lineNumber(at); line != basic.Direct {
		w.print(fmt.Sprintf("#%d ", line))
	}
}

// display shows what the instruction at pc has assigned, if that is under DSP.
func (w *wozTwo) display(pc int) {
	site := w.compiler.Sites[pc]
	v := site.Assigns
	if v == nil || !w.shown[v.Reg] || lineNumber(site) == basic.Direct {
		return
	}
	if !w.tracing {
		w.label(site)
	}
	w.print(string(v.Name) + "=")
	w.owesLine = true
	if v.Name.IsText() {
		w.printBytes(w.vm.Bytes(w.vm.Texts[v.Reg]))
		return
	}
	cell := int(v.Reg)
	if in := &w.vm.Code[pc]; in.Op == vm.Store || in.Op == vm.Host && w.compiler.Services[in.N] == compile.InputNumber {
		cell = w.integer(in.A)
	}
	w.print(fmt.Sprintf("%d ", w.vm.Ints[cell]))
}
