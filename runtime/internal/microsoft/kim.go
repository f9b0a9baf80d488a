package microsoft

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// kimBASIC is Microsoft BASIC on a KIM-1 with a teletype.
type kimBASIC struct {
	interpreter
	teletype *console.Teletype
}

const (
	kimTextStart = 0x4042
	kimWidth     = 72
	kimZone      = 14
	kimLastZone  = 56
)

// NewKIM returns Microsoft BASIC, and makes a KIM-1 with that teletype the host's computer.
func NewKIM(h *interp.Host, teletype *console.Teletype, s *State) interp.Family {
	k := &kimBASIC{teletype: teletype}
	k.interpreter = interpreter{host: h, console: k, State: s, dialect: dialect{
		bitwise:         true,
		signPlace:       true,
		dashOnly:        true,
		peekMovesPoke:   true,
		addresses:       vm.PositiveAddress,
		emptyEnds:       true,
		listEnds:        true,
		beforeLine:      " IN  ",
		redo:            "?REDO FROM START",
		pointers:        120,
		seedAddress:     216,
		stackRoom:       198,
		prices:          microsoftPrices(),
		characterCycles: 100,
	}}
	teletype.Top = ramTop
	h.Connect(kimComputer{teletype, s})
	return k
}

func (k *kimBASIC) Start() {
	k.start(kimTextStart)
	k.startFirmware()
}

func (k *kimBASIC) Services() interp.Services {
	return k.sharedServices().With(interp.Services{
		compile.PrintNumber: k.printNumber,
		printComma:          k.printComma,

		"NULL": k.with(vm.Byte, func(int) error { return nil }), // nulls leave no mark on paper
		"POS":  k.function(func() int { return k.column }),
		"TAB(": k.with(vm.Byte, func(n int) error { return k.spaces(n - k.column) }),
		"USR":  k.usr,
	})
}

func (k *kimBASIC) Prompt(after interp.Arrival) {
	if after == interp.AfterCommand || after == interp.AfterError {
		k.print("\rOK\r")
	}
}

func (k *kimBASIC) printQuestion(again, _ bool) {
	if again {
		k.print("?")
	}
	k.print("? ")
}

func (k *kimBASIC) listLine(c *interp.Cursor, l *basic.Line) { c.Print(" " + k.host.Dialect().List(l)) }

func (k *kimBASIC) PrintByte(c byte) {
	switch {
	case c == console.Return:
		k.column = 0
	case c >= ' ':
		if k.column == kimWidth {
			k.printReturn()
		}
		k.column++
	}
	if c != console.Bell || k.host.Running() {
		k.host.PrintByte(c)
	}
}

func (k *kimBASIC) PrintRun(text []byte) int {
	n := k.host.PrintRun(text[:min(len(text), kimWidth-k.column)])
	k.column += n
	return n
}

// printNumber keeps a number's digits on one line.
func (k *kimBASIC) printNumber(in *vm.Instr) error {
	text, err := k.format(in.A)
	if err != nil {
		return err
	}
	if k.column+len(text) >= kimWidth {
		k.printReturn()
	}
	interp.Write(k, append(text, ' '))
	return nil
}

func (k *kimBASIC) printComma(*vm.Instr) error {
	if k.column >= kimLastZone {
		k.printReturn()
		return nil
	}
	return k.spaces(kimZone - k.column%kimZone)
}

// getKey takes a key, and echoes it.
func (k *kimBASIC) getKey() (byte, error) {
	key, err := k.host.TakeKey()
	if err == nil && key != console.Return {
		k.teletype.Print(key)
	}
	return key, err
}

// kimComputer is the KIM-1, taking lines as this BASIC does.
type kimComputer struct {
	*console.Teletype
	*State
}

// Type takes a key of a line. An underscore rubs out a character, and @ the whole line.
func (k kimComputer) Type(line *[]byte, key byte) bool {
	k.Print(key)
	switch n := len(*line); {
	case key == console.Return:
		k.column = 0
		return true
	case key == '_' && n > 0:
		*line = (*line)[:n-1]
	case key == '_' || key == '@':
		k.Print(console.Return)
		*line = (*line)[:0]
		k.column = 0
	case key < ' ' && key != console.Bell || key > '|':
	case n < kimWidth-1:
		*line = append(*line, key)
	default:
		k.Print(console.Bell)
	}
	return false
}
