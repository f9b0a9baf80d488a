package tiny

import (
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

// This file makes the two dialects [interp.Saveable].

func (t *tinyBASIC) Describe(_ *interp.Describer, m *saved.Machine) {
	m.Tiny = &saved.Tiny{Spare: t.spare, Longest: t.longest, LastLine: t.lastLine, Leftover: t.leftover}
}

func (t *tinyBASIC) RebuildMemory(r *interp.Rebuilder, m *saved.Machine) {
	s := m.Tiny
	if !r.Require(s != nil, "it lacks the part for its BASIC") {
		return
	}
	t.spare = r.Within("the spare room", s.Spare, 0, tinyProgram)
	t.longest = s.Longest
	t.lastLine = s.LastLine
	t.leftover = s.Leftover
	t.limitGosubs()
}

func (p *paloAlto) Describe(_ *interp.Describer, m *saved.Machine) {
	random, _ := p.random.MarshalBinary() // it cannot fail
	m.PaloAlto = &saved.PaloAlto{Random: random}
}

func (p *paloAlto) RebuildMemory(r *interp.Rebuilder, m *saved.Machine) {
	if !r.Require(m.PaloAlto != nil, "it lacks the part for its BASIC") {
		return
	}
	err := p.random.UnmarshalBinary(m.PaloAlto.Random)
	r.Require(err == nil, "RND's seed cannot be read")
	p.LayOutProgram()
}

// RebuildRun finds out from the code whether a reply is being worked out.
func (i *interpreter) RebuildRun(_ *interp.Rebuilder, _ *saved.Machine) {
	h := i.host
	if h.Code.Reply != nil && h.Running() && h.Code.InTempUnit(h.VM.PC()) {
		i.reply = i.replyTo(&h.VM.Code[h.Code.Asker])
	}
}
