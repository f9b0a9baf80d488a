// Package engine is a computer with a BASIC in it: a [Machine] that loads,
// runs, stops and continues, with the original's prompt. It serves Russet's own
// front ends and may change; package runtime is the stable API over it.
//
// A machine has no goroutine and no lock. [Machine.Run] runs for a budget and
// returns why it stopped; a screen, a pipe or a test is a small loop around
// that. Time is the machine's own, a count of the cycles that the original
// would have spent, so a run is a function of the program, the seed and the keys.
//
// The work is done below: package interp runs whichever family of BASICs
// families.go gives it. This package adds what front ends need besides: the
// [Debugger], the [Pacer], a [Recording] and a [Snapshot].
package engine

import (
	"cmp"
	"context"
	"io"
	"math"
	"strings"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/dos"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// CyclesPerSecond is the speed of the original machines' clock.
const CyclesPerSecond = interp.CyclesPerSecond

// Options say how a machine is connected. The zero value is a machine that
// takes its keys from Press and shows its output only on its display.
type Options struct {
	Seed    uint32    // goes into the generator's low bytes; 0 is the original with zeroed memory
	Input   io.Reader // keys, read as they are needed
	Output  io.Writer // what the original printed
	NoEcho  bool      // leave typed lines out of Output, because a terminal has shown them
	Bell    bool      // let the bell through to Output
	Stir    bool      // let the time spent waiting for keys stir the Apple II's seed
	History bool      // keep what has been printed, for History
	Limit   int64     // stop for good after this many cycles; 0 for never
}

// A Machine is one computer, with its BASIC started. Many can run side by side.
type Machine struct {
	// Intercept, if it is set, sees each line typed at the prompt before BASIC does,
	// both as it was typed and parsed. It reports whether it has dealt with the line.
	Intercept func(typed string, l *basic.Line) (handled bool, err error)
	// NeedDisk, if it is set, gives the disk for a program that prints a DOS command on a machine with no DOS. Otherwise that gets a blank one.
	NeedDisk func() *disk.Image
	// FixedSeed, if it is set, can give a seed that Start and a typed RUN are to begin with, and that waiting is not to stir.
	FixedSeed func() (seed uint32, fixed bool)

	options  Options
	keyboard console.Keyboard
	paper    console.Paper

	interpreter *interp.Interpreter
	family      interp.Family
	two         *apple.Two       // nil unless the computer is an Apple II
	dos         *dos.DOS         // likewise
	teletype    console.Teletype // for the other computers but the Apple-1
	parts       parts
	debugger    Debugger
	recording   *Recording // nil unless one is under way
	sound       soundOutput
}

// New returns a machine at its prompt.
func New(dialect *basic.Dialect, o Options) *Machine {
	m := &Machine{options: o, paper: console.Paper{Out: o.Output, Bells: o.Bell}}
	if o.History {
		m.paper.History = new(console.Roll)
	}
	connections := interp.Connections{Keyboard: &m.keyboard, Paper: &m.paper, NoEcho: o.NoEcho}
	m.interpreter = interp.New(connections, debuggerHooks{&m.debugger})
	m.interpreter.Intercept = m.intercept
	m.keyboard = console.Keyboard{Script: o.Input, Wait: m.paper.Flush, Live: m.interpreter.NotePoll, Clock: m.Cycles}
	m.Switch(dialect)
	return m
}

// Switch makes the machine another computer, just turned on, with the same connections.
func (m *Machine) Switch(dialect *basic.Dialect) {
	was := m.setAudible(false)
	defer m.setAudible(was)
	m.debugger = Debugger{it: m.interpreter}
	m.parts = parts{}
	m.interpreter.PowerOn(dialect)
	m.boot(m.assemble(dialect))
	m.debugger.dos = m.dos
}

// SetSeed changes Options.Seed, for the next BASIC that is started.
func (m *Machine) SetSeed(seed uint32) { m.options.Seed = seed }

func (m *Machine) fixedSeed() (seed uint32, fixed bool) {
	if m.FixedSeed == nil {
		return 0, false
	}
	return m.FixedSeed()
}

func (m *Machine) applyFixedSeed() {
	if seed, fixed := m.fixedSeed(); fixed {
		m.family.Seed(seed)
	}
}

func (m *Machine) boot(f interp.Family) {
	m.family = f
	m.interpreter.Boot(f, m.options.Seed)
	m.connectSound()
}

func (m *Machine) intercept(typed string, l *basic.Line) (handled bool, err error) {
	if l.Number == basic.Direct && len(l.Tokens) > 0 && l.Tokens[0].Text == "RUN" {
		m.applyFixedSeed()
	}
	if m.Intercept == nil {
		return false, nil
	}
	was := m.setAudible(false) // the owner may move the clock
	defer m.setAudible(was)
	return m.Intercept(typed, l)
}

// Dialect is the machine's BASIC.
func (m *Machine) Dialect() *basic.Dialect { return m.interpreter.Dialect() }

// Program is the machine's program. Change it only through Load.
func (m *Machine) Program() *basic.Program { return m.interpreter.Program }

// Load replaces the program with one in the machine's dialect, and clears the variables.
// The bounds of memory and the bytes that go with the program are put in place too.
func (m *Machine) Load(p *basic.Program) {
	if m.dos != nil {
		p = m.dos.MakeRoom(p)
	}
	m.interpreter.Load(p)
}

// Bytecode is what the compiler makes of the program, as text.
func (m *Machine) Bytecode() (string, error) {
	if err := m.interpreter.Compile(); err != nil {
		return "", err
	}
	return m.interpreter.Code.Bytecode(), nil
}

// Start does what RUN does, without showing the command. Run then runs the program.
func (m *Machine) Start() {
	m.debugger.reset()
	m.applyFixedSeed()
	m.interpreter.Start()
	if m.dos != nil {
		m.dos.NoteRun()
	}
}

// A Stop is why Run returned.
type Stop int

// The reasons for stopping. After any of them, Run may be called again.
const (
	Paused    Stop = iota // the budget is spent
	WantsLine             // it waits for a line, and has none
	WantsKey              // it waits for a key, and has none
	Ended                 // the program or command is over, and the prompt is next
	Failed                // the same, because of the error that Err returns
	OutOfTime             // Options.Limit has been reached
	Broke                 // the debugger has stopped the program
)

// stops are the interpreter's reasons for stopping, as the machine gives them.
var stops = [...]Stop{
	interp.Paused: Paused, interp.WantsLine: WantsLine, interp.WantsKey: WantsKey,
	interp.Ended: Ended, interp.Failed: Failed, interp.Held: Broke,
}

// Run runs for about that many cycles, or until something else stops it.
func (m *Machine) Run(budget int64) Stop {
	was := m.setAudible(true)
	defer m.setAudible(was)
	limit := cmp.Or(m.options.Limit, math.MaxInt64)
	m.interpreter.VM.SetDeadline(m.Cycles() + min(budget, limit-m.Cycles()))
	stop := Broke
	if !m.debugger.stopped {
		stop = stops[m.runThroughExec()]
	}
	if (stop == Ended || stop == Failed) && m.interpreter.HasAside() {
		stop = m.endDirect(stop)
	}
	if stop == Paused && m.Cycles() > limit {
		stop = OutOfTime
	}
	if stop != Paused {
		m.paper.Flush()
	}
	if stop == Ended || stop == Failed {
		m.debugger.reset()
		m.stopRecording()
	}
	return stop
}

// slice is a budget that takes a few milliseconds at most, whatever the program does.
const slice = 4 * CyclesPerSecond

// RunContext runs until something other than a budget stops it. It returns
// Paused if the context is done first.
func (m *Machine) RunContext(ctx context.Context) Stop {
	defer m.paper.Flush()
	for ctx.Err() == nil && m.paper.Err() == nil {
		if stop := m.Run(slice); stop != Paused {
			return stop
		}
	}
	return Paused
}

// Flush writes to Output what has been printed. Run does so itself, except when it pauses.
func (m *Machine) Flush() { m.paper.Flush() }

// Running reports whether a program or command is under way, rather than the prompt.
func (m *Machine) Running() bool { return m.interpreter.Running() }

// Cycles is the time that the original would have spent so far.
func (m *Machine) Cycles() int64 { return m.interpreter.VM.Clock() }

// Press types keys. Any line ending is Return, and letters arrive in upper case.
func (m *Machine) Press(keys string) { m.keyboard.Press([]byte(keys)) }

// Paste types a line that is taken as if from a file: at any length, with no editing keys, and even if it is wrong.
func (m *Machine) Paste(line string) {
	m.keyboard.Strike(console.Verbatim)
	m.Press(line + "\r")
}

// Print prints text of the host's on the machine's display.
func (m *Machine) Print(text string) {
	was := m.setAudible(true)
	defer m.setAudible(was)
	m.interpreter.Show(strings.ReplaceAll(text, "\n", "\r"))
}

// History is the last rows that have been printed, at most n, if Options.History is set.
func (m *Machine) History(n, columns int) [][]byte {
	if m.paper.History == nil {
		return nil
	}
	return m.paper.History.Rows(n, columns, console.WhenFull)
}

// Strike presses the key that has that code.
func (m *Machine) Strike(key byte) { m.keyboard.Strike(key) }

// Polling reports whether the program has looked for a key without waiting for it.
func (m *Machine) Polling() bool { return m.keyboard.Polled() }

// Bells is how often the bell has rung.
func (m *Machine) Bells() int { return m.paper.Rung }

// TakeKeys removes and returns the keys that have been pressed and not read.
func (m *Machine) TakeKeys() string { return string(m.keyboard.Take()) }

// Display is what is on the screen. A teletype is as wide as room allows.
func (m *Machine) Display(room int) console.Display { return m.interpreter.Computer.Display(room) }

// Break stops what is running, as the original's break key did, and drops any keys typed ahead.
func (m *Machine) Break() {
	was := m.setAudible(true)
	defer m.setAudible(was)
	m.stopRecording()
	m.keyboard.Take()
	m.debugger.reset()
	m.parts.execOutcome = interp.Paused
	m.interpreter.Break()
	m.paper.Flush()
}

// Waited tells the machine how long a person took over a key. The Apple II
// counted meanwhile, and Integer BASIC and many programs take their seed from that.
func (m *Machine) Waited(d time.Duration) {
	if _, fixed := m.fixedSeed(); m.two != nil && m.options.Stir && !fixed {
		m.two.Waited(d)
	}
}

// Controls are the paddles and buttons, or nil unless the running program has read them lately.
func (m *Machine) Controls() *console.Controls {
	if m.two == nil || !m.Running() {
		return nil
	}
	return m.two.Controls()
}

// ReopenInput lets Input be read again after its end, as a terminal can be after Ctrl-D.
func (m *Machine) ReopenInput() { m.keyboard.Reopen() }

// IOError is the first error in reading Input or writing Output.
func (m *Machine) IOError() error {
	if err := m.paper.Err(); err != nil {
		return err
	}
	return m.keyboard.Err()
}
