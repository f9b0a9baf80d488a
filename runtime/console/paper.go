package console

import "io"

// Paper is the stream of what a computer prints: its printable characters and
// new lines, and nothing that a terminal could take for a command.
type Paper struct {
	Out     io.Writer // nil for none
	Bells   bool      // pass the bell on too
	History *Roll     // if it is set, keeps the last lines
	Rung    int       // how many bells there have been
	Muted   bool      // drop what is printed for now

	// ScrolledOff has a line for each row that has left the top of an Apple II's screen. It is kept only if History is set.
	ScrolledOff Roll

	// Copy, if it is set, is given every character but the bell at once, muted or not.
	Copy func(c byte)

	buffer []byte
	err    error
}

const paperBuffer = 32 << 10

// Print adds a character.
func (p *Paper) Print(c byte) {
	shown := c
	switch {
	case c == Return:
		c = '\n'
	case c == Bell:
		p.Rung++
		if !p.Bells {
			return
		}
	case c < ' ' || c > '~':
		return
	}
	if p.History != nil {
		p.History.Put(shown)
	}
	if p.Copy != nil && c != Bell {
		p.Copy(c)
	}
	if p.Out == nil || p.Muted {
		return
	}
	p.buffer = append(p.buffer, c)
	p.flushIfFull()
}

// PrintRun adds printable characters.
func (p *Paper) PrintRun(text []byte) {
	if p.History != nil {
		p.History.PutRun(text)
	}
	for i := 0; p.Copy != nil && i < len(text); i++ {
		p.Copy(text[i])
	}
	if p.Out != nil && !p.Muted {
		p.buffer = append(p.buffer, text...)
		p.flushIfFull()
	}
}

func (p *Paper) flushIfFull() {
	if len(p.buffer) >= paperBuffer {
		p.Flush()
	}
}

// Flush writes out what has been printed. After a write fails, the rest is dropped.
func (p *Paper) Flush() {
	if len(p.buffer) > 0 && p.err == nil {
		_, p.err = p.Out.Write(p.buffer)
	}
	p.buffer = p.buffer[:0]
}

// Err is the first error in writing.
func (p *Paper) Err() error { return p.err }
