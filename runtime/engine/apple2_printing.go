package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// printing is what an Apple II's output can set off besides the screen: a hook, or a command meant for DOS.
type printing struct {
	command []byte // from its Ctrl-D on, while one is being printed
	trouble error  // stops the program when the service that is printing is done
}

const (
	afterHook   = 0xDB67
	hookStack   = 0x30 // out of the way of BASIC's own calls
	hookCycles  = 10 * CyclesPerSecond
	hookOverrun = 30 * CyclesPerSecond // past the budget, for LIST or SPC, which cannot pause either
)

// printMasked prints a character for BASIC, with more bits set if it is printable.
func (a *timedTwo) printMasked(c, mask byte) {
	if c&0x7F == controlD[0] || a.command != nil {
		a.listen(c & 0x7F)
	}
	if !a.OutputHooked() {
		a.PrintMasked(c, mask)
		return
	}
	if c&0x7F >= ' ' {
		c |= mask
	}
	if err := a.hook(c | 0x80); err != nil {
		a.UnhookOutput() // or there would be no prompt to come back to
		a.trouble = cmp.Or(a.trouble, err)
	}
}

func (a *timedTwo) PrintRun(text []byte) int {
	if a.command != nil || a.OutputHooked() {
		return 0
	}
	return a.Two.PrintRun(text)
}

// listen follows a line that starts with Ctrl-D.
func (a *timedTwo) listen(c byte) {
	switch {
	case a.command == nil && a.machine.ram[apple.CursorX] != 0:
	case c == console.Return:
		if command := strings.TrimFunc(string(a.command), func(c rune) bool { return c <= ' ' }); command != "" {
			a.trouble = cmp.Or(a.trouble, fmt.Errorf("there is no DOS for the command %q", command))
		}
		a.command = nil
	case len(a.command) <= vm.MaxText:
		a.command = append(a.command, c)
	}
}

// hook gives a character to the machine code that COUT leads to. Printing
// cannot stop half way through a character, so the code may not wait or run on.
func (a *timedTwo) hook(c byte) error {
	m := a.machine
	limit := m.Cycles() + hookCycles
	overdue := func() bool { return m.Cycles() > limit || m.Cycles()-hookOverrun > m.vm.Deadline() }
	err := m.newCall(a.firmware, cpu{PC: apple.Cout, A: c, S: hookStack}, afterHook).run(overdue)
	if _, halted := errors.AsType[halt](err); halted || errors.Is(err, apple.ErrNoKey) || errors.Is(err, apple.ErrNoLine) {
		return errors.New("the output hook at 54 and 55 did not return")
	}
	return err
}

// watchPrinting makes the services that print report their trouble.
func (a *timedTwo) watchPrinting(services map[compile.Service]service) map[compile.Service]service {
	for _, name := range []compile.Service{compile.PrintText, compile.PrintNumber, compile.NewLine} {
		print := services[name]
		services[name] = func(in *vm.Instr) error {
			err := print(in)
			if err == nil && a.trouble != nil {
				err, a.trouble = a.trouble, nil
			}
			return err
		}
	}
	return services
}

func (a *timedTwo) forgetPrinting() { a.printing = printing{} }
