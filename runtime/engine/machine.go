// Package engine is a computer with a BASIC in it: a [Machine] that loads,
// runs, stops and continues, with the original's prompt. It serves Russet's own
// front ends and may change; package runtime is the stable API over it.
//
// A machine has no goroutine and no lock. [Machine.Run] runs for a budget and
// returns why it stopped; a screen, a pipe or a test is a small loop around
// that. Time is the machine's own, a count of the cycles that the original
// would have spent, so a run is a function of the program, the seed and the keys.
//
// What differs between dialects is in a profile, which is data, and a family,
// which is the prompt, the errors, the use of memory, and the services that
// compiled code calls for whatever the VM does not do itself. The families are
// woz, mbasic, pittman and wang, each in the files that start with its name or its dialect's.
package engine

import (
	"cmp"
	"context"
	"io"
	"math"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// CyclesPerSecond is the speed of the original machines' clock.
const CyclesPerSecond = 1_023_000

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

	profile  profile
	family   family
	program  *basic.Program
	compiled bool // the code is the program's

	vm       *vm.Machine
	compiler *compile.Compiler
	services []service // by the compiler's numbers

	ram      *[65536]byte
	computer console.Computer
	keyboard console.Keyboard
	paper    console.Paper
	options  Options
	feel
	debugger Debugger

	running   bool
	unstarted bool    // Start has failed, and Run has yet to say so
	arrival   arrival // how it came to the prompt
	typing
	figures [24]byte // room for a number that is being printed
	printed int      // how much of the string being printed is out

	exists    []bool       // by register, the variables that have come into being
	mentioned map[int]bool // the instructions that have brought them

	inAside    bool         // an expression is being worked out on the side
	resume     int          // where to continue after a stop, or 0
	unfinished func() error // goes on with machine code that has had to stop
	retrying   int          // an instruction that tracers have seen already
	tracer     func(pc int)
	over       func()        // if it is set, is called when a run ends, fails or is broken off
	culprit    *compile.Site // where the error being raised is to be reported, if not where it arose
	err        *Error
}

// New returns a machine at its prompt.
func New(dialect *basic.Dialect, o Options) *Machine {
	m := &Machine{options: o, paper: console.Paper{Out: o.Output, Bells: o.Bell}}
	if o.History {
		m.paper.History = new(console.Roll)
	}
	m.keyboard = console.Keyboard{Script: o.Input, Wait: m.paper.Flush, Live: m.live}
	m.Switch(dialect)
	return m
}

// Switch makes the machine another computer, just turned on, with the same connections.
func (m *Machine) Switch(dialect *basic.Dialect) {
	o := m.options
	*m = Machine{
		options: o, keyboard: m.keyboard, paper: m.paper, Intercept: m.Intercept,
		profile: profileOf(dialect),
		program: &basic.Program{Dialect: dialect},
		ram:     new([65536]byte),
	}
	m.debugger.m = m
	m.vm = vm.New(m.ram, m.profile.stack)
	m.compiler = compile.New(m.vm, dialect, m.profile.rules)
	m.family = m.profile.start(m)
	if two, ok := m.computer.(*timedTwo); ok {
		two.Clock = m.Cycles
		m.setWord(wozSeed, int(o.Seed))
	}
	m.family.seed(o.Seed)
	m.programChanged()
	m.clearVariables()
}

// Dialect is the machine's BASIC.
func (m *Machine) Dialect() *basic.Dialect { return m.program.Dialect }

// Program is the machine's program. Change it only through Load.
func (m *Machine) Program() *basic.Program { return m.program }

// Start does what RUN does, without showing the command. Run then runs the program.
func (m *Machine) Start() {
	if m.Display(0).X > 0 {
		m.print("\r")
	}
	m.asking, m.line, m.printed = false, nil, 0
	m.debugger.reset()
	m.direct(m.Dialect().Parse("RUN"))
	m.unstarted = !m.running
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

// Run runs for about that many cycles, or until something else stops it.
func (m *Machine) Run(budget int64) Stop {
	limit := cmp.Or(m.options.Limit, math.MaxInt64)
	m.vm.SetDeadline(m.Cycles() + min(budget, limit-m.Cycles()))
	stop := m.run()
	if m.midLine {
		stop, m.midLine = Paused, false
	}
	if stop == Paused && m.Cycles() > limit {
		stop = OutOfTime
	}
	if stop != Paused {
		m.paper.Flush()
	}
	if stop == Ended || stop == Failed {
		if m.debugger.reset(); m.over != nil {
			m.over()
		}
	}
	return stop
}

func (m *Machine) run() Stop {
	if m.debugger.stopped {
		return Broke
	}
	if m.unstarted {
		m.unstarted = false
		return Failed
	}
	for !m.running {
		if m.vm.Overdue() {
			return Paused
		}
		text, ok := m.readLine(func() { m.family.prompt(m.arrival) })
		if !ok {
			return WantsLine
		}
		switch handled := m.enter(text); {
		case m.arrival == afterError && !m.running:
			return Failed
		case handled:
			return Ended
		}
	}
	return m.execute()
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
func (m *Machine) Running() bool { return m.running }

// Cycles is the time that the original would have spent so far.
func (m *Machine) Cycles() int64 { return m.vm.Clock() }

// Press types keys. Any line ending is Return, and letters arrive in upper case.
func (m *Machine) Press(keys string) { m.keyboard.Press([]byte(keys)) }

// Paste types a line that is taken as if from a file: at any length, with no editing keys, and even if it is wrong.
func (m *Machine) Paste(line string) {
	m.keyboard.Strike(console.Verbatim)
	m.Press(line + "\r")
}

// Print prints text of the host's on the machine's display.
func (m *Machine) Print(text string) { m.print(strings.ReplaceAll(text, "\n", "\r")) }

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
func (m *Machine) Display(room int) console.Display { return m.computer.Display(room) }

// Break stops what is running, as the original's break key did, and drops any keys typed ahead.
func (m *Machine) Break() {
	if m.over != nil {
		m.over()
	}
	m.keyboard.Take()
	m.printed = 0
	m.debugger.reset()
	line := basic.Direct
	if m.running {
		pc := m.vm.PC()
		if m.asking {
			pc = m.compiler.StatementStart(pc)
		}
		line = m.suspend(pc, pc)
	}
	m.asking, m.line = false, nil
	m.family.interrupted(line)
	m.paper.Flush()
}

// IOError is the first error in reading Input or writing Output.
func (m *Machine) IOError() error {
	if err := m.paper.Err(); err != nil {
		return err
	}
	return m.keyboard.Err()
}
