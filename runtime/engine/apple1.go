package engine

import (
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func apple1() profile {
	return profile{
		rules:     compile.Woz{FirstElement: 1, For: vm.For, Prices: apple1Prices()}.Rules(),
		stack:     vm.Stack{Returns: 8, Room: 8, LoopSize: 1},
		messages:  wozMessages(">8 GOSUBS", ">8 FORS", "END"),
		character: 84,
		start:     startApple1,
	}
}

func startApple1(m *Machine) family {
	one := apple.NewOne(m.ram, &m.paper, &m.keyboard)
	m.computer = one
	m.setWord(wozLomem, basic.WozLomem)
	m.setWord(wozHimem, basic.Apple1Himem)
	w := &woz{Machine: m, wozMemory: wozMemory{firstElement: 1, himem: basic.Apple1Himem, header: func(basic.Name) int { return 4 }}}
	w.ask = func(bool) (string, error) { return w.reply("?") }
	spaceTo := func(column byte) {
		for m.ram[apple.OneColumn] != column {
			m.printByte(' ')
		}
	}
	w.own = map[compile.Service]service{
		compile.PrintComma: always(func() { spaceTo((m.ram[apple.OneColumn] + 1) | 7 + 1) }),
		"TAB": func(in *vm.Instr) error {
			if n := m.integer(in.A); n > int(m.ram[apple.OneColumn]) && n <= 255 {
				spaceTo(byte(n - 1))
			}
			return nil
		},
		"SCR": w.scratch,
		"OFF": w.manual,
		"LOMEM=": func(in *vm.Instr) error {
			if w.address(in.A) >= m.word(wozProgram) {
				return vm.BadQuantity
			}
			return w.setLomem(in)
		},
		"HIMEM=": nothing, // this ROM ignores it
		// Graphics were never finished: their words check some of their arguments, and draw nothing.
		"COLOR=": w.checkByte, "HLIN": w.checkByte, compile.CheckEnds: w.checkByte,
		"PLOT": func(in *vm.Instr) error {
			_, y, err := w.bytePair(in.A, in.B)
			if err == nil && y >= blocksDown {
				return vm.BadQuantity
			}
			return err
		},
		"CALL": w.callWith(oneFirmware(m, one), end),
		"USR":  func(*vm.Instr) error { return vm.NotCarriedOut },
	}
	return wozOne{w}
}

// oneFirmware has no prompt for the monitor, so the ways to that end the run.
func oneFirmware(m *Machine, one *apple.One) *firmware {
	rom := one.Monitor()
	for address, name := range map[uint16]string{0xFF00: "RESET", 0xFF1A: "ESCAPE", 0xFF1F: "GETLINE"} {
		rom[address] = mos6502.Entry{Name: name, Do: mos6502.Fail(halt(Ended))}
	}
	// Programs sound a note with the cassette card's leader tone, which lasts for about A times 256 half waves.
	const halfWave = 590
	rom[0xC1CC] = mos6502.Entry{Name: "WHEADER", Do: func(c *cpu) error {
		m.vm.Charge(int(c.A) * 256 * halfWave)
		return nil
	}}
	return &firmware{rom: rom, top: 0xD000, isROM: aboveRAM}
}

// wozOne is what Apple-1 BASIC has and Integer BASIC dropped.
type wozOne struct{ *woz }

const controlD = "\x04"

// enter ends AUTO at a Ctrl-D.
func (w wozOne) enter(l *basic.Line) error {
	w.auto.on = w.auto.on && !strings.Contains(l.Text, controlD)
	return w.woz.enter(l)
}
