package woz

import (
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// Integer BASIC takes its commands only at the prompt, so programs call the ROM's routines for them.

// addCommands adds the entry points that work on the program, its variables and its run.
func (w *integer) addCommands() {
	do := func(action func()) mos6502.Routine {
		return w.onMemory(mos6502.Always(func(*mos6502.CPU) { action() }))
	}
	withAccumulator := func(action func(n int) error) mos6502.Routine {
		return w.onMemory(func(c *mos6502.CPU) error { return action(int(c.Pointer(accumulator))) })
	}
	w.host.Firmware.ROM.Add(mos6502.Entries{
		0xE04B: {Name: "LIST", Do: w.onMemory(w.listForCode), Doc: "Lists the program."},
		0xE5AD: {Name: "NEW", Cycles: 60, Do: do(w.eraseForCode), Doc: "Erases the program and the variables. The run goes on in the lines that were there."},
		0xE5B7: {Name: "CLR", Cycles: 40, Do: do(w.clearVariables), Doc: "Clears the variables."},
		0xE836: {Name: "RUNWARM", Do: w.onMemory(w.runForCode), Doc: "Runs the program, and keeps the variables."},
		0xE85E: {Name: "GOTO", Do: withAccumulator(w.goToForCode), Doc: "Goes to the line whose number is in 206 and 207."},
		0xE88A: {Name: "NEXTLINE", Do: w.onMemory(w.nextLineForCode), Doc: "Goes on with the next line."},
		0xE8A5: {Name: "RETURN", Do: w.onMemory(w.returnForCode), Doc: "As the statement."},
		0xE8C3: {Name: "STOPPED", Do: w.stopForCode, Doc: "Prints STOPPED AT and the line's number, and ends the run."},
		0xEFEC: {Name: "RUN", Do: w.onMemory(w.clearAndRun), Doc: "Runs the program."},
		0xF050: {Name: "HIMEM", Cycles: 200, Do: withAccumulator(w.moveHimem), Doc: "Sets HIMEM to the address in 206 and 207, and moves the program."},
		0xF0CC: {Name: "LOMEM", Cycles: 100, Do: withAccumulator(w.moveLomem), Doc: "Sets LOMEM to the address in 206 and 207, and clears the variables."},
		0xF171: {Name: "TRACE", Cycles: 12, Do: do(func() { w.setTrace(true) }), Doc: "As the statement."},
		0xF176: {Name: "NOTRACE", Cycles: 12, Do: do(func() { w.setTrace(false) }), Doc: "As the statement."},
	})
}

// onMemory makes a routine that first follows whatever its caller has done to the program and the variables.
func (w *integer) onMemory(do mos6502.Routine) mos6502.Routine {
	return func(c *mos6502.CPU) error {
		w.host.CopyIn(interp.Text | interp.Variables)
		return do(c)
	}
}

func (w *integer) setTrace(on bool) {
	w.trace.on = on
	w.restartTrace()
}

func (w *integer) eraseForCode() {
	w.host.Change(interp.Text)
	w.host.SetWord(programStart, w.host.Word(himem))
	w.clearVariables()
}

// goOnAt leaves machine code for the line at an address.
func (w *integer) goOnAt(line int) error {
	return interp.Transfer(func(int) error { return w.host.GoToPlace(interp.Place{Address: line, AtLine: true}) })
}

func (w *integer) runForCode(*mos6502.CPU) error { return w.goOnAt(w.host.Word(programStart)) }

func (w *integer) clearAndRun(c *mos6502.CPU) error {
	w.clearVariables()
	return w.runForCode(c)
}

func (w *integer) goToForCode(number int) error {
	index, found := w.host.Program.Search(number)
	if !found {
		return vm.NoLine
	}
	return w.goOnAt(w.host.Word(programStart) + w.sizeOfFirst(index))
}

func (w *integer) nextLineForCode(*mos6502.CPU) error {
	if !w.host.InProgram() {
		return w.end()
	}
	return interp.Transfer(func(pc int) error {
		sites := w.host.Code.Sites
		for line := sites[pc].Line; sites[pc].Line == line && sites[pc].Statement != nil; {
			pc++
		}
		w.host.VM.Goto(pc)
		return nil
	})
}

func (w *integer) returnForCode(*mos6502.CPU) error {
	if len(w.host.VM.Returns()) == 0 {
		return vm.NoGosub
	}
	return interp.Transfer(func(int) error {
		w.host.VM.Return()
		return nil
	})
}

func (w *integer) stopForCode(*mos6502.CPU) error {
	return interp.Transfer(func(pc int) error {
		w.StopAfterError(pc)
		return interp.Ended
	})
}

func (w *integer) listForCode(c *mos6502.CPU) error {
	var text listText
	for _, l := range w.host.Program.Lines {
		w.host.Dialect().ListAt(&text, l)
		text.Print("\n")
	}
	if len(text.printed) > 0 {
		apple.Say(c, string(text.printed))
	}
	return nil
}

// A listText is a listing as it would be printed on a screen of the usual width.
type listText struct {
	printed []byte
	column  int
}

func (t *listText) Column() int { return t.column }

func (t *listText) Print(text string) {
	const columns = 40
	for _, c := range []byte(text) {
		t.column = (t.column + 1) % columns
		if c == '\n' {
			c = '\r'
			t.column = 0
		}
		t.printed = append(t.printed, c)
	}
}
