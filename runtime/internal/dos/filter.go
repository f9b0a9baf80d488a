package dos

import (
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// This file is what DOS makes of the characters that reach it. device.go and
// entries.go bring them, from BASIC and from machine code, and pass on what comes of them.

const (
	carriageReturn = 0x8D
	lineFeed       = 0x8A
	controlD       = 0x84
)

// A state is how DOS takes the next character that is printed. Programs POKE these numbers.
type state byte

const (
	atLineStart state = iota
	inCommand
	inText
	echoingKey // it is the echo of a key
	writing
	writingAtLineStart
	echoingFile // it is the echo of a character that READ has given
)

// The bits of monitorFlags.
const (
	showCommands = 0x40
	showInput    = 0x20
	showOutput   = 0x10
)

// longestCommand is the size of the buffer in which DOS collected one.
const longestCommand = 255

// An output is a character that DOS passes on, or pause.
type output int16

// pause is a wait for any key.
const pause output = -1

func (d *DOS) state() state     { return state(d.memory()[outputState]) }
func (d *DOS) setState(s state) { d.memory()[outputState] = byte(s) }

func (d *DOS) endReadAndWrite() {
	d.setState(atLineStart)
	d.memory()[reading] = 0
}

// pass queues characters for the screen, or whatever else is behind DOS.
func (d *DOS) pass(codes ...byte) {
	for _, c := range codes {
		if !d.skipsReturn(c) {
			d.output = append(d.output, output(c))
		}
	}
}

// passIf passes a character if MON has asked for its kind.
func (d *DOS) passIf(flag, c byte) {
	if d.memory()[monitorFlags]&flag != 0 {
		d.pass(c)
	}
}

// pauseOutput waits for a key, if there is a person to press one.
func (d *DOS) pauseOutput() {
	if d.host.Keyboard.Script == nil {
		d.output = append(d.output, pause)
	}
}

// printReturn prints a Return of DOS's own, once the statement under way has been left.
func (d *DOS) printReturn() {
	if !d.skipsReturn(carriageReturn) {
		d.host.PrintReturn()
	}
}

func (d *DOS) skipsReturn(c byte) bool {
	skip := d.unprompted && c == carriageReturn
	d.unprompted = false
	return skip
}

// take takes a character that has been printed.
func (d *DOS) take(c byte) error {
	state := d.state()
	if state != inCommand {
		d.unprompted = false
	}
	switch state {
	case atLineStart:
		d.takeFirst(c)
	case inCommand:
		return d.takeCommand(c)
	case echoingKey:
		d.takeEcho(c)
	case writing, writingAtLineStart:
		return d.takeWritten(c)
	case echoingFile:
		d.setState(atLineStart)
		d.passIf(showInput, c)
	default:
		d.takeText(c)
	}
	return nil
}

// takeFirst takes the first character of a line. While a file is read, INPUT's question mark is hidden, and its prompt does not count.
func (d *DOS) takeFirst(c byte) {
	m := d.memory()
	switch {
	case m[reading] != 0 && c == '?'|0x80:
		d.passIf(showInput, c)
	case m[reading] != 0 && c == d.host.RAM[apple.Prompt]:
		d.pass(c)
	case c == m[commandCharacter]:
		d.beginCommand([]byte{c})
		d.passIf(showCommands, c)
	default:
		d.takeText(c)
	}
}

func (d *DOS) takeText(c byte) {
	d.setState(inText)
	if c == carriageReturn {
		d.setState(atLineStart)
	}
	d.pass(c)
}

func (d *DOS) beginCommand(start []byte) {
	d.setState(inCommand)
	d.command = start
}

func (d *DOS) takeCommand(c byte) error {
	if c != carriageReturn {
		if len(d.command) < longestCommand {
			d.command = append(d.command, c)
		}
		d.passIf(showCommands, c)
		return nil
	}
	line := d.command
	d.command = nil
	d.setState(atLineStart)
	err := d.execute(line)
	if err == nil && d.isApplesoft() && !d.host.InProgram() && d.wasTyped(line) {
		err = d.basic.Enter(d.host.Dialect().Parse("")) // BASIC is given an empty line instead, which ends ONERR
	}
	if err == nil || err == errNotCommand { // a program can POKE DOS into this state with no command begun
		d.passIf(showCommands, c)
		return nil
	}
	if code, ok := err.(Error); ok && len(d.output) > 0 { // it is reported after the rest of a catalog
		d.failure = code
		return nil
	}
	return err
}

func (d *DOS) wasTyped(line []byte) bool {
	return len(line) > 0 && line[0] != d.memory()[commandCharacter]
}

// takeEcho takes the echo of a key. The Return of a command is kept back, and so is most of what EXEC types.
func (d *DOS) takeEcho(c byte) {
	d.setState(atLineStart)
	line, atPrompt := d.host.PromptLine()
	if c == carriageReturn && atPrompt {
		d.sawLine = true
		if d.IsCommand(line) {
			return
		}
	}
	if d.Executing() && c != carriageReturn {
		d.passIf(showInput, c)
	} else {
		d.pass(c)
	}
}

// takeWritten takes a character while WRITE is in force. At the prompt that character is lost, and the file is closed.
func (d *DOS) takeWritten(c byte) error {
	atStart := d.state() == writingAtLineStart
	if atStart && c == d.memory()[commandCharacter] {
		d.takeFirst(c)
		return nil
	}
	if !d.inProgram() {
		return d.closeAtPrompt()
	}
	if c == carriageReturn {
		d.setState(writingAtLineStart)
	} else if c != lineFeed {
		d.setState(writing)
	}
	if err := d.giveToFile(c); err != nil {
		return err
	}
	d.passIf(showOutput, c)
	return nil
}

// give returns the next key from the file of READ or EXEC, or 0 if it is to come from the keyboard.
func (d *DOS) give() (byte, error) {
	d.sawLine = false
	if d.memory()[reading] != 0 && d.inProgram() {
		d.setState(echoingFile)
		c, err := d.takeFromFile(d.word(currentBuffer))
		if err == nil && c == 0 {
			err = endOfData
		}
		return c, err
	}
	if d.memory()[reading] != 0 {
		if err := d.closeAtPrompt(); err != nil {
			return 0, err
		}
		d.two.Print(' ') // the original gives the blank under the cursor as a key
	}
	d.setState(echoingKey)
	if !d.Executing() {
		return 0, nil
	}
	c, err := d.takeFromFile(d.word(execBuffer))
	if err == nil && c == 0 && !d.host.Running() {
		err = interp.Paused // so that whoever runs the machine can see that the file is done
	}
	return c, err
}

// Enter takes a line typed at the prompt, if it is a command.
func (d *DOS) Enter(text string) (taken bool) {
	if !d.sawLine {
		return false
	}
	d.sawLine = false
	if !d.IsCommand(text) {
		_ = d.execute(highBits(text)) // for what DOS notes even of a line that is BASIC's
		return false
	}
	d.startCommand(highBits(text))
	return true
}

// TakeCommand takes a line typed to the monitor, if it is a command and no program is running.
func (d *DOS) TakeCommand(text string) (taken bool) {
	if !d.isIn(apple.OutputHook, outputEntry) || d.state() != echoingKey || d.inProgram() || !d.IsCommand(text) {
		return false
	}
	d.beginCommand(append([]byte{d.memory()[commandCharacter]}, highBits(text)...))
	return true
}

// startCommand does a command as if the whole of it but its Return had been printed, under a direct line that does nothing else.
func (d *DOS) startCommand(line []byte) {
	d.host.RunEmptyLine()
	d.reconnect()
	d.beginCommand(line)
	d.host.Send(carriageReturn)
}

// Do does a command that nobody has typed. The Return that would have ended its line is left out.
func (d *DOS) Do(text string) {
	d.unprompted = true
	d.startCommand(append([]byte{d.memory()[commandCharacter]}, highBits(text)...))
}

// DoOn does likewise with a command's word and a file, whose name may be one that could not be typed.
func (d *DOS) DoOn(word, fileName string) {
	d.chosen = fileName
	d.Do(word + " X")
}
