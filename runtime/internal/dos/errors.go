package dos

import (
	"errors"
	"strconv"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

// An Error is one of DOS's, by the code that ONERR finds at 222 and the file manager returns.
type Error byte

// The errors.
const (
	noLanguage       Error = 1 // which only machine code can raise here
	rangeError       Error = 2 // to the file manager, a bad call type
	badSubcall       Error = 3
	writeProtected   Error = 4
	endOfData        Error = 5
	fileNotFound     Error = 6
	volumeMismatch   Error = 7
	ioError          Error = 8
	diskFull         Error = 9
	fileLocked       Error = 10
	syntaxError      Error = 11
	noBuffers        Error = 12
	fileTypeMismatch Error = 13
	programTooLarge  Error = 14
	notDirectCommand Error = 15
)

// beforeMessage is printed ahead of any of the others.
const beforeMessage Error = 0

var messages = [...]string{
	beforeMessage: "\r\a\r", noLanguage: "LANGUAGE NOT AVAILABLE",
	rangeError: "RANGE ERROR", badSubcall: "RANGE ERROR", writeProtected: "WRITE PROTECTED", endOfData: "END OF DATA",
	fileNotFound: "FILE NOT FOUND", volumeMismatch: "VOLUME MISMATCH", ioError: "I/O ERROR", diskFull: "DISK FULL",
	fileLocked: "FILE LOCKED", syntaxError: "SYNTAX ERROR", noBuffers: "NO BUFFERS AVAILABLE",
	fileTypeMismatch: "FILE TYPE MISMATCH", programTooLarge: "PROGRAM TOO LARGE", notDirectCommand: "NOT DIRECT COMMAND",
}

func (e Error) Error() string {
	if e == beforeMessage || int(e) >= len(messages) {
		return "DOS's error " + strconv.Itoa(int(e))
	}
	return messages[e]
}

// An explainedError is one of DOS's whose real cause is something that Russet lacks.
type explainedError struct {
	code Error
	why  string
}

func (e explainedError) Error() string { return e.why }
func (e explainedError) Unwrap() error { return e.code }

// raise turns an error of DOS's into what DOS does about it, once the statement under way has been left.
// Any other result is returned as it is.
func (d *DOS) raise(err error) error {
	code, ok := errors.AsType[Error](err)
	if !ok {
		return err
	}
	d.endReadAndWrite()
	return interp.Transfer(func(pc int) error {
		inProgram := d.inProgram()
		if inProgram && d.basic.TrapError(byte(code), pc) {
			return nil
		}
		if !d.basic.OnErrorIsSet() { // it silences even a command that is typed after the program has ended
			d.printError(code)
		}
		line := basic.Direct
		if inProgram {
			line = d.basic.StopAfterError(pc)
		}
		_, explained := errors.AsType[explainedError](err)
		return d.host.Abort(interp.Error{Message: err.Error(), Line: line, Own: explained})
	})
}

// printError queues a message behind DOS, which would otherwise obey any command that a program had put in it.
func (d *DOS) printError(code Error) {
	text := d.message(beforeMessage) + d.message(code)
	if d.isIn(apple.OutputHook, outputEntry) {
		d.pass(highBits(text)...)
	} else {
		d.host.Print(text)
	}
	d.host.Print("\r")
}
