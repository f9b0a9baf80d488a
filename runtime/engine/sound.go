package engine

import "github.com/russet-basic/russet/runtime/console"

// soundOutput is where a machine's sounds go. Like the paper, it is no part of a [Snapshot].
// It keeps a time of its own, because the machine's clock jumps when the machine is switched or restored.
type soundOutput struct {
	listeners []func(console.Sound)
	audible   bool  // the machine is at work, so its sounds are heard and its cycles count
	since     int64 // the machine's clock when audible was last set
	elapsed   int64 // the cycles that counted before that
}

// Listen adds a function that is given each sound as it is made, with its time counted as [Machine.Elapsed] counts.
// The function must not change the machine. An Apple-1 makes no sounds.
func (m *Machine) Listen(listener func(console.Sound)) {
	m.sound.listeners = append(m.sound.listeners, listener)
	m.connectSound()
}

// Elapsed is the cycles for which the machine has run since New. Unlike Cycles, it is not moved by Switch or Restore.
func (m *Machine) Elapsed() int64 {
	if !m.sound.audible {
		return m.sound.elapsed
	}
	return m.sound.elapsed + max(0, m.Cycles()-m.sound.since)
}

// setAudible starts or stops the sound and its time, and returns the setting that it replaces.
func (m *Machine) setAudible(on bool) (was bool) {
	was = m.sound.audible
	m.sound.elapsed = m.Elapsed()
	m.sound.audible = on
	if on {
		m.sound.since = m.Cycles()
	}
	return was
}

// connectSound connects the computer to the listeners, if there are any.
func (m *Machine) connectSound() {
	if len(m.sound.listeners) == 0 {
		return
	}
	m.teletype.Ring = func() { m.sound.send(console.Sound{At: m.Cycles(), Bell: true}) }
	if m.two != nil {
		m.two.Speaker = m.sound.send
	}
}

// send passes on a sound that is timed by the machine's clock.
func (o *soundOutput) send(s console.Sound) {
	if !o.audible { // as when the debugger evaluates a PEEK
		return
	}
	s.At = max(0, o.elapsed+s.At-o.since)
	for _, listener := range o.listeners {
		listener(s)
	}
}
