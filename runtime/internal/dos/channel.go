package dos

// A Channel is a READ or WRITE that is under way, which the debugger keeps while it runs a direct line. The zero value is none.
type Channel struct {
	state   state
	reading byte
	buffer  int
}

// Channel returns the one that is under way.
func (d *DOS) Channel() Channel {
	if !d.started || d.memory()[reading] == 0 && d.state() != writing && d.state() != writingAtLineStart {
		return Channel{}
	}
	return Channel{d.state(), d.memory()[reading], d.word(currentBuffer)}
}

// Reopen goes on with a READ or WRITE, unless DOS has turned to another file since, or closed that one.
func (d *DOS) Reopen(c Channel) {
	if c != (Channel{}) && d.word(currentBuffer) == c.buffer && d.inUse(c.buffer) {
		d.setState(c.state)
		d.memory()[reading] = c.reading
	}
}
