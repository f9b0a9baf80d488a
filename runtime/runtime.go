// Package runtime embeds Russet's BASICs in a Go program. Its API is stable.
//
// A [Machine] is one of the original computers with its BASIC started. [Load]
// gives it a program; [Machine.Run] runs that until it ends or wants keys;
// [Machine.Press] types them; [Machine.Screen] and [Machine.Variables] show the result.
//
// A machine leaves no goroutine running, and touches no file, clock or global state, so any
// number can run side by side and a run depends only on program, seed and keys.
// One machine must not be used from two goroutines at once.
package runtime

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

// Dialects returns the names of the BASICs.
func Dialects() []string { return basic.Names() }

// Options set a machine up. All may be left out.
type Options struct {
	// Dialect is one of [Dialects]. Without it, Load goes by the program, and New gives apple1.
	Dialect string
	// Seed goes into RND's seed. With 0, RND gives the original's numbers from power-on.
	Seed uint32
	// Input is keys, read as the program needs them. Without it they come from Press.
	Input io.Reader
	// Output gets what the original printed, with typed lines echoed.
	Output io.Writer
}

// A Machine is one computer, with its BASIC started.
type Machine struct{ engine *engine.Machine }

// New returns a machine at its prompt, with no program.
func New(o Options) (*Machine, error) {
	dialect, err := o.dialect()
	if err != nil {
		return nil, err
	}
	if dialect == nil {
		dialect = basic.Apple1()
	}
	return o.newMachine(dialect), nil
}

// Load returns a machine that is about to run a program: a listing, a monitor
// dump or a tokenized file. The name is used only in errors.
func Load(name string, source []byte, o Options) (*Machine, error) {
	dialect, err := o.dialect()
	if err != nil {
		return nil, err
	}
	l, err := listing.Read(name, source, dialect)
	if err != nil {
		return nil, err
	}
	m := o.newMachine(l.Program.Dialect)
	m.engine.Load(l.Program)
	m.engine.Start()
	return m, nil
}

// Resume returns a machine that goes on from a state file, which [Machine.SaveState] or the russet command has written.
// The state has its own dialect and seed, so only the options' Input and Output are used. Output gets only what is new.
func Resume(state []byte, o Options) (*Machine, error) {
	f, err := saved.Decode(state)
	if err != nil {
		return nil, err
	}
	m := o.newMachine(basic.Apple1())
	if err := m.engine.Rebuild(&f.Machine); err != nil {
		return nil, err
	}
	return m, nil
}

// SaveState returns the whole machine as a state file, which every later release can resume.
// A Busy machine first finishes its statement, which may print. Keys from Press that are waiting are saved, but none of Input's.
func (m *Machine) SaveState() ([]byte, error) {
	machine, err := m.engine.Describe()
	if err != nil {
		return nil, err
	}
	return (&saved.File{Machine: *machine}).Encode()
}

// dialect returns the dialect that the options name, or nil if they name none.
func (o Options) dialect() (*basic.Dialect, error) {
	d := basic.Lookup(o.Dialect)
	if d == nil && o.Dialect != "" {
		return nil, basic.UnknownDialect(o.Dialect)
	}
	return d, nil
}

func (o Options) newMachine(d *basic.Dialect) *Machine {
	return &Machine{engine.New(d, engine.Options{Seed: o.Seed, Input: o.Input, Output: o.Output})}
}

// Dialect is the name of the machine's BASIC.
func (m *Machine) Dialect() string { return m.engine.Dialect().Name }

// A State is what a machine was doing when it stopped running.
type State int

// The states. After any of them, the machine can be run again.
const (
	Busy    State = iota // it has more to do
	Waiting              // for keys, in a program or at the prompt
	Ended                // the program or command is over, and the prompt comes next
)

func (s State) String() string { return [...]string{"busy", "waiting", "ended"}[s] }

// An Error is a BASIC error that ended a program or command.
type Error struct {
	Line    int    // -1 at the prompt
	Message string // such as "?SYNTAX ERROR"
}

func (e *Error) Error() string {
	if e.Line < 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

// Run runs at full speed until the machine waits or ends, or the context is done.
// The error is an [*Error], the context's, or that of Input or Output.
func (m *Machine) Run(ctx context.Context) (State, error) {
	state, err := m.outcome(m.engine.RunContext(ctx))
	if state == Busy && err == nil {
		err = ctx.Err()
	}
	return state, err
}

// RunFor is Run, for about that much of the original machine's time at most.
func (m *Machine) RunFor(d time.Duration) (State, error) {
	stop := m.engine.Run(int64(d.Seconds() * engine.CyclesPerSecond))
	m.engine.Flush()
	return m.outcome(stop)
}

// outcome turns the engine's reason for stopping into this package's state and error.
func (m *Machine) outcome(stop engine.Stop) (State, error) {
	err := m.engine.IOError()
	switch stop {
	case engine.WantsLine, engine.WantsKey:
		return Waiting, err
	case engine.Failed:
		e := &Error{m.engine.Err().Line, m.engine.Err().Message}
		if err != nil {
			return Ended, errors.Join(e, err)
		}
		return Ended, e
	case engine.Ended:
		return Ended, err
	}
	return Busy, err
}

// Press types keys. A line feed is Return, and letters arrive in upper case.
func (m *Machine) Press(keys string) { m.engine.Press(keys) }

// Break stops the program as Ctrl-C does, and keeps it and its variables.
func (m *Machine) Break() { m.engine.Break() }

// Elapsed is the time that the original would have taken so far, without any waits.
func (m *Machine) Elapsed() time.Duration {
	return time.Duration(float64(m.engine.Cycles()) / engine.CyclesPerSecond * float64(time.Second))
}

// Screen returns the 24 rows of text, without the spaces at their ends. A teletype's are 72 columns wide.
func (m *Machine) Screen() []string {
	d := m.engine.Display(72)
	rows := make([]string, len(d.Text))
	for y := range rows {
		rows[y] = d.Row(y)
	}
	return rows
}

// Variables returns the value of each variable and array element that exists, as PRINT would
// show it without padding. The keys are like "A", "N$" and "B(1,2)", with just the letters that count.
func (m *Machine) Variables() map[string]string {
	values := map[string]string{}
	for _, v := range m.engine.Variables() {
		elements := v.Elements
		if elements == nil { // it is not an array
			elements = []engine.Variable{v}
		}
		for _, e := range elements {
			value := e.Value
			if value[0] == '"' {
				value = value[1 : len(value)-1]
			}
			values[e.Name] = value
		}
	}
	return values
}
