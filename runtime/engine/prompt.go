package engine

import (
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
)

// An arrival is how the machine came to its prompt, which decides what it prints there.
type arrival int

const (
	atPowerOn  arrival = iota
	afterStore         // a numbered line was entered
	afterCommand
	afterError
)

// typing is the line that is being read, for the prompt or for a program.
type typing struct {
	asking   bool // it has been asked for, and is not yet whole
	midLine  bool // only because the budget ran out
	line     []byte
	typed    []byte // its keys, in their own case
	verbatim bool   // it is to be taken as if from a file
}

// readLine reads a line, after calling prompt to ask for it. If the line is
// not all there yet, the next call goes on with it and does not ask again.
func (m *Machine) readLine(prompt func()) (text string, ok bool) {
	if !m.asking {
		m.asking, m.line, m.typed, m.verbatim = true, m.line[:0], m.typed[:0], false
		prompt()
	}
	if !m.keyboard.HasLine() {
		return "", false
	}
	for done := false; !done; {
		key, ok := m.keyboard.Next()
		if ok {
			m.typed = append(m.typed[:min(len(m.typed), basic.MaxLineLength)], m.keyboard.Typed())
		} else if len(m.typed) == 0 || m.keyboard.Err() != nil {
			return "", false
		} else {
			key = console.Return // a script's last line may lack its end
		}
		m.paper.Muted = m.options.NoEcho
		done = m.typeKey(key)
		m.paper.Muted = false
		m.vm.Charge(m.profile.character)
		if m.midLine = !done && len(m.typed) > basic.MaxLineLength && m.vm.Overdue(); m.midLine { // it may never end
			return "", false
		}
	}
	m.asking = false
	return string(m.line), true
}

func (m *Machine) typeKey(key byte) (done bool) {
	switch {
	case key == console.Verbatim:
		m.verbatim, m.typed = true, m.typed[:0]
	case !m.verbatim:
		return m.computer.Type(&m.line, key)
	case key == console.Return:
		return m.computer.Type(new([]byte), key)
	default:
		m.line = append(m.line, key)
		m.computer.Print(key)
	}
	return false
}

// linePrice is the cycles that a numbered line costs, for each byte of the program. The originals
// searched and moved their text; Russet lays it out and compiles it, and a budget must bound that.
const linePrice = 10

// enter takes a line typed at the prompt, and reports whether Intercept had it.
func (m *Machine) enter(text string) (handled bool) {
	l := m.Dialect().Parse(text)
	m.arrival = afterStore
	if l.Number != basic.Direct {
		m.vm.Charge(m.program.Size() * linePrice)
	}
	var err error
	if m.Intercept != nil {
		handled, err = m.Intercept(strings.TrimSuffix(string(m.typed), "\r"), l)
	}
	switch {
	case handled && m.arrival != atPowerOn:
		m.arrival = afterCommand
	case handled:
	case l.Number != basic.Direct && !l.Blank() && m.program.Tokens()+len(l.Tokens) > basic.MaxTokens:
		err = basic.TooLarge{}
	case m.verbatim && l.Number != basic.Direct && (l.Fault == nil || l.Fault.Kind == basic.BadSyntax || l.Fault.Kind == basic.BadNumber):
		m.program.Enter(l)
		if m.programChanged(); m.Dialect().Refuses(l) {
			err = fmt.Errorf("line %d is kept, but has a mistake: %s", l.Number, l.Fault.Reason)
		}
	default:
		err = m.family.enter(l)
	}
	if err != nil {
		m.fail(err, compile.Site{})
	}
	return handled
}
