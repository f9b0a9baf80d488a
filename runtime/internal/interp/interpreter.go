package interp

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// An Interpreter is a machine as seen from outside.
type Interpreter struct {
	*Host
	// Intercept, if it is set, sees each line typed at the prompt before BASIC does,
	// both as it was typed and parsed. It reports whether it has dealt with the line.
	Intercept func(typed string, l *basic.Line) (handled bool, err error)
}

// A Debugger can hold a program back.
type Debugger interface {
	// Holds is called before an instruction that has a trap, and reports whether the program is to stop there.
	Holds(pc int) bool
	// Link is called when the program has been compiled, to set traps in the new code.
	Link()
}

// New returns a machine that is switched off.
func New(c Connections, debugger Debugger) *Interpreter {
	return &Interpreter{Host: &Host{Connections: c, debugger: debugger}}
}

// PowerOn starts the machine afresh, with zeroed memory. It then needs a computer, and [Interpreter.Boot].
func (it *Interpreter) PowerOn(d *basic.Dialect) {
	*it.Host = Host{Connections: it.Connections, debugger: it.debugger}
	it.RAM = new([65536]byte)
	it.VM = vm.New(it.RAM, vm.Stack{})
	it.VM.Bus = it.Host
	it.Program = &basic.Program{Dialect: d}
}

// Boot starts a BASIC.
func (it *Interpreter) Boot(f Family, seed uint32) {
	it.family = f
	it.profile = f.Profile()
	it.services = f.Services().With(Services{compile.NextLine: it.nextLine, compile.BackToCode: it.backToCode})
	it.VM.Stack = it.profile.Stack
	it.VM.Real = it.profile.Real
	it.Code = compile.NewEmitter(it.VM, it.Program, it.profile.Prices, f.Compiler)
	it.areas.spans = map[Area][]Span{}
	f.Start()
	f.Seed(seed)
	it.Watch(devices, Span{int(it.Firmware.Top), len(it.RAM)})
	it.ProgramChanged()
	it.ClearVariables()
}

// Profile is the BASIC's.
func (it *Interpreter) Profile() *Profile { return &it.profile }

// A Stop is why Run returned. A service, a routine or a device returns one as its error, to make Run return.
type Stop int

// The reasons for stopping. After any of them, Run may be called again.
const (
	Paused    Stop = iota // the budget is spent
	WantsLine             // it waits for a line, and has none
	WantsKey              // it waits for a key, and has none
	Ended                 // the program or command is over, and the prompt is next
	Failed                // the same, because of the error that Err returns
	Held                  // the debugger has stopped the program
)

func (s Stop) Error() string {
	return [...]string{"paused", "waiting for a line", "waiting for a key", "ended", "failed", "held"}[s]
}

// Waits reports whether an error means only that what returned it is to be called again.
func Waits(err error) bool { return err == Paused || err == WantsLine || err == WantsKey }

// Run runs until the VM's deadline, or until something else stops it.
func (it *Interpreter) Run() Stop {
	for {
		if stop, stopped := it.catchUp(); stopped {
			return stop
		}
		stop := it.outcome
		it.outcome = Paused
		if stop == Paused {
			stop = it.advance()
		}
		if !it.behind() {
			return stop
		}
		if stop == Ended || stop == Failed { // a run is not over until its output is
			it.outcome = stop
		}
	}
}

// behind reports whether characters, an interruption or a device's failure have to be dealt with before the run goes on.
func (h *Host) behind() bool {
	return len(h.unsent) > 0 || h.interruption.Active || h.deviceFailure != nil
}

// catchUp deals with them, and reports whether it has to wait.
func (h *Host) catchUp() (stop Stop, waits bool) {
	for h.behind() {
		err := h.drain()
		if err == nil {
			err = h.continueInterruption()
		}
		if Waits(err) {
			return err.(Stop), true
		}
		if err != nil {
			h.outcome, _ = h.raise(err, h.lastInstruction())
		}
	}
	return Paused, false
}

// lastInstruction is the one to blame for what happens between two.
func (h *Host) lastInstruction() int {
	if h.InProgram() {
		return h.VM.PC() - 1
	}
	return 0
}

// advance takes lines at the prompt until one starts a run, and then runs.
func (it *Interpreter) advance() Stop {
	for !it.running {
		if it.VM.Overdue() {
			return Paused
		}
		text, err := it.ReadLine(func() { it.family.Prompt(it.arrival) })
		if Waits(err) {
			return err.(Stop)
		}
		if err != nil {
			if stop, stopped := it.raise(err, 0); stopped {
				return stop
			}
			continue
		}
		it.followMemory() // the hooks may have run machine code
		intercepted := it.enter(text)
		if it.arrival == AfterError && !it.running {
			return Failed
		}
		if intercepted {
			return Ended
		}
	}
	return it.execute()
}

// Start does what RUN does, without showing the command.
func (it *Interpreter) Start() {
	it.Prepare()
	it.StartDirect(it.Dialect().Parse("RUN"))
}

// Break stops what is running, as the original's break key did.
func (it *Interpreter) Break() {
	line := basic.Direct
	if it.running {
		pc := it.leaveStatement(it.VM.PC())
		if it.typing.asking {
			pc = it.Code.StatementStart(pc)
		}
		line = it.suspend(pc, pc)
	}
	it.cancelWaits()
	it.family.ReportBreak(line)
	it.deviceFailure = nil
}

// cancelWaits gives up any typing and printing that is half done.
func (h *Host) cancelWaits() {
	h.typing = typing{}
	h.forgetProgress()
	h.unsent = nil
	h.interruption = Call{}
	h.devices.Cancel()
}

// forgetProgress gives up a service that has printed part of its text.
func (h *Host) forgetProgress() {
	h.progress = 0
	h.seen = nil
}

// Show prints text that is not the program's. It goes straight to the display, whatever devices are connected.
func (it *Interpreter) Show(text string) {
	for _, c := range []byte(text) {
		it.Computer.Print(c)
	}
	it.VM.Charge(len(text) * it.profile.CharacterCycles)
}

// SetSingleStep has the debugger asked before every instruction, or only at traps.
func (it *Interpreter) SetSingleStep(on bool) {
	it.singleStep = on
	it.updateTrapAll()
}

// Retrying is the instruction that the debugger and TRACE have seen already, or 0.
func (it *Interpreter) Retrying() int { return it.retrying }

// SetRetrying sets that instruction.
func (it *Interpreter) SetRetrying(pc int) { it.retrying = pc }
