package tiny

import (
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// paloAlto is Li-Chen Wang's Palo Alto Tiny BASIC.
type paloAlto struct{ interpreter }

const (
	paloAltoMemory       = 5867 // the bytes that the program and the array share
	paloAltoNumberCycles = 2600 // to work out a number's digits
)

// NewPaloAlto returns Palo Alto Tiny BASIC, and makes an Altair with that teletype the host's computer.
func NewPaloAlto(h *interp.Host, teletype *console.Teletype, s *State) interp.Family {
	h.Connect(altair{teletype})
	return &paloAlto{interpreter{host: h, State: s}}
}

func (p *paloAlto) Profile() interp.Profile {
	return interp.Profile{
		Prices: compile.Prices{
			// The original ran on an 8080. These are its times, at four microseconds an instruction, in the machine's cycles.
			// A statement's price is that of trying every keyword, so a keyword is worth the tries that it saves.
			Line: 200, Statement: 2150, Name: 600, Number: 770, Character: 16, SearchLine: 53, SearchByte: 16,
			Words: map[string]int{
				"NEXT": -2100, "LET": -1300, "IF": -550, "GOTO": -400, "GOSUB": -150, "RETURN": -940, "REM": -1160,
				"FOR": 1270, "STEP": 1190, "INPUT": -1400, "PRINT": -600, "RND": 5000, "ABS": 160, "SIZE": 540,
				"+": 240, "-": 330, "*": 600, "/": 1100, "(": 1500, ",": 300,
				"=": 320, "#": 150, "<": 530, ">": 260, "<=": 400, ">=": 100,
			},
		},
		CharacterCycles: 62,
		Stack:           vm.Stack{Returns: 255, Room: 89, LoopSize: 10, CallSize: 8},
		FixedVariables:  true,
	}
}

func (p *paloAlto) Start() {}

func (p *paloAlto) Seed(seed uint32) { p.random.Seed(uint64(seed), 0) }

func (p *paloAlto) Services() interp.Services {
	return interp.Services{
		compile.EndDirect:   interp.End,
		compile.EndProgram:  interp.End,
		compile.PrintNumber: p.printNumber,
		compile.PrintText:   p.host.PrintText(p.host),
		compile.NewLine:     interp.Always(p.host.PrintReturn),

		askReply:  p.ask,
		takeReply: p.takeReply,

		"LIST": p.list,
		"NEW":  p.erase,
		"RND":  p.rnd,
		"RUN":  p.run,
		"SIZE": p.size,
		"STOP": interp.End,
	}
}

func (p *paloAlto) ask(in *vm.Instr) error {
	text, err := p.host.ReadLine(func() { p.host.Print(":") })
	if err != nil {
		return err
	}
	return p.runReply(in, p.host.Dialect().ParseReply(text))
}

func (p *paloAlto) size(in *vm.Instr) error {
	p.host.VM.Ints[in.A] = int32(p.free)
	return nil
}

func (p *paloAlto) run(*vm.Instr) error {
	p.reply.pending = false
	p.host.VM.Unwind()
	return p.host.GoToLine(compile.Unnumbered)
}

// erase is NEW, which keeps the variables.
func (p *paloAlto) erase(*vm.Instr) error {
	*p.host.Program = basic.Program{Dialect: p.host.Dialect()}
	p.host.ProgramChanged()
	return interp.Ended
}

func (p *paloAlto) list(in *vm.Instr) error {
	d := p.host.Dialect()
	for _, l := range p.host.Program.Range(p.host.Int(in.A), d.LastLine) {
		p.host.Print(d.List(l) + "\r")
	}
	return nil
}

func (p *paloAlto) Prompt(after interp.Arrival) {
	if after == interp.AfterCommand || after == interp.AfterError {
		p.host.Print("\rOK\r")
	}
	p.host.Print(">")
}

func (p *paloAlto) Enter(l *basic.Line) error {
	p.host.VM.Unwind()
	switch {
	case p.host.Dialect().Refuses(l):
		return interp.Refusal(l.Fault)
	case l.Number == basic.Direct:
		p.host.RunDirect(l)
		return nil
	}
	p.host.Program.Delete(l.Number, l.Number) // even if the new line then does not fit
	p.host.ProgramChanged()
	switch {
	case l.Blank():
		p.host.SetArrival(interp.AfterCommand)
	case p.host.Dialect().Size(l) >= p.free:
		return vm.NoMemory
	default:
		p.host.Program.Enter(l)
		p.host.ProgramChanged()
	}
	return nil
}

// LayOutProgram gives the array what the program leaves. One too large for the original is given no memory.
func (p *paloAlto) LayOutProgram() {
	p.free = paloAltoMemory - p.host.Program.Size()
	if p.free <= 0 {
		p.free = paloAltoMemory
	}
	p.host.VM.SetArray(p.host.Code.Variable(paloAltoArray).Reg, vm.Array{Count: uint16(p.free / 2), FirstInCell: true})
}

func (p *paloAlto) FreeVariables() {
	p.interpreter.FreeVariables()
	clear(p.host.VM.Ints[vm.Registers:][:paloAltoMemory/2+1])
}

// printError prints the one word that the original has for the fault of the current instruction.
func (p *paloAlto) printError(fault vm.Fault) string {
	word := "HOW?"
	switch in := &p.host.VM.Code[p.host.VM.PC()]; fault {
	case vm.Syntax, vm.NoFor, vm.NoGosub:
		word = "WHAT?"
	case vm.NoMemory, vm.TooManyGosubs, vm.TooLong:
		word = "SORRY"
	case vm.BadSubscript:
		if p.host.Int(in.C)+int(in.N) >= 0 {
			word = "SORRY"
		}
	}
	p.host.Print(word + "\r")
	return word
}

func (p *paloAlto) Report(fault vm.Fault, at compile.Site) string {
	word := p.printError(fault)
	if at.LineNumber() != basic.Direct {
		if at.EarlyOffset != 0 && (fault == vm.Overflow || fault == vm.TooManyGosubs) {
			at.Offset = int(at.EarlyOffset)
		}
		listed, unread := p.host.Dialect().List(at.Line), at.Line.Text[at.Offset:]
		p.host.Print(listed[:len(listed)-len(unread)] + "?" + unread + "\r")
	}
	return word
}

// Catch asks again after a bad reply to INPUT.
func (p *paloAlto) Catch(fault vm.Fault, _ int, _ compile.Site) bool {
	if !p.reply.pending {
		return false
	}
	p.reply.pending = false
	p.printError(fault)
	p.host.VM.Goto(p.reply.retry)
	return true
}

func (p *paloAlto) ReportBreak(int) {
	p.reply.pending = false
	p.host.SetArrival(interp.AfterError)
}

// printNumber prints A in B columns. The original counts the padding down in a signed byte.
func (p *paloAlto) printNumber(in *vm.Instr) error {
	p.host.VM.Charge(paloAltoNumberCycles)
	digits := strconv.AppendInt(p.digits[:0], int64(p.host.Int(in.A)), 10)
	for spaces := int8(p.host.Int(in.B) - len(digits) - 1); spaces >= 0; spaces-- {
		p.host.PrintByte(' ')
	}
	interp.Write(p.host, digits)
	return nil
}

func (p *paloAlto) rnd(in *vm.Instr) error {
	limit := p.host.Int(in.B)
	if limit < 1 {
		return vm.BadQuantity
	}
	p.host.VM.Ints[in.A] = 1 + int32(p.random.Uint64()%uint64(limit))
	return nil
}

// An altair is an Altair 8800 with a teletype, taking lines as Palo Alto Tiny BASIC does.
type altair struct{ *console.Teletype }

// Type takes a key. One too many for the line is rubbed out at once.
func (a altair) Type(line *[]byte, key byte) (done bool) {
	const rubOut, cancel, longest = 0x7F, 0x15, 71
	a.Print(key)
	switch {
	case key == console.Return:
		return true
	case key == 0:
	case key == cancel, key == rubOut && len(*line) == 0:
		*line = (*line)[:0]
		a.Print(console.Return)
		a.Print('^')
	case key == rubOut:
		*line = (*line)[:len(*line)-1]
		fallthrough
	case len(*line) >= longest:
		a.Print('\\')
	default:
		*line = append(*line, key)
	}
	return false
}
