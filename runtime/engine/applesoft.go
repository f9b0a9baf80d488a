package engine

import (
	"maps"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func applesoft() profile {
	return profile{
		rules:     compile.Microsoft{Addresses: vm.Address, Seed: applesoftSeed, Prices: applesoftPrices()}.Rules(),
		stack:     vm.Stack{Room: 192},
		messages:  mbasicMessages(),
		character: 166,
		start:     startApplesoft,
	}
}

// appleBasic is what Applesoft adds to Microsoft's BASIC.
type appleBasic struct {
	*mbasic
	errorTrap
	two      *timedTwo
	attached []byte // machine code that is part of the program, after its lines
}

// Applesoft's own variables.
const (
	applesoftProgramEnd = 175
	applesoftSlowness   = 241 // 256 less the SPEED
	applesoftFlash      = 243
	applesoftLock       = 214 // while its top bit is set, any line that is typed means RUN
)

func startApplesoft(m *Machine) family {
	a := &appleBasic{mbasic: &mbasic{Machine: m, pointers: 103, seedAt: applesoftSeed, addresses: vm.Address}, two: m.plugInTwo()}
	m.vm.Real, m.ram[applesoftSlowness], m.ram[apple.Prompt] = true, 1, ']'|0x80
	a.setPointer(textStart, basic.ApplesoftStart)
	a.setPointer(memoryEnd, basic.AppleIIHimem)
	a.key = a.two.ReadKey
	a.mbasicStyle = mbasicStyle{printer: printer{a.put, a.putRun}, ask: a.ask, in: " IN ", redo: "?REENTER", listLine: a.listLine}
	a.own = map[compile.Service]service{
		compile.PrintNumber: a.printNumber,
		"DEL":               a.del,
		"HIMEM:":            a.with(vm.Address, a.setHimem),
		"LOMEM:":            a.with(vm.Address, a.setLomem),
		"ONERR":             always(a.onError),
		"RESUME":            a.resumeAfterError,
		"TRACE":             always(func() { m.trace(a.traceLine) }),
		"NOTRACE":           always(func() { m.trace(nil) }),
		"PR#":               a.with(vm.Byte, func(slot int) error { return a.two.useOutput(byte(slot)) }),
		"IN#":               a.with(vm.Byte, func(slot int) error { return a.two.useInput(byte(slot)) }),
	}
	for _, word := range []compile.Service{"LOAD", "SAVE", "STORE", "RECALL", "SHLOAD"} {
		a.own[word] = noTape
	}
	a.two.endAt(end)
	maps.Copy(a.own, a.codeServices())
	maps.Copy(a.own, a.textServices())
	maps.Copy(a.own, a.graphicsServices())
	return a
}

func (a *appleBasic) services() map[compile.Service]service {
	return a.two.watchPrinting(a.mbasic.services())
}

func (a *appleBasic) prompt(after arrival) {
	a.two.forgetPrinting()
	if after == atPowerOn {
		a.two.Down()
	} else {
		a.put(console.Return)
	}
	a.ram[apple.Prompt] = ']' | 0x80
	a.print("]")
}

func (a *appleBasic) enter(l *basic.Line) error {
	if a.ram[trapFlag] >>= 1; len(l.Text) > longestTyped {
		l = a.Dialect().Parse(l.Text[:longestTyped])
	}
	if a.ram[applesoftLock] >= 0x80 && (l.Number != basic.Direct || !l.Blank()) {
		l = a.Dialect().Parse("RUN")
	}
	return a.mbasic.enter(l)
}

func (a *appleBasic) ask(again, prompted bool) {
	if a.ram[apple.Prompt] = 0x80; again {
		a.put('?')
	}
	if !prompted {
		a.put('?')
	}
}

func (a *appleBasic) put(c byte) {
	a.two.printMasked(c, a.ram[applesoftFlash])
	n := int(a.ram[applesoftSlowness]-1) + 1
	a.vm.Charge(a.profile.character + a.two.Spent() + (5*n*n+27*n-32)/2) // the monitor's WAIT
}

func (a *appleBasic) putRun(text []byte) int {
	if a.ram[applesoftFlash] != 0 || a.ram[applesoftSlowness] != 1 {
		return 0
	}
	return a.printRun(text)
}

func (a *appleBasic) printNumber(in *vm.Instr) error {
	a.vm.Charge(figuresPrice)
	text, fault := vm.AppendReal(a.figures[:0], a.vm.Reals[in.A], false)
	if fault != vm.NoFault {
		return fault
	}
	a.write(text)
	return nil
}

// listLine breaks the line wherever the cursor has passed column 33.
func (a *appleBasic) listLine(l *basic.Line) {
	keywords := a.Dialect().Keywords
	a.say(strconv.Itoa(l.Number))
	for _, code := range append([]byte{' '}, keywords.Crunch(l)...) {
		if a.say(keywords.Spell(code)); a.ram[apple.CursorX] >= 33 {
			a.put(console.Return)
			a.ram[apple.CursorX] = 5
		}
	}
}

func (a *appleBasic) traceLine(pc int) {
	if at := a.compiler.Sites[pc]; at.First && a.unfinished == nil && at.Line.Number != basic.Direct {
		a.say("#" + strconv.Itoa(at.Line.Number) + " ")
	}
}

func (a *appleBasic) programChanged() {
	a.layOut(a.attached)
	a.setWord(applesoftProgramEnd, a.pointer(variablesStart))
	a.errorTrap = errorTrap{}
}

func (a *appleBasic) vacate() {
	if a.attached = nil; a.program.Memory != nil { // those bytes may have moved the program
		a.setPointer(textStart, basic.ApplesoftStart)
	}
	a.mbasic.vacate()
}

func (a *appleBasic) house() {
	a.attached = a.program.After(a.pointer(textStart))
	a.mbasic.house()
}

func (a *appleBasic) del(in *vm.Instr) error {
	a.program.Delete(a.integer(in.A), a.integer(in.B))
	a.Machine.programChanged()
	return halt(Ended)
}

func (a *appleBasic) setHimem(address int) error {
	if address < a.pointer(arraysEnd) {
		return vm.NoMemory
	}
	a.vm.TextRoom += address - a.pointer(memoryEnd)
	a.setPointer(memoryEnd, address)
	return nil
}

func (a *appleBasic) setLomem(address int) error {
	if address >= a.pointer(memoryEnd) || address < a.pointer(variablesStart) {
		return vm.NoMemory
	}
	a.setPointer(variablesStart, address)
	a.Machine.clearVariables()
	return nil
}
