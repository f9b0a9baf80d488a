package mos6502

import (
	"maps"
	"slices"

	"github.com/russet-basic/russet/runtime/internal/saved"
)

// ErrBadContinuation is for a step whose text is not what its routine leaves. Only a state file can give it such a text.
const ErrBadContinuation = saved.Damaged("a ROM routine cannot go on from where it was")

// Describe gives a processor's part of a state file.
func (s State) Describe() saved.Call {
	call := saved.Call{A: s.A, X: s.X, Y: s.Y, S: s.S, P: byte(s.P), PC: s.PC}
	for _, at := range slices.Sorted(maps.Keys(s.continuations)) {
		then := s.continuations[at]
		call.Continuations = append(call.Continuations, saved.Continuation{S: at, Step: string(then.Step), Text: saved.Text(then.Text)})
	}
	return call
}

// Rebuild is the inverse of [State.Describe].
func Rebuild(call *saved.Call) State {
	s := State{Registers{A: call.A, X: call.X, Y: call.Y, S: call.S, P: Status(call.P), PC: call.PC}, map[byte]Continuation{}}
	for _, then := range call.Continuations {
		s.continuations[then.S] = Continuation{Step(then.Step), string(then.Text)}
	}
	return s
}
