package engine

import (
	"errors"
	"fmt"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

// Describe returns the machine as a state file has it. Unlike a [Snapshot], that is small and leaves out the debugger.
//
// A machine that has paused in the middle of a statement first runs on to its end, or until it has to wait.
// Keys that have been read from Options.Input, but that the program has not seen, are left out.
func (m *Machine) Describe() (*saved.Machine, error) {
	if m.interpreter.HasAside() {
		return nil, errors.New("the program cannot be saved while the debugger runs a statement")
	}
	was := m.setAudible(true)
	defer m.setAudible(was)
	script := m.keyboard.Script
	m.keyboard.Script = nil // reading it might block
	m.interpreter.Settle()
	m.keyboard.Script = script
	m.paper.Flush()

	s := &saved.Machine{Seed: m.options.Seed, Keyboard: m.keyboard.Describe()}
	if m.paper.History != nil {
		s.History = saved.Text(m.paper.History.Text())
	}
	switch m.Dialect().Computer {
	case basic.AppleI:
		s.AppleI = m.parts.one.Describe()
	case basic.AppleII:
		s.AppleII = m.parts.two.Describe()
		s.AppleII.ScrolledOff = saved.Text(m.paper.ScrolledOff.Text())
		s.DOS = m.dos.Describe()
		s.DOS.ExecOutcome = interp.DescribeOutcome(m.parts.execOutcome)
	default:
		s.Teletype = &saved.Teletype{Printed: saved.Text(m.teletype.Roll().Text())}
	}
	return s, m.interpreter.Describe(s)
}

// Rebuild makes the machine the one that is described, which may be another computer. After an error it is unchanged.
// Its breakpoints and watches are dropped, and a pacer must be given its speed again.
func (m *Machine) Rebuild(s *saved.Machine) error {
	dialect := basic.Lookup(s.Dialect)
	if dialect == nil {
		return saved.Damaged(fmt.Sprintf("%.20q is no dialect", s.Dialect))
	}
	rebuilt := New(dialect, Options{Seed: s.Seed})
	var c saved.Checker
	rebuilt.rebuildComputer(s, &c)
	rebuilt.keyboard.Rebuild(s.Keyboard, &c)
	rebuilt.interpreter.Rebuild(s, &c)
	if c.Err() != nil {
		return c.Err()
	}
	m.stopRecording()
	m.SetSeed(s.Seed)
	if m.options.Limit > 0 { // it keeps the time that it has left
		m.options.Limit = max(1, m.options.Limit+s.Cycles-m.Cycles())
	}
	m.Restore(rebuilt.Snapshot())
	if m.paper.History != nil {
		m.paper.History.SetText(string(s.History))
		m.paper.ScrolledOff = rebuilt.paper.ScrolledOff
	}
	return nil
}

func (m *Machine) rebuildComputer(s *saved.Machine, c *saved.Checker) {
	switch computer := m.Dialect().Computer; {
	case computer == basic.AppleI && s.AppleI != nil:
		m.parts.one.Rebuild(s.AppleI)
	case computer == basic.AppleII && s.AppleII != nil && s.DOS != nil:
		m.parts.two.Rebuild(s.AppleII)
		m.paper.ScrolledOff.SetText(string(s.AppleII.ScrolledOff))
		m.dos.Rebuild(s.DOS, c)
		m.parts.execOutcome = interp.RebuildOutcome(s.DOS.ExecOutcome, c)
	case computer != basic.AppleI && computer != basic.AppleII && s.Teletype != nil:
		m.teletype.Roll().SetText(string(s.Teletype.Printed))
	default:
		c.Require(false, "it lacks the part for its computer")
	}
}
