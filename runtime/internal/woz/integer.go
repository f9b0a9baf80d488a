package woz

import (
	"errors"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/dos"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// integer is Integer BASIC.
type integer struct {
	interpreter
	two       *apple.Two
	reporting bool // an error in a program is being printed
}

const controlC = "\x03"

// NewInteger returns Integer BASIC, for a host that is that Apple II.
func NewInteger(h *interp.Host, two *apple.Two, s *State) dos.BASIC {
	return &integer{two: two, interpreter: interpreter{host: h, State: s, dialect: dialect{
		forOp:           vm.ForUnique,
		hasPower:        true,
		depth:           16,
		names:           longNames{},
		prices:          integerPrices(),
		characterCycles: 129,
		messages:        messages("16 GOSUBS", "16 FORS", "NO END"),
	}}}
}

func (w *integer) Start() {
	w.interpreter.Start()
	w.host.RAM[apple.Prompt] = '>' | 0x80
	w.addROM()
	w.addCommands()
	w.two.EndAt(w.end)
	w.addEntries(w.end)
}

func (w *integer) Services() interp.Services {
	return w.sharedServices().With(interp.Services{
		compile.EndProgram: w.endProgram,
		printComma:         w.printComma,
		inputNumber:        w.inputNumber(func() (string, error) { return w.ask("?") }),
		inputText:          w.inputText(func() (string, error) { return w.ask("") }),

		"ASC":    w.asc,
		"CON":    w.con,
		"END":    func(*vm.Instr) error { return w.end() },
		"HIMEM:": w.setHimem,
		"IN#":    w.withByte(interp.Infallible(w.two.SelectInput)),
		"LOAD":   interp.NoTape,
		"LOMEM:": w.setLomem,
		"MAN":    w.manual,
		"NEW":    w.scratch,
		"PDL":    w.pdl,
		"PR#":    w.withByte(interp.Infallible(w.two.SelectOutput)),
		"SAVE":   interp.NoTape,

		"COLOR=":  w.withByte(w.color),
		"GR":      interp.Always(w.two.Gr),
		"HLIN":    w.line(w.two.HLine, apple.BlocksDown),
		"PLOT":    w.plot,
		"SCRN":    w.scrn,
		"TAB":     w.withByte(w.tab),
		"TEXT":    interp.Always(w.two.Text),
		"VLIN":    w.line(w.two.VLine, apple.BlocksAcross),
		"VTAB":    w.withByte(w.vtab),
		checkEnds: w.checkEnds,

		"DSP":     w.changeTrace(func(r vm.Reg) { w.trace.shown[r] = true }),
		"NODSP":   w.changeTrace(func(r vm.Reg) { delete(w.trace.shown, r) }),
		"NOTRACE": w.changeTrace(func(vm.Reg) { w.trace.on = false }),
		"TRACE":   w.changeTrace(func(vm.Reg) { w.trace.on = true }),
	})
}

func (w *integer) Prompt(after interp.Arrival) {
	if after == interp.AtPowerOn {
		w.two.Down()
	}
	if w.returnPrinted {
		after = interp.AfterStore
		w.returnPrinted = false
	}
	w.host.RAM[apple.Prompt] = '>' | 0x80
	w.interpreter.Prompt(after)
}

// printLastReturn prints the Return with which a run ends. It does not wait for the
// prompt, because it can scroll the run's last screen.
func (w *integer) printLastReturn() {
	w.host.PrintReturn()
	w.returnPrinted = true
}

func (w *integer) end() error {
	w.printLastReturn()
	return interp.Ended
}

func (w *integer) endProgram(*vm.Instr) error {
	w.printError(vm.NoEnd)
	return w.end()
}

func (w *integer) Report(fault vm.Fault, at compile.Site) string {
	w.reporting = at.LineNumber() != basic.Direct
	message := w.interpreter.Report(fault, at)
	w.printLastReturn()
	w.reporting = false
	return message
}

func (w *integer) Enter(l *basic.Line) error {
	w.trace.last = 0
	w.trace.owesReturn = false
	if strings.Contains(l.Text, controlC) {
		w.printLastReturn()
		return nil
	}
	return w.interpreter.Enter(l)
}

// ask reads a line for INPUT. A Ctrl-C in it stops the program without a word.
func (w *integer) ask(prompt string) (string, error) {
	w.host.RAM[apple.Prompt] = '?' | 0x80
	text, err := w.host.ReadLine(func() { w.host.Print(prompt) })
	if strings.Contains(text, controlC) {
		return "", w.end()
	}
	return text, err
}

func (w *integer) con(*vm.Instr) error {
	pc := w.host.ResumePoint()
	if pc == 0 {
		return errors.New("there is no stopped program to continue")
	}
	w.host.VM.Goto(pc)
	w.host.SetResumePoint(0)
	return nil
}

func (w *integer) asc(in *vm.Instr) error {
	text := w.host.VM.Bytes(w.host.VM.Texts[in.B])
	if len(text) == 0 {
		return vm.BadQuantity
	}
	w.host.VM.Ints[in.A] = int32(text[0] | 0x80)
	return nil
}

func (w *integer) pdl(in *vm.Instr) error {
	paddle, err := w.byteOperand(in.B)
	if err == nil {
		w.host.VM.Ints[in.A] = int32(w.two.Paddle(paddle))
	}
	return err
}
