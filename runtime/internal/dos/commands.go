package dos

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/apple"
)

// A command is one of DOS's. Its word, syntax and handler are put in DOS's tables, and are looked up there.
type command struct {
	word     string
	syntax   syntax
	required syntax // the options that it must have
	handler  uint16 // where the original's routine was
	do       func(*DOS, *request) error
}

// A syntax says what may follow a command's word, in the bits of the original's table.
type syntax uint16

const (
	takesA syntax = 1 << iota
	takesB
	takesR
	takesL
	takesS
	takesD
	takesV
	takesCIO
	creates // its file, if there is none
	programOnly
	takesCount
	takesSlot
	takesNewName
	takesName
	needsNoName
	alsoInBASIC

	takesVDS  = takesV | takesD | takesS
	takesFile = takesName | takesVDS
)

// commands are in the order in which they are tried.
var commands = [...]command{
	{word: "INIT", syntax: takesFile | creates, handler: 0xA54F, do: (*DOS).initialize},
	{word: "LOAD", syntax: takesFile | alsoInBASIC, handler: 0xA413, do: (*DOS).load},
	{word: "SAVE", syntax: takesFile | alsoInBASIC | creates, handler: 0xA397, do: (*DOS).save},
	{word: "RUN", syntax: takesFile | alsoInBASIC, handler: 0xA4D1, do: (*DOS).run},
	{word: "CHAIN", syntax: takesFile, handler: 0xA4F0, do: (*DOS).chain},
	{word: "DELETE", syntax: takesFile, handler: 0xA263, do: onFile(file.delete)},
	{word: "LOCK", syntax: takesFile, handler: 0xA271, do: onFile(file.lock)},
	{word: "UNLOCK", syntax: takesFile, handler: 0xA275, do: onFile(file.unlock)},
	{word: "CLOSE", syntax: takesName | needsNoName, handler: 0xA2EA, do: (*DOS).close},
	{word: "READ", syntax: takesName | takesR | takesB | programOnly, handler: 0xA51B, do: (*DOS).read},
	{word: "EXEC", syntax: takesFile | takesR, handler: 0xA5C6, do: (*DOS).exec},
	{word: "WRITE", syntax: takesName | takesR | takesB | programOnly, handler: 0xA510, do: (*DOS).write},
	{word: "POSITION", syntax: takesName | takesR | programOnly, handler: 0xA5DD, do: (*DOS).position},
	{word: "OPEN", syntax: takesFile | takesL | programOnly | creates, handler: 0xA2A3, do: (*DOS).open},
	{word: "APPEND", syntax: takesFile | programOnly, handler: 0xA298, do: (*DOS).append},
	{word: "RENAME", syntax: takesFile | takesNewName, handler: 0xA281, do: (*DOS).rename},
	{word: "CATALOG", syntax: needsNoName | takesVDS, handler: 0xA56E, do: (*DOS).catalog},
	{word: "MON", syntax: needsNoName | takesCIO, handler: 0xA233, do: (*DOS).mon},
	{word: "NOMON", syntax: needsNoName | takesCIO, handler: 0xA23D, do: (*DOS).noMon},
	{word: "PR#", syntax: takesSlot, handler: 0xA229, do: (*DOS).selectOutput},
	{word: "IN#", syntax: takesSlot, handler: 0xA22E, do: (*DOS).selectInput},
	{word: "MAXFILES", syntax: takesCount, handler: 0xA251, do: (*DOS).maxFiles},
	{word: "FP", syntax: needsNoName | takesVDS, handler: 0xA57A, do: (*DOS).fp},
	{word: "INT", syntax: needsNoName, handler: 0xA59E, do: (*DOS).integer},
	{word: "BSAVE", syntax: takesFile | takesL | takesA | creates, required: takesL | takesA, handler: 0xA331, do: (*DOS).bsave},
	{word: "BLOAD", syntax: takesFile | takesA, handler: 0xA35D, do: (*DOS).bload},
	{word: "BRUN", syntax: takesFile | takesA, handler: 0xA38E, do: (*DOS).brun},
	{word: "VERIFY", syntax: takesFile, handler: 0xA27D, do: onFile(file.verify)},
}

// IsCommand reports whether DOS would keep a typed line from BASIC.
func (d *DOS) IsCommand(text string) bool {
	if !d.started {
		return false
	}
	line := highBits(text)
	if len(line) > 0 && line[0] == d.memory()[commandCharacter] {
		return true
	}
	r, err := d.parse(line)
	return err != errNotCommand || r.syntax&programOnly != 0 && !d.inProgram()
}

// execute does a command line, which starts with Ctrl-D if it was printed. It returns errNotCommand for a line that is BASIC's.
func (d *DOS) execute(line []byte) error {
	text, printed := bytes.CutPrefix(line, d.memory()[commandCharacter:][:1])
	if printed && len(text) == 0 {
		d.endReadAndWrite()
		return nil
	}
	r, err := d.parse(text)
	if r.syntax&programOnly != 0 && !d.inProgram() {
		return notDirectCommand
	}
	if d.chosen != "" {
		r.name = d.spelling(d.chosen)
		d.chosen = ""
	}
	d.note(&r)
	if err == errNotCommand && printed {
		err = syntaxError
	}
	if err == syntaxError {
		return explainSyntax(text)
	}
	if err != nil {
		return err
	}
	d.endReadAndWrite()
	return d.dispatch(&r)
}

// dispatch goes to the handler that the table names, which a program may have changed for another, or for its own code.
// An RTS at the start of a handler turns its command off.
func (d *DOS) dispatch(r *request) error {
	handler := d.handler(r.place)
	place := slices.IndexFunc(commands[:], func(c command) bool { return c.handler == handler })
	switch {
	case place < 0:
		return codeCall(handler)
	case d.memory()[handler] == rts:
		return nil
	}
	return commands[place].do(d, r)
}

// note keeps what a command line has said. The drive, the slot and the record stay for later commands.
func (d *DOS) note(r *request) {
	if r.place == noCommand {
		return
	}
	m := d.memory()
	m[lastCommand] = byte(2 * r.place)
	m[optionsGiven] = byte(r.given &^ takesCIO)
	m[monitorsGiven] = r.monitored
	if commands[r.place].word == "RUN" {
		d.NoteRun()
	}
	copy(m[firstName:], r.name[:])
	copy(m[secondName:], r.newName[:])
	for _, o := range []option{volumeOption, lengthOption, byteOption} {
		d.setOption(o, 0)
	}
	for _, v := range r.values {
		d.setOption(v.option, v.value)
	}
}

// noted is the request that DOS's variables describe, for a handler that machine code calls.
func (d *DOS) noted() *request {
	m := d.memory()
	return &request{
		name: d.nameAt(firstName), newName: d.nameAt(secondName), number: int(m[lastNumber]),
		given: syntax(m[optionsGiven]), monitored: m[monitorsGiven],
	}
}

// NoteRun is for any RUN, DOS's or BASIC's. DOS changes the prompt character then, and takes
// Applesoft for idle while that is a bracket. So a program that is started by GOTO cannot open a file.
func (d *DOS) NoteRun() {
	if d.Resident() {
		d.host.RAM[apple.Prompt] = 6
	}
}

// inProgram reports whether a program is running. A DOS that started late has missed the RUN, and so goes by the line alone.
func (d *DOS) inProgram() bool {
	if !d.Resident() {
		return d.host.InProgram()
	}
	idlePrompt := d.isApplesoft() && d.host.RAM[apple.Prompt] == ']'|0x80
	return d.basic.InProgram() && !idlePrompt
}

func (d *DOS) option(o option) int { return d.word(optionValues + 2*int(o)) }

func (d *DOS) setOption(o option, value int) { d.setWord(optionValues+2*int(o), value) }

// location is the disk that the command means.
func (d *DOS) location() location {
	return location{byte(d.option(slotOption)), byte(d.option(driveOption)), byte(d.option(volumeOption))}
}

// proDOSOnly matches the commands that ProDOS added, and its paths.
var proDOSOnly = regexp.MustCompile(`^ *(-|(PREFIX|CREATE|FLUSH|STORE|RESTORE)|(CAT|BYE|FRE) *($|[,/])|[A-Z]+ */)`)

// explainSyntax is the error for a line that is no command of DOS 3.3.
func explainSyntax(line []byte) error {
	text := make([]byte, len(line))
	for i, c := range line {
		text[i] = c & 0x7F
	}
	if proDOSOnly.Match(text) {
		return explainedError{syntaxError, fmt.Sprintf("the command %q needs ProDOS, and Russet has only DOS 3.3", text)}
	}
	return syntaxError
}

// An opening is how a command opens its file.
type opening struct {
	types []disk.FileType // that it accepts, of which a new file has the first; nil for any
	// staysOpen leaves a file of another type open, and its buffer in use. The commands that load forget to close it.
	staysOpen bool
}

// openBuffer opens the file that a command names, after closing it if it is open, and returns its buffer.
func (d *DOS) openBuffer(n name, how opening) (buffer int, f file, err error) {
	if err := d.closeNamed(n); err != nil {
		return 0, f, err
	}
	buffer, f, err = d.borrowBuffer()
	if err != nil {
		return 0, f, err
	}
	var newType disk.FileType
	if how.types != nil {
		newType = how.types[0]
	}
	if err := f.open(n, d.location(), d.commandCreates(), newType); err != nil {
		return 0, f, err
	}
	mismatch := how.types != nil && !slices.Contains(how.types, f.typeOf())
	if !mismatch || how.staysOpen {
		copy(d.memory()[buffer:], n[:])
	}
	if mismatch {
		return 0, f, fileTypeMismatch
	}
	d.setWord(currentBuffer, buffer)
	return buffer, f, nil
}

// borrowBuffer finds a buffer, and leaves it marked as free.
func (d *DOS) borrowBuffer() (buffer int, f file, err error) {
	buffer = d.freeBuffer()
	if buffer == 0 {
		return 0, f, noBuffers
	}
	f, err = d.fileIn(buffer)
	return buffer, f, err
}

// withFile opens a file, uses it and closes it.
func (d *DOS) withFile(n name, how opening, use func(file) error) error {
	buffer, f, err := d.openBuffer(n, how)
	if err != nil {
		return err
	}
	if err := use(f); err != nil {
		return d.abandon(buffer, err)
	}
	return d.closeBuffer(buffer)
}

// abandon gives up a file after an error, and returns that. Only a full disk has what fitted written.
func (d *DOS) abandon(buffer int, err error) error {
	if err == diskFull {
		_ = d.closeAll() // the first error is the one to report
	}
	if d.isExecBuffer(buffer) {
		d.memory()[execOpen] = 0
	}
	d.release(buffer)
	return err
}

func (d *DOS) closeNamed(n name) error {
	if buffer := d.findBuffer(n); buffer != 0 {
		return d.closeBuffer(buffer)
	}
	return nil
}

// onFile makes a command of something that is done to a file of any type.
func onFile(do func(file) error) func(*DOS, *request) error {
	return func(d *DOS, r *request) error { return d.withFile(r.name, opening{}, do) }
}

func (d *DOS) rename(r *request) error {
	return d.withFile(r.name, opening{}, func(f file) error { return f.rename(r.newName) })
}

func (d *DOS) catalog(*request) error {
	_, f, err := d.borrowBuffer()
	if err != nil {
		return err
	}
	if err := f.catalog(d.location()); err != nil {
		return err
	}
	d.setOption(volumeOption, int(d.memory()[ownBlock+blockVolumeFound]))
	return nil
}

func (d *DOS) mon(r *request) error {
	d.memory()[monitorFlags] |= r.monitored
	return nil
}

// noMon ends the line of a NOMON C, whether or not that has been shown.
func (d *DOS) noMon(r *request) error {
	if r.monitored&showCommands != 0 {
		d.pass(carriageReturn)
	}
	d.memory()[monitorFlags] &^= r.monitored
	return nil
}

func (d *DOS) selectOutput(r *request) error {
	d.two.SelectOutput(byte(r.number))
	return nil
}

func (d *DOS) selectInput(r *request) error {
	d.two.SelectInput(byte(r.number))
	return nil
}

func (d *DOS) maxFiles(r *request) error {
	d.memory()[execOpen] = 0
	if err := d.closeAll(); err != nil {
		return err
	}
	d.memory()[maxFiles] = byte(r.number)
	d.buildBuffers()
	return nil
}
