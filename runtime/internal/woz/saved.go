package woz

import (
	"bytes"
	"maps"
	"slices"

	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/saved"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file makes the family [interp.Saveable].

func (w *interpreter) Describe(d *interp.Describer, m *saved.Machine) {
	s := &saved.Woz{
		Top: w.top, Attached: bytes.Clone(w.attached),
		Auto: w.auto.on, AutoNext: w.auto.next, AutoStep: w.auto.step,
		Trace: w.trace.on, Traced: d.Step(w.trace.last), OwesReturn: w.trace.owesReturn, ReturnPrinted: w.returnPrinted,
	}
	for _, slot := range w.slots {
		s.Entries = append(s.Entries, saved.WozEntry{
			Variable: int(slot.reg), Address: uint16(slot.entry), Value: uint16(slot.values), End: uint16(slot.end), Written: slot.written,
		})
	}
	for _, n := range w.replies {
		s.Replies = append(s.Replies, int16(n))
	}
	for _, reg := range slices.Sorted(maps.Keys(w.trace.shown)) {
		s.Displayed = append(s.Displayed, int(reg))
	}
	m.Woz = s
}

func (w *interpreter) RebuildMemory(r *interp.Rebuilder, m *saved.Machine) {
	s := m.Woz
	if !r.Require(s != nil, "it lacks the part for its BASIC") {
		return
	}
	w.top = r.Address("the top of memory", s.Top)
	w.attached = bytes.Clone(s.Attached)
	var entries []slot
	for _, e := range s.Entries {
		r.Require(e.Address < e.Value && int(e.Value)+2 <= int(e.End), "a variable has no room in memory")
		entries = append(entries, slot{r.Register(e.Variable), int(e.Address), int(e.Value), int(e.End), e.Written})
	}
	if r.Err() == nil {
		w.adopt(entries)
	}
}

func (w *interpreter) RebuildRun(r *interp.Rebuilder, m *saved.Machine) {
	s := m.Woz
	for _, n := range s.Replies {
		w.replies = append(w.replies, int32(n))
	}
	w.auto = numbering{s.Auto, s.AutoNext, s.AutoStep}
	w.trace = trace{on: s.Trace, shown: map[vm.Reg]bool{}, last: r.Instruction(s.Traced), owesReturn: s.OwesReturn}
	for _, variable := range s.Displayed {
		w.trace.shown[r.Register(variable)] = true
	}
	w.returnPrinted = s.ReturnPrinted
}
