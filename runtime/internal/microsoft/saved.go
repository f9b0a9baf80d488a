package microsoft

import (
	"bytes"

	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/saved"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// This file makes the family [interp.Saveable].

var sourceNames = []string{fromLine: "line", fromKey: "key", fromData: "data"}

func (b *interpreter) Describe(d *interp.Describer, m *saved.Machine) {
	b.recallPlace()
	s := &saved.Microsoft{
		Top: b.top, Spare: b.spare, StringRoom: b.host.VM.TextRoom, Lines: saved.Span(b.lines), Attached: bytes.Clone(b.attached),
		Arrays: saved.Span(b.arrays), Looked: b.looked, Foreign: interp.DescribeSpans(b.foreign),

		Source: sourceNames[b.source], Unread: saved.Text(b.unread), NoReply: b.noReply,
		DataUnread: saved.Text(b.read.unread), DataNext: b.read.next, DataTaken: b.nextData, DataMoved: b.dataMoved,
		Column: b.column,

		OnError: d.Step(b.onErr.handler - handlerAfterOnError), Failed: d.Position(b.onErr.failed),
		FailedStack: b.onErr.stackUsed, FailedText: b.onErr.failedAt,
		ExpectedText: b.expectedText, LookedUp: d.Element(b.lookedUp.cell), LookedUpAt: d.Step(b.lookedUpAt),
	}
	for _, slot := range b.slots {
		entry := saved.MicrosoftEntry{Variable: int(slot.reg), Address: slot.entry}
		for _, t := range slot.placed {
			address, _ := t.Fixed()
			entry.Placed = append(entry.Placed, saved.Descriptor{Length: byte(t.Len()), Address: uint16(address), Borrowed: t.IsBorrowed()})
		}
		s.Entries = append(s.Entries, entry)
	}
	for _, reg := range b.pending {
		s.Pending = append(s.Pending, int(reg))
	}
	m.Microsoft = s
}

func (b *interpreter) RebuildMemory(r *interp.Rebuilder, m *saved.Machine) {
	s := m.Microsoft
	if !r.Require(s != nil, "it lacks the part for its BASIC") {
		return
	}
	b.top = r.Address("the top of memory", s.Top)
	b.spare = r.Address("the spare room", s.Spare)
	b.host.VM.TextRoom = s.StringRoom
	b.lines = interp.Span{From: r.Address("the program's start", s.Lines.From), To: r.Address("the program's end", s.Lines.To)}
	b.attached = bytes.Clone(s.Attached)
	b.copyCharacters(allMemory())

	b.variableTable = variableTable{arrays: r.Span(s.Arrays), looked: s.Looked}
	b.foreign = r.Spans(s.Foreign)
	for _, s := range append(b.foreign, b.arrays) {
		r.Require(s.From >= 0 && s.To >= 0, "it has variables before the start of memory")
	}
	for _, entry := range s.Entries {
		slot := b.addSlot(r.Register(entry.Variable), r.Address("a variable's address", entry.Address))
		if !r.Require(len(entry.Placed) == len(slot.placed), "an array has the wrong number of strings") {
			return
		}
		for i, d := range entry.Placed {
			slot.placed[i] = vm.TextAt(int(d.Address), int(d.Length))
			if d.Borrowed {
				slot.placed[i] = slot.placed[i].Borrowed()
			}
		}
	}
	for _, variable := range s.Pending {
		b.pending = append(b.pending, r.Register(variable))
	}
}

func (b *interpreter) RebuildRun(r *interp.Rebuilder, m *saved.Machine) {
	s := m.Microsoft
	b.reader = reader{source: source(r.Name("source of items", s.Source, sourceNames)), unread: string(s.Unread), noReply: s.NoReply}
	b.read = dataPlace{string(s.DataUnread), r.Within("READ's place", s.DataNext, 0, ramTop<<8)}
	b.nextData = r.Within("READ's place", s.DataTaken, 0, ramTop<<8)
	b.dataMoved = s.DataMoved
	b.findData()
	b.column = r.Within("the column", s.Column, 0, kimWidth)

	b.onErr = onErr{failed: r.Instruction(s.Failed), stackUsed: s.FailedStack, failedAt: s.FailedText}
	r.Require(!b.host.Code.InFunction(b.onErr.failed), "RESUME leads into a function")
	pc := r.Instruction(s.OnError)
	if pc != 0 && b.host.Code.Calls(pc, "ONERR") { // the program may have rewritten that statement
		b.onErr.handler = pc + handlerAfterOnError
	}
	b.pointerState = pointerState{expectedText: s.ExpectedText, lookedUpAt: r.Instruction(s.LookedUpAt)}
	if s.LookedUp.Variable != 0 {
		b.lookedUp = element{r.Register(s.LookedUp.Variable), r.Cell(s.LookedUp)}
	}
}
