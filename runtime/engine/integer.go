package engine

import (
	"errors"
	"maps"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func integer() profile {
	return profile{
		rules:     compile.Woz{FirstElement: 0, For: vm.ForUnique, Power: true, Prices: integerPrices()}.Rules(),
		stack:     vm.Stack{Returns: 16, Room: 16, LoopSize: 1},
		messages:  wozMessages("16 GOSUBS", "16 FORS", "NO END"),
		character: 129,
		start:     startInteger,
	}
}

// wozTwo is what Integer BASIC adds to the Apple-1's.
type wozTwo struct {
	*woz
	wozTrace
	two    *timedTwo
	closed bool // the Return that comes before the next prompt has been printed
}

const controlC = "\x03"

func startInteger(m *Machine) family {
	m.setWord(wozLomem, basic.WozLomem)
	m.setWord(wozHimem, basic.AppleIIHimem)
	m.ram[apple.Prompt] = '>' | 0x80
	memory := wozMemory{himem: basic.AppleIIHimem, header: func(name basic.Name) int { return len(name) + 3 }}
	w := &wozTwo{woz: &woz{Machine: m, wozMemory: memory}, two: m.plugInTwo()}
	w.ask = w.askTwo
	w.two.endAt(w.end)
	w.own = map[compile.Service]service{
		"END": w.end,
		compile.RanOff: func(in *vm.Instr) error {
			w.complain(vm.NoEnd)
			return w.end(in)
		},
		"NEW":    w.scratch,
		"MAN":    w.manual,
		"CON":    w.con,
		"HIMEM:": w.setHimem,
		"LOMEM:": w.setLomem,
		"LOAD":   noTape,
		"SAVE":   noTape,
		"PR#":    w.withByte(w.two.useOutput),
		"IN#":    w.withByte(w.two.useInput),
		"CALL":   w.callWith(w.two.firmware, w.end),
		"ASC":    w.asc,
		"PDL":    w.pdl,
	}
	maps.Copy(w.own, w.screenServices())
	maps.Copy(w.own, w.traceServices())
	return w
}

func (w *wozTwo) services() map[compile.Service]service {
	services := w.commonServices()
	maps.Copy(services, w.woz.services())
	return w.two.watchPrinting(services)
}

func (w *wozTwo) prompt(after arrival) {
	w.two.forgetPrinting()
	if after == atPowerOn {
		w.two.Down()
	}
	if w.closed {
		after, w.closed = afterStore, false
	}
	w.ram[apple.Prompt] = '>' | 0x80
	w.woz.prompt(after)
}

// close prints the Return with which a run ends. It does not wait for the
// prompt, because it can scroll the run's last screen.
func (w *wozTwo) close() {
	w.print("\r")
	w.closed = true
}

func (w *wozTwo) end(*vm.Instr) error {
	w.close()
	return halt(Ended)
}

func (w *wozTwo) report(fault vm.Fault, at compile.Site) string {
	defer w.close()
	return w.woz.report(fault, at)
}

func (w *wozTwo) enter(l *basic.Line) error {
	w.last, w.owesLine = 0, false
	if strings.Contains(l.Text, controlC) {
		w.close()
		return nil
	}
	return w.woz.enter(l)
}

// askTwo reads a line for INPUT. A Ctrl-C in it stops the program without a word.
func (w *wozTwo) askTwo(number bool) (string, error) {
	w.ram[apple.Prompt] = '?' | 0x80
	prompt := ""
	if number {
		prompt = "?"
	}
	text, err := w.reply(prompt)
	if strings.Contains(text, controlC) {
		return "", w.end(nil)
	}
	return text, err
}

func (w *wozTwo) con(*vm.Instr) error {
	if w.resume == 0 {
		return errors.New("there is no stopped program to continue")
	}
	w.vm.Goto(w.resume)
	w.resume = 0
	return nil
}

func (w *wozTwo) asc(in *vm.Instr) error {
	text := w.vm.Bytes(w.vm.Texts[in.B])
	if len(text) == 0 {
		return vm.BadQuantity
	}
	w.vm.Ints[in.A] = int32(text[0] | 0x80)
	return nil
}

func (w *wozTwo) pdl(in *vm.Instr) error {
	paddle, err := w.byte(in.B)
	if err == nil {
		w.vm.Ints[in.A] = int32(w.two.Paddle(paddle))
		w.two.charge()
	}
	return err
}
