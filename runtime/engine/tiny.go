package engine

import (
	"fmt"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

func tiny() profile {
	return profile{
		rules: compile.Tiny(compile.Prices{
			// A statement's price is that of trying every keyword, so a keyword is worth the tries that it saves.
			Statement: 3750, Name: 2200, Number: 2500, Character: 34, SearchLine: 33, SearchByte: 34,
			Words: map[string]int{
				"LET": -2790, "GOTO": -180, "GOSUB": 300, "PRINT": -1100, "IF": 2700, "INPUT": -3500, "RETURN": -600,
				"+": 660, "-": 850, "*": 400, "/": 1190, "(": 4250, ",": 1100, ";": 500, "RND": 6270, "USR": 2170,
				"<": 820, ">": 1300, "<=": 800, ">=": 1100, "<>": 1000, "><": 1300,
			},
		}),
		fixedVariables: true,
		character:      23,
		start: func(m *Machine) family {
			t := &pittman{Machine: m, kim: &kim{Teletype: console.Teletype{RAM: m.ram, Top: tinyTop, Paper: &m.paper}}, spare: 5}
			m.computer = t.kim
			return t
		},
	}
}

// pittman is Tom Pittman's Tiny BASIC.
type pittman struct {
	*Machine
	kim   *kim
	reply reply
	spare int // the bytes kept after the program

	// What the original had left in its own variables, where a later line can tell.
	lastLine int  // the line number that it read last
	leftover byte // the low byte of its scratch word, which is stirred into the seed at each prompt
}

func (t *pittman) services() map[compile.Service]service {
	return map[compile.Service]service{
		compile.PrintNumber: func(in *vm.Instr) error {
			t.vm.Charge(tinyNumberCycles)
			t.write(strconv.AppendInt(t.figures[:0], int64(t.integer(in.A)), 10))
			return nil
		},
		compile.PrintText: func(in *vm.Instr) error {
			t.write(t.vm.Bytes(t.vm.Texts[in.A]))
			return nil
		},
		compile.PrintComma:   t.tab,
		compile.NewLine:      always(t.newLine),
		compile.AskReply:     t.ask,
		compile.TakeReply:    t.reply.take(t.Machine),
		compile.TinyVariable: t.nextVariable,
		compile.TinyPointAt: func(in *vm.Instr) error {
			t.setWord(tinyPointer, tinyBuffer+t.integer(in.A))
			return nil
		},
		compile.TinyDone:   t.done,
		compile.TinyResume: t.resume,
		compile.TinyStir:   t.stir,
		"RND":              t.rnd,
		"USR":              t.usr,
		"LIST":             t.list,
		"RUN":              t.start,
		"END":              func(*vm.Instr) error { return t.warmStart() },
		"CLEAR":            func(*vm.Instr) error { return t.clear(4) },
	}
}

const (
	tinyWidth        = 127  // the most characters that are printed on a line
	tinyNumberCycles = 2300 // to work out a number's digits
)

func (t *pittman) write(text []byte) {
	text = text[:min(len(text), max(0, tinyWidth-int(t.ram[tinyColumn])))]
	t.ram[tinyColumn] += byte(len(text))
	t.printBytes(text)
}

func (t *pittman) newLine() {
	t.printByte(console.Return)
	t.ram[tinyColumn] = 0
}

func (t *pittman) tab(*vm.Instr) error {
	column := int(t.ram[tinyColumn])
	if t.write(append(t.figures[:0], "        "[column%8:]...)); column|7 >= tinyWidth {
		return vm.NotCarriedOut // the original waits for a column that never comes
	}
	return nil
}

func (t *pittman) prompt(arrival) {
	t.ram[tinyColumn] = 0
	t.print(":")
	t.kim.begin(t.leftover, 0)
}

func (t *pittman) enter(l *basic.Line) error {
	t.setWord(tinyPointer, tinyBuffer)
	switch {
	case l.Number != basic.Direct:
		return t.store(l)
	case l.Blank():
		t.leftover = tinyAddress(0)
	case t.Dialect().Refuses(l):
		return refusal(l.Fault)
	default:
		if jump, ok := l.Statements[0].Innermost().(*basic.Goto); ok && jump.Word == "GOTO" {
			t.setWord(tinyPointer, tinyBuffer+len(l.Text)) // GOSUB forgets this, and INPUT then reads the word itself
		}
		t.direct(l)
	}
	return nil
}

// start is RUN, which clears nothing. Typed at the prompt, it leaves the rest of its line for INPUT.
func (t *pittman) start(in *vm.Instr) error {
	if l := t.here().Line; l.Number == basic.Direct {
		t.kim.keep(l.Text)
		t.setWord(tinyPointer, tinyBuffer+t.integer(in.A))
	}
	if len(t.program.Lines) == 0 {
		t.lastLine = 0
		return vm.NoEnd
	}
	return t.goTo(compile.Unnumbered)
}

// done notes how a direct line ended, or complains of a program that has no END.
func (t *pittman) done(in *vm.Instr) error {
	step := compile.TinyStep(t.integer(in.A))
	if t.here().Line.Number != basic.Direct {
		t.complain(step, 0)
	} else if address, ok := lastBranch(step); ok {
		t.leftover = address
	}
	return nil
}

// resume is the return from a direct GOSUB, which saved the last line number read instead of its own.
func (t *pittman) resume(*vm.Instr) error {
	index, found := t.program.Search(t.lastLine)
	switch {
	case !found:
		return vm.NoGosub
	case index+1 == len(t.program.Lines):
		t.complain(compile.StepAfterReturn, 0)
		return halt(Ended)
	}
	t.vm.Goto(t.compiler.Start(index + 1))
	return nil
}

// warmStart is END.
func (t *pittman) warmStart() error {
	if line := t.here().Line.Number; line != basic.Direct {
		t.lastLine = line
	}
	t.leftover = tinyAddress(branchEnd)
	t.vm.Unwind()
	t.newLine()
	return halt(Ended)
}

// clear is CLEAR, which keeps the variables.
func (t *pittman) clear(spare int) error {
	err := t.warmStart()
	t.program.Lines, t.spare, t.leftover = nil, spare, tinyAddress(branchClear)
	t.Machine.programChanged()
	return err
}

// list is LIST. Both bounds round up to a line that exists.
func (t *pittman) list(in *vm.Instr) error {
	t.write([]byte("\x00\x00\x00\x00\n\x00")) // a leader for the paper tape
	lines := t.program.Lines
	first, last := 0, len(lines)
	t.leftover = tinyAddress(branchList)
	if bounds := t.integer(in.C); bounds > 0 {
		from, to := uint16(t.integer(in.A)), uint16(t.integer(in.B))
		if to == 0 {
			return vm.BadQuantity
		}
		first, _ = t.program.Search(int(from))
		if last, _ = t.program.Search(int(to)); from == 0 {
			t.reach(last)
			return vm.NoLine
		}
		t.leftover = byte(from)
	}
	for _, l := range lines[first:max(first, min(last+1, len(lines)))] {
		t.write([]byte(t.Dialect().List(l)))
		t.newLine()
		t.leftover = lastDigit(l.Number)
	}
	t.reach(max(first, last))
	t.newLine()
	return nil
}

// reach notes that a search has read the number of the line with that index, or the 0 after the last.
func (t *pittman) reach(index int) {
	if t.lastLine = 0; index < len(t.program.Lines) {
		t.lastLine = t.program.Lines[index].Number
	}
}

func (t *pittman) report(fault vm.Fault, at compile.Site) string {
	step, line := compile.TinyStep(at.Detail), lineNumber(at)
	target := int(uint16(t.integer(t.vm.Code[t.vm.PC()].A)))
	switch {
	case at.Line == nil && fault == vm.Overflow:
		step = compile.StepLineZero
	case at.Line == nil || fault == vm.NoMemory:
		step = compile.StepStore
	case fault == vm.TooManyGosubs: // the stack is too full for the next expression
		step, line = compile.StepOperand, target
	case fault == vm.NoLine && step == compile.StepList:
		if line != basic.Direct { // the search for the last bound has lost the current line
			line = t.lastLine
		}
	case fault == vm.NoLine && target != 0:
		if t.lastLine = target; line != basic.Direct {
			line = target
		}
	case fault == vm.NoGosub && t.vm.Code[t.vm.PC()].Op != vm.Pop && line == basic.Direct:
		line = t.lastLine
	}
	return t.complain(step, line)
}

func (t *pittman) complain(step compile.TinyStep, line int) string {
	message := fmt.Sprint("!", step)
	t.print("\r" + message)
	if t.leftover = lastDigit(int(step)); line != basic.Direct {
		t.print(fmt.Sprint(" AT ", line))
		t.lastLine, t.leftover = line, lastDigit(line)
	}
	t.print("\a")
	t.newLine()
	return message
}

func (t *pittman) interrupted(line int) {
	if line == basic.Direct {
		t.newLine()
	} else {
		t.complain(compile.StepBreak, line)
	}
}

func (t *pittman) clearVariables()                { t.zeroVariables() }
func (t *pittman) create(*compile.Variable) error { return nil }
