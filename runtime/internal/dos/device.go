package dos

import (
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// What the hooks hold while DOS is connected.
const (
	outputEntry = 0x9EBD
	inputEntry  = 0x9E81
)

// useTrueHooks gives the hooks back to what is behind DOS, while DOS is at work.
func (d *DOS) useTrueHooks() {
	if d.Resident() {
		d.host.SetWord(apple.OutputHook, d.word(trueOutput))
		d.host.SetWord(apple.InputHook, d.word(trueInput))
	}
	d.working = d.started
}

// reconnect puts DOS in front of whatever is in the hooks. It does so after every character, and for CALL 1002.
func (d *DOS) reconnect() {
	if d.Resident() {
		d.takeHook(apple.OutputHook, outputEntry, trueOutput)
		d.takeHook(apple.InputHook, inputEntry, trueInput)
	}
	d.working = false
}

// AheadOfHooks reports whether machine code's characters are to come to a DOS that is not resident.
func (d *DOS) AheadOfHooks() bool { return d.private != nil && !d.working }

func (d *DOS) takeHook(hook, entry, kept int) {
	if d.host.Word(hook)>>8 != entry>>8 {
		d.setWord(kept, d.host.Word(hook))
		d.host.SetWord(hook, entry)
	}
}

// isIn reports whether a hook leads straight to DOS. One that is not resident cannot be disconnected.
func (d *DOS) isIn(hook, entry int) bool { return d.private != nil || d.host.Word(hook) == entry }

// Out takes a character that BASIC prints.
func (d *DOS) Out(c byte) error {
	c |= 0x80
	switch {
	case !d.started && !d.startsAt(c):
		return d.passUnseen(c)
	case d.passing, !d.sending && !d.isIn(apple.OutputHook, outputEntry):
		return d.passUnseen(c)
	}
	d.useTrueHooks()
	var err error
	if !d.sending {
		err = d.take(c)
	}
	if err == nil {
		err = d.sendOutput()
	}
	d.sending = interp.Waits(err)
	d.reconnect()
	if address, ok := err.(codeCall); ok {
		d.host.Interrupt(d.host.NewCall(mos6502.Registers{PC: uint16(address), S: d.basic.CommandStack()}, afterCommand))
		return nil
	}
	return d.raise(err)
}

// afterCommand is where BRUN's code returns.
const afterCommand = 0x9F83

// passUnseen lets a character by, to whatever is in the hook.
func (d *DOS) passUnseen(c byte) error {
	err := d.two.Cout(c)
	d.passing = interp.Waits(err)
	return err
}

// startsAt follows what is printed on a machine with no DOS. It starts DOS, and
// reports that, at the first character of a command: one that is not blank, after a Return and Ctrl-D.
func (d *DOS) startsAt(c byte) bool {
	if d.passing {
		return false
	}
	switch {
	case c == carriageReturn || d.host.Asking():
		d.command = nil
	case d.command != nil && c > space:
		d.startLate()
		d.beginCommand(d.command)
		return true
	case c == controlD && !d.midLine:
		d.command = []byte{c}
	}
	d.midLine = c != carriageReturn
	return false
}

// sendOutput passes on what DOS has queued, and then returns any error that has waited for that.
func (d *DOS) sendOutput() error {
	for len(d.output) > 0 {
		var err error
		if next := d.output[0]; next == pause {
			_, err = d.two.RdKey()
		} else {
			err = d.two.Cout(byte(next))
		}
		if interp.Waits(err) {
			return err
		}
		d.output = d.output[min(1, len(d.output)):] // a hook may have printed through DOS, and sent the rest
		if err != nil {
			d.output = nil
			return err
		}
	}
	return d.takeFailure()
}

func (d *DOS) takeFailure() error {
	failure := d.failure
	d.failure = 0
	if failure == 0 {
		return nil
	}
	return failure
}

// OutRun passes on plain text in the middle of a line.
func (d *DOS) OutRun(text []byte) int {
	hook := d.host.Word(apple.OutputHook)
	plain := true
	switch {
	case !d.started:
		plain = d.midLine && d.command == nil
	case d.private != nil:
		plain = d.state() == inText
	case hook == outputEntry:
		plain = d.state() == inText
		hook = d.word(trueOutput)
	}
	if !plain || hook != apple.Cout1 {
		return 0
	}
	return d.two.PrintRun(text)
}

// In gives BASIC a key.
func (d *DOS) In() (byte, error) {
	if !d.started || !d.isIn(apple.InputHook, inputEntry) {
		d.sawLine = false
		return d.two.RdKey()
	}
	d.useTrueHooks()
	defer d.reconnect()
	key, err := d.give()
	switch {
	case err != nil:
		return 0, d.raise(err)
	case key == 0:
		return d.two.RdKey()
	}
	d.two.KeepCase()
	return key & 0x7F, nil
}

// Cancel gives the screen and the keyboard back: it ends any command, READ, WRITE and EXEC. Files stay open.
func (d *DOS) Cancel() {
	d.two.CancelHooks()
	d.command = nil
	d.output = nil
	d.failure = 0
	d.sending = false
	d.passing = false
	d.midLine = false
	if !d.started {
		return
	}
	if d.Executing() {
		_ = d.closeBuffer(d.word(execBuffer)) // it has only been read
	}
	d.endReadAndWrite()
	if d.working {
		d.reconnect()
	}
}
