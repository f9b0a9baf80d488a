package runtime

import (
	"github.com/russet-basic/russet/runtime/compile"
	"github.com/russet-basic/russet/runtime/console"
)

// An arrival is how the machine came to its prompt, which decides what it prints there.
type arrival int

const (
	atPowerOn  arrival = iota
	afterStore         // a numbered line was entered
	afterCommand
	afterError
)

// readLine reads a line, after calling prompt to ask for it. If the line is
// not all there yet, the next call goes on with it and does not ask again.
func (m *Machine) readLine(prompt func()) (text string, ok bool) {
	if !m.asking {
		m.asking, m.line = true, m.line[:0]
		prompt()
	}
	if !m.keyboard.HasLine() {
		return "", false
	}
	for done, begun := false, false; !done; begun = true {
		key, ok := m.keyboard.Next()
		if !ok {
			if !begun || m.keyboard.Err() != nil {
				return "", false
			}
			key = console.Return // a script's last line may lack its end
		}
		m.paper.Muted = m.noEcho
		done = m.computer.Type(&m.line, key)
		m.paper.Muted = false
		m.vm.Charge(m.profile.character)
	}
	m.asking = false
	return string(m.line), true
}

// enter takes a line typed at the prompt.
func (m *Machine) enter(text string) {
	l := m.Dialect().Parse(text)
	m.arrival = afterStore
	if err := m.family.enter(l); err != nil {
		m.fail(err, compile.Site{})
	}
}

// print writes text as the BASIC does.
func (m *Machine) print(text string) {
	for i := range len(text) {
		m.printByte(text[i])
	}
}

func (m *Machine) printBytes(text []byte) {
	for _, c := range text {
		m.printByte(c)
	}
}

func (m *Machine) printByte(c byte) {
	m.computer.Print(c)
	m.vm.Charge(m.profile.character)
}
