package woz

import (
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// apple1 is Apple-1 BASIC.
type apple1 struct{ interpreter }

// NewApple1 returns Apple-1 BASIC, for a host that is an Apple-1.
func NewApple1(h *interp.Host, s *State) interp.Family {
	return &apple1{interpreter{host: h, State: s, dialect: dialect{
		firstElement:    1,
		forOp:           vm.For,
		depth:           8,
		names:           shortNames{},
		prices:          apple1Prices(),
		characterCycles: 84,
		messages:        messages(">8 GOSUBS", ">8 FORS", "END"),
	}}}
}

func (w *apple1) Start() {
	w.interpreter.Start()
	w.addEntries(func() error { return interp.Ended })
}

func (w *apple1) Services() interp.Services {
	return w.sharedServices().With(interp.Services{
		compile.EndProgram: w.endProgram,
		printComma:         interp.Always(w.printComma),
		inputNumber:        w.inputNumber(w.ask),
		inputText:          w.inputText(w.ask),

		"END":    interp.End,
		"HIMEM=": interp.Nothing, // this ROM ignores it
		"LOMEM=": w.setLomem,
		"OFF":    w.manual,
		"SCR":    w.scratch,
		"TAB":    w.tab,
		"USR":    func(*vm.Instr) error { return vm.WouldCrash },

		// Graphics were never finished: their words check some of their arguments, and draw nothing.
		"COLOR=":  w.checkByte,
		"HLIN":    w.checkByte,
		"PLOT":    w.plot,
		checkEnds: w.checkByte,
	})
}

// Enter ends AUTO at a Ctrl-D.
func (w *apple1) Enter(l *basic.Line) error {
	const controlD = "\x04"
	if strings.Contains(l.Text, controlD) {
		w.auto.on = false
	}
	return w.interpreter.Enter(l)
}

func (w *apple1) endProgram(*vm.Instr) error {
	w.printError(vm.NoEnd)
	return interp.Ended
}

func (w *apple1) ask() (string, error) {
	return w.host.ReadLine(func() { w.host.Print("?") })
}

func (w *apple1) column() byte { return w.host.RAM[apple.OneColumn] }

func (w *apple1) spaceTo(column byte) {
	for w.column() != column {
		w.host.PrintByte(' ')
	}
}

func (w *apple1) printComma() { w.spaceTo((w.column() + 1) | 7 + 1) }

func (w *apple1) tab(in *vm.Instr) error {
	if n := w.host.Int(in.A); n > int(w.column()) && n <= 255 {
		w.spaceTo(byte(n - 1))
	}
	return nil
}

func (w *apple1) setLomem(in *vm.Instr) error {
	if w.address(in.A) >= w.host.Word(programStart) {
		return vm.BadQuantity
	}
	return w.interpreter.setLomem(in)
}

func (w *apple1) plot(in *vm.Instr) error {
	_, y, err := w.bytePair(in.A, in.B)
	if err == nil && y >= apple.BlocksDown {
		return vm.BadQuantity
	}
	return err
}
