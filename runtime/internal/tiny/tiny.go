package tiny

import (
	"fmt"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// tinyBASIC is Tom Pittman's Tiny BASIC.
type tinyBASIC struct {
	interpreter
	kim kimComputer
}

// NewTiny returns Tiny BASIC, and makes a KIM-1 with that teletype the host's computer.
func NewTiny(h *interp.Host, teletype *console.Teletype, s *State) interp.Family {
	t := &tinyBASIC{interpreter{host: h, State: s}, kimComputer{teletype, s}}
	teletype.Top = tinyTop
	h.Connect(t.kim)
	return t
}

func (t *tinyBASIC) Profile() interp.Profile {
	return interp.Profile{
		Prices: compile.Prices{
			// A statement's price is that of trying every keyword, so a keyword is worth the tries that it saves.
			Statement: 3750, Name: 2200, Number: 2500, Character: 34, SearchLine: 33, SearchByte: 34,
			Words: map[string]int{
				"LET": -2790, "GOTO": -180, "GOSUB": 300, "PRINT": -1100, "IF": 2700, "INPUT": -3500, "RETURN": -600,
				"+": 660, "-": 850, "*": 400, "/": 1190, "(": 4250, ",": 1100, ";": 500, "RND": 6270, "USR": 2170,
				"<": 820, ">": 1300, "<=": 800, ">=": 1100, "<>": 1000, "><": 1300,
			},
		},
		CharacterCycles: 23,
		FixedVariables:  true,
	}
}

func (t *tinyBASIC) Start() {
	t.spare = 5
	t.host.Firmware = interp.Firmware{ROM: mos6502.ROM{Entries: t.routines()}, Top: tinyTop, Owner: interp.ROMWhere(isTinyROM)}
}

func (t *tinyBASIC) Seed(seed uint32) { t.host.SetWord(tinySeed, int(seed)) }

func (t *tinyBASIC) Services() interp.Services {
	return interp.Services{
		compile.EndDirect:   interp.End,
		compile.EndProgram:  interp.End,
		compile.PrintNumber: t.printNumber,
		compile.PrintText:   t.printText,
		compile.NewLine:     interp.Always(t.newLine),

		printComma:   t.tab,
		askReply:     t.ask,
		takeReply:    t.takeReply,
		nextVariable: t.nextVariable,
		pointAt:      t.pointAt,
		endLine:      t.endLine,
		resume:       t.resume,
		randomWord:   t.randomWord,

		"CLEAR": func(*vm.Instr) error { return t.clear(4) },
		"END":   func(*vm.Instr) error { return t.warmStart() },
		"LIST":  t.list,
		"PEEK":  t.host.PeekInt, // USR of the routine that reads a byte
		"RND":   t.rnd,
		"RUN":   t.run,
		"USR":   t.usr,
	}
}

const (
	tinyWidth        = 127  // the most characters that are printed on a line
	tinyNumberCycles = 2300 // to work out a number's digits
)

func (t *tinyBASIC) write(text []byte) {
	text = text[:min(len(text), max(0, tinyWidth-int(t.host.RAM[tinyColumn])))]
	t.host.RAM[tinyColumn] += byte(len(text))
	interp.Write(t.host, text)
}

func (t *tinyBASIC) printNumber(in *vm.Instr) error {
	t.host.VM.Charge(tinyNumberCycles)
	t.write(strconv.AppendInt(t.digits[:0], int64(t.host.Int(in.A)), 10))
	return nil
}

func (t *tinyBASIC) printText(in *vm.Instr) error {
	t.write(t.host.VM.Bytes(t.host.VM.Texts[in.A]))
	return nil
}

func (t *tinyBASIC) newLine() {
	t.host.PrintByte(console.Return)
	t.host.RAM[tinyColumn] = 0
}

func (t *tinyBASIC) tab(*vm.Instr) error {
	column := int(t.host.RAM[tinyColumn])
	t.write(append(t.digits[:0], "        "[column%8:]...))
	if column|7 >= tinyWidth {
		return vm.WouldCrash // the original waits for a column that never comes
	}
	return nil
}

func (t *tinyBASIC) Prompt(interp.Arrival) {
	t.host.RAM[tinyColumn] = 0
	t.host.Print(":")
	t.kim.begin(t.leftover, 0)
}

func (t *tinyBASIC) Enter(l *basic.Line) error {
	t.host.SetWord(tinyPointer, tinyBuffer)
	switch {
	case l.Number != basic.Direct:
		return t.store(l)
	case l.Blank():
		t.leftover = tinyAddress(0)
	case t.host.Dialect().Refuses(l):
		return interp.Refusal(l.Fault)
	default:
		if jump, ok := l.Statements[0].Innermost().(*basic.Goto); ok && jump.Word == "GOTO" {
			t.host.SetWord(tinyPointer, tinyBuffer+len(l.Text)) // GOSUB forgets this, and INPUT then reads the word itself
		}
		t.host.RunDirect(l)
	}
	return nil
}

// run is RUN, which clears nothing. Typed at the prompt, it leaves the rest of its line for INPUT.
func (t *tinyBASIC) run(in *vm.Instr) error {
	if l := t.host.Here().Line; l.Number == basic.Direct {
		t.kim.keep(l.Text)
		t.host.SetWord(tinyPointer, tinyBuffer+t.host.Int(in.A))
	}
	if len(t.host.Program.Lines) == 0 {
		t.lastLine = 0
		return vm.NoEnd
	}
	return t.host.GoToLine(compile.Unnumbered)
}

// endLine notes how a direct line ended, or complains of a program that has no END.
func (t *tinyBASIC) endLine(in *vm.Instr) error {
	step := ilStep(t.host.Int(in.A))
	if t.host.Here().Line.Number != basic.Direct {
		t.printError(step, 0)
	} else if address, ok := lastBranch(step); ok {
		t.leftover = address
	}
	return nil
}

// resume is the return from a direct GOSUB, which saved the last line number read instead of its own.
func (t *tinyBASIC) resume(*vm.Instr) error {
	index, found := t.host.Program.Search(t.lastLine)
	switch {
	case t.host.HasAside(): // the debugger knows better where the program was
		return interp.Ended
	case !found:
		return vm.NoGosub
	case index+1 == len(t.host.Program.Lines):
		t.printError(stepAfterReturn, 0)
		return interp.Ended
	}
	t.host.VM.Goto(t.host.Code.Start(index + 1))
	return nil
}

// warmStart is END.
func (t *tinyBASIC) warmStart() error {
	if line := t.host.Here().Line.Number; line != basic.Direct {
		t.lastLine = line
	}
	t.leftover = tinyAddress(branchEnd)
	t.host.VM.Unwind()
	t.newLine()
	return interp.Ended
}

// clear is CLEAR, which keeps the variables.
func (t *tinyBASIC) clear(spare int) error {
	err := t.warmStart()
	t.host.Program.Lines = nil
	t.spare = spare
	t.leftover = tinyAddress(branchClear)
	t.host.ProgramChanged()
	return err
}

// list is LIST. Both bounds round up to a line that exists.
func (t *tinyBASIC) list(in *vm.Instr) error {
	t.write([]byte("\x00\x00\x00\x00\n\x00")) // a leader for the paper tape
	lines := t.host.Program.Lines
	first, last := 0, len(lines)
	t.leftover = tinyAddress(branchList)
	if bounds := t.host.Int(in.C); bounds > 0 {
		from, to := uint16(t.host.Int(in.A)), uint16(t.host.Int(in.B))
		if to == 0 {
			return vm.BadQuantity
		}
		first, _ = t.host.Program.Search(int(from))
		last, _ = t.host.Program.Search(int(to))
		if from == 0 {
			t.noteSearch(last)
			return vm.NoLine
		}
		t.leftover = byte(from)
	}
	for _, l := range lines[first:max(first, min(last+1, len(lines)))] {
		t.write([]byte(t.host.Dialect().List(l)))
		t.newLine()
		t.leftover = lastDigit(l.Number)
	}
	t.noteSearch(max(first, last))
	t.newLine()
	return nil
}

// noteSearch notes that a search has read the number of the line with that index, or the 0 after the last.
func (t *tinyBASIC) noteSearch(index int) {
	t.lastLine = 0
	if index < len(t.host.Program.Lines) {
		t.lastLine = t.host.Program.Lines[index].Number
	}
}

func (t *tinyBASIC) Report(fault vm.Fault, at compile.Site) string {
	step, line := ilStep(at.ErrorNumber), at.LineNumber()
	target := int(uint16(t.host.Int(t.host.VM.Code[t.host.VM.PC()].A)))
	switch {
	case at.Line == nil && fault == vm.Overflow:
		step = stepLineZero
	case at.Line == nil || fault == vm.NoMemory:
		step = stepStore
	case fault == vm.TooManyGosubs: // the stack is too full for the next expression
		step, line = stepOperand, target
	case fault == vm.NoLine && step == stepList:
		if line != basic.Direct { // the search for the last bound has lost the current line
			line = t.lastLine
		}
	case fault == vm.NoLine && target != 0:
		t.lastLine = target
		if line != basic.Direct {
			line = target
		}
	case fault == vm.NoGosub && t.host.VM.Code[t.host.VM.PC()].Op != vm.Pop && line == basic.Direct:
		line = t.lastLine
	}
	return t.printError(step, line)
}

func (t *tinyBASIC) printError(step ilStep, line int) string {
	message := fmt.Sprint("!", step)
	t.host.Print("\r" + message)
	t.leftover = lastDigit(int(step))
	if line != basic.Direct {
		t.host.Print(fmt.Sprint(" AT ", line))
		t.lastLine = line
		t.leftover = lastDigit(line)
	}
	t.host.Print("\a")
	t.newLine()
	return message
}

func (t *tinyBASIC) ReportBreak(line int) {
	if line == basic.Direct {
		t.newLine()
	} else {
		t.printError(stepBreak, line)
	}
}
