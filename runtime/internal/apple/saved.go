package apple

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

// Describe gives the Apple-1's part of a state file.
func (s *OneState) Describe() *saved.AppleI {
	return &saved.AppleI{Printed: saved.Text(s.roll.Text()), Backlog: saved.Text(s.backlog), Latch: s.latch}
}

// Rebuild is the inverse of Describe.
func (s *OneState) Rebuild(one *saved.AppleI) {
	s.roll.SetText(string(one.Printed))
	s.backlog = []byte(one.Backlog)
	s.latch = one.Latch
}

// Describe gives the Apple II's part of a state file.
func (s *TwoState) Describe() *saved.AppleII {
	return &saved.AppleII{
		Switches: byte(s.mode), Latch: s.latch, Escaped: s.escaped, KeepsCase: s.asIs, Column: s.column, RestOfShape: s.restOfShape,

		Paddles: s.paddles.controls.Paddles, Buttons: s.paddles.controls.Buttons,
		PaddlesTriggered: s.paddles.triggered, PaddlesRead: s.paddles.lastRead,

		Output: saved.Hook{Call: s.hooks.output.Describe(), Started: s.hooks.output.started},
		Input:  saved.Hook{Call: s.hooks.input.Describe(), Started: s.hooks.input.started},
	}
}

// Rebuild is the inverse of Describe.
func (s *TwoState) Rebuild(two *saved.AppleII) {
	s.mode = Mode(two.Switches)
	s.latch = two.Latch
	s.escaped = two.Escaped
	s.asIs = two.KeepsCase
	s.column = two.Column
	s.restOfShape = two.RestOfShape
	s.paddles = paddles{console.Controls{Paddles: two.Paddles, Buttons: two.Buttons}, two.PaddlesTriggered, two.PaddlesRead}
	s.hooks.output = hookCall{interp.RebuildCall(two.Output.Call), two.Output.Started}
	s.hooks.input = hookCall{interp.RebuildCall(two.Input.Call), two.Input.Started}
}
