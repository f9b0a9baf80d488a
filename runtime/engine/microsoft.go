package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func microsoft() profile {
	return profile{
		rules: compile.Microsoft{
			Bitwise: true, SignPlace: true, DashOnly: true, PeekMovesPoke: true,
			Addresses: vm.PositiveAddress, Seed: microsoftSeed, Prices: microsoftPrices(),
		}.Rules(),
		stack:     vm.Stack{Room: 198},
		messages:  mbasicMessages(),
		character: 100,
		start:     startMicrosoft,
	}
}

// kimBasic is Microsoft BASIC on a KIM-1 with a teletype.
type kimBasic struct {
	*mbasic
	console.Teletype
	column int
}

const (
	kimWidth    = 72
	kimZone     = 14
	kimLastZone = 56
)

func startMicrosoft(m *Machine) family {
	k := &kimBasic{
		mbasic:   &mbasic{Machine: m, pointers: 120, seedAt: microsoftSeed, addresses: vm.PositiveAddress},
		Teletype: console.Teletype{RAM: m.ram, Top: ramTop, Paper: &m.paper},
	}
	m.computer, m.vm.Real = k, true
	k.setPointer(textStart, 0x4042)
	k.setPointer(memoryEnd, k.Top)
	k.key = k.echoedKey
	k.mbasicStyle = mbasicStyle{
		printer: printer{k.put, k.putRun}, ask: k.ask, in: " IN  ", redo: "?REDO FROM START", emptyEnds: true, listIsLast: true,
		listLine: func(l *basic.Line) { k.say(" " + m.Dialect().List(l)) },
	}
	k.own = map[compile.Service]service{
		compile.PrintNumber: k.printNumber,
		compile.PrintComma:  k.printComma,
		"TAB(":              k.with(vm.Byte, func(n int) error { return k.spaces(n - k.column) }),
		"SPC(":              k.with(vm.Byte, k.spaces),
		"POS":               k.function(func() int { return k.column }),
		"NULL":              k.with(vm.Byte, func(int) error { return nil }), // nulls leave no mark on paper
		"USR":               k.usrService(),
		"LOAD":              noTape,
		"SAVE":              noTape,
	}
	return k
}

func (k *kimBasic) prompt(after arrival) {
	if after == afterCommand || after == afterError {
		k.say("\rOK\r")
	}
}

func (k *kimBasic) ask(again, _ bool) {
	if again {
		k.put('?')
	}
	k.say("? ")
}

func (k *kimBasic) put(c byte) {
	switch {
	case c == console.Return:
		k.column = 0
	case c >= ' ':
		if k.column == kimWidth {
			k.put(console.Return)
		}
		k.column++
	}
	if c != console.Bell || k.running {
		k.printByte(c)
	}
}

func (k *kimBasic) putRun(text []byte) int {
	n := k.printRun(text[:min(len(text), kimWidth-k.column)])
	k.column += n
	return n
}

// printNumber keeps a number's digits on one line.
func (k *kimBasic) printNumber(in *vm.Instr) error {
	k.vm.Charge(figuresPrice)
	text, fault := vm.AppendReal(k.figures[:0], k.vm.Reals[in.A], true)
	if fault != vm.NoFault {
		return fault
	}
	if k.column+len(text) >= kimWidth {
		k.put(console.Return)
	}
	k.write(append(text, ' '))
	return nil
}

func (k *kimBasic) printComma(*vm.Instr) error {
	if k.column >= kimLastZone {
		k.put(console.Return)
		return nil
	}
	return k.spaces(kimZone - k.column%kimZone)
}

// Type takes a key of a line. An underscore rubs out a character, and @ the whole line.
func (k *kimBasic) Type(line *[]byte, key byte) bool {
	k.Print(key)
	switch n := len(*line); {
	case key == console.Return:
		k.column = 0
		return true
	case key == '_' && n > 0:
		*line = (*line)[:n-1]
	case key == '_' || key == '@':
		k.Print(console.Return)
		*line, k.column = (*line)[:0], 0
	case key < ' ' && key != console.Bell || key > '|':
	case n < kimWidth-1:
		*line = append(*line, key)
	default:
		k.Print(console.Bell)
	}
	return false
}

func (k *kimBasic) echoedKey() (byte, bool) {
	key, ok := k.keyboard.Next()
	if ok && key != console.Return {
		k.Print(key)
	}
	return key, ok
}
