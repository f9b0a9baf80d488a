package dos

import (
	"bytes"
	"errors"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/apple"
	"github.com/russet-basic/russet/runtime/internal/interp"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

type cpu = mos6502.CPU

// The addresses in DOS that machine code calls, most of them by way of page 3.
const (
	coldStart      = 0x9D84
	warmStart      = 0x9DBF
	reconnectEntry = 0xA851
	managerEntry   = 0xAAFD
	rwtsEntry      = 0xB7B5
)

// The steps of the routines in the hooks.
const (
	sendStep mos6502.Step = "DOS output" // the text is the caller's A, X and Y
	keyStep  mos6502.Step = "DOS input"
)

// addEntries adds DOS's routines to the ROM. While DOS is not resident they are the zeros that memory holds.
func (d *DOS) addEntries() {
	do := mos6502.Always
	entries := mos6502.Entries{
		coldStart:      {Name: "cold start", Do: d.coldStartRoutine, Doc: "Starts BASIC afresh, with no program."},
		warmStart:      {Name: "warm start", Do: d.warmStartRoutine, Doc: "Reconnects DOS and ends the run."},
		inputEntry:     {Name: "input hook", Cycles: 200, Do: d.InputRoutine, Doc: "Gives a key, from a file or the true hook."},
		outputEntry:    {Name: "output hook", Cycles: 200, Do: d.OutputRoutine, Doc: "Takes the character in A, as a command, for a file or for the true hook."},
		0xA095:         {Name: "clear names", Cycles: 610, Do: do(d.clearNamesRoutine), Doc: "Fills both names of files with spaces."},
		0xA180:         {Name: "do command", Cycles: 250, Do: d.commandRoutine, Doc: "Does the command whose place in the tables, doubled, is in 43615."},
		0xA316:         {Name: "CLOSE", Cycles: 200, Do: func(*cpu) error { return d.raise(d.closeAll()) }, Doc: "Closes every file."},
		0xA5B2:         {Name: "find BASIC", Cycles: 12, Do: do(findBASICRoutine), Doc: "Sets Z if the BASIC in ROM is the one whose first byte is in A."},
		0xA5B7:         {Name: "find BASIC", Cycles: 24, Do: do(findBASICRoutine), Doc: "The same, for a patch that has it try a language card first."},
		0xA6C4:         {Name: "error", Do: d.failing(syntaxError), Doc: "Raises SYNTAX ERROR."},
		0xA6C8:         {Name: "error", Do: d.failing(noBuffers), Doc: "Raises NO BUFFERS AVAILABLE."},
		0xA6CC:         {Name: "error", Do: d.failing(programTooLarge), Doc: "Raises PROGRAM TOO LARGE."},
		0xA6D0:         {Name: "error", Do: d.failing(fileTypeMismatch), Doc: "Raises FILE TYPE MISMATCH."},
		0xA6D2:         {Name: "error", Do: func(c *cpu) error { return d.raise(Error(c.A)) }, Doc: "Raises the error whose code is in A."},
		0xA6D5:         {Name: "error", Do: func(*cpu) error { return d.raise(Error(d.memory()[errorCode])) }, Doc: "Raises the error whose code is in 43612."},
		0xA702:         {Name: "message", Cycles: 400, Do: do(func(c *cpu) { apple.Say(c, d.message(Error(c.X))) }), Doc: "Prints the message of the error whose code is in X."},
		0xA7D4:         {Name: "build buffers", Cycles: 600, Do: do(func(*cpu) { d.buildBuffers() }), Doc: "Builds the file buffers again."},
		reconnectEntry: {Name: "reconnect", Cycles: 40, Do: do(func(*cpu) { d.reconnect() }), Doc: "Puts DOS back in the hooks."},
		managerEntry:   {Name: "file manager", Cycles: 400, Do: func(c *cpu) error { return d.managerRoutine(c, c.X == 0) }, Doc: "Does what its parameter list says; with X zero it may create a file."},
		0xAB06:         {Name: "file manager", Cycles: 400, Do: func(c *cpu) error { return d.managerRoutine(c, d.commandCreates()) }, Doc: "The file manager, which creates a file only if the last command may."},
		0xAE25:         {Name: "next file", Cycles: 200, Do: d.continueCatalogRoutine, Doc: "Goes on with a CATALOG that an RTS at 44578 has stopped."},
		0xAE2F:         {Name: "end row", Cycles: 30, Do: d.endRowRoutine, Doc: "Prints a Return, and pauses as CATALOG does."},
		0xAE42:         {Name: "print number", Cycles: 300, Do: do(d.decimalRoutine), Doc: "Prints the byte in 68 as three digits."},
		0xAFF7:         {Name: "read VTOC", Cycles: 100, Do: d.readVTOCRoutine, Doc: "Reads the disk's table of contents into DOS's buffer."},
		0xAFFB:         {Name: "write VTOC", Cycles: 100, Do: func(*cpu) error { return d.raise(d.scratchFile().writeVTOC()) }, Doc: "Writes it back."},
		0xB011:         {Name: "read catalog", Cycles: 100, Do: d.readCatalogRoutine, Doc: "Reads the catalog's first sector into DOS's buffer, or with C set its next. Sets C if there is none."},
		0xB037:         {Name: "write catalog", Cycles: 100, Do: d.writeCatalogRoutine, Doc: "Writes it back."},
		0xB230:         {Name: "next entry", Cycles: 22, Do: do(d.nextEntryRoutine), Doc: "Gives in X the offset of the entry after the one in 45980. Sets C after a sector's last."},
		rwtsEntry:      {Name: "RWTS", Cycles: 20, Do: do(d.rwtsRoutine), Doc: "Reads or writes the sector that the block at 256A + Y names."},
		0xBD00:         {Name: "RWTS", Do: do(d.rwtsRoutine), Doc: "Reads or writes the sector that the block at 256A + Y names."},
		0xBF00:         {Name: "ProDOS", Do: mos6502.Fail(errors.New("the program calls ProDOS, and Russet has only DOS 3.3")), Doc: "Stops: there is no ProDOS."},
	}
	for _, command := range commands {
		entries[command.handler] = mos6502.Entry{Name: command.word, Cycles: 200, Do: d.handlerRoutine(command), Doc: "As the command."}
	}
	firmware := &d.host.Firmware
	for address, entry := range entries {
		firmware.ROM.Entries[address] = d.whileResident(address, entry)
	}
	firmware.ROM.Steps[sendStep] = d.sendRoutine
	firmware.ROM.Steps[keyStep] = func(*cpu, string) error {
		d.reconnect()
		return nil
	}
	owner := firmware.Owner
	firmware.Owner = func(address uint16) string {
		if d.Resident() && address >= Bottom && address < top {
			return "DOS"
		}
		return owner(address)
	}
}

func (d *DOS) whileResident(address uint16, entry mos6502.Entry) mos6502.Entry {
	routine := entry.Do
	entry.Do = func(c *cpu) error {
		if !d.Resident() {
			return mos6502.Crash{Address: address}
		}
		return routine(c)
	}
	return entry
}

func (d *DOS) coldStartRoutine(*cpu) error { return d.startBASIC(d.isApplesoft()) }

func (d *DOS) warmStartRoutine(*cpu) error {
	d.memory()[monitorFlags] = 0
	d.endReadAndWrite()
	d.reconnect()
	return interp.Ended
}

// OutputRoutine takes a character that machine code prints.
func (d *DOS) OutputRoutine(c *cpu) error {
	d.useTrueHooks()
	err := d.take(c.A)
	if err == nil {
		return d.sendRoutine(c, string([]byte{c.A, c.X, c.Y}))
	}
	d.reconnect()
	if address, ok := err.(codeCall); ok {
		c.Jump(uint16(address))
		return nil
	}
	return d.raise(err)
}

// sendRoutine calls the true hooks with what DOS has queued, and then returns with the registers that it is given.
func (d *DOS) sendRoutine(c *cpu, registers string) error {
	if len(registers) != 3 {
		return mos6502.ErrBadContinuation
	}
	c.X, c.Y = registers[1], registers[2]
	if len(d.output) == 0 {
		c.A = c.SetNZ(registers[0])
		d.reconnect()
		return d.raise(d.takeFailure())
	}
	next := d.output[0]
	d.output = d.output[1:]
	then := mos6502.Continuation{Step: sendStep, Text: registers}
	if next == pause {
		c.Call(apple.RdKey, then)
		return nil
	}
	c.A = c.SetNZ(byte(next))
	c.Call(apple.Cout, then)
	return nil
}

// InputRoutine gives machine code a key. RDKEY has made the character under the cursor flash, and left that in A.
func (d *DOS) InputRoutine(c *cpu) error {
	d.useTrueHooks()
	key, err := d.give()
	if err == nil && key == 0 {
		c.Call(c.Pointer(apple.InputHook), mos6502.Continuation{Step: keyStep})
		return nil
	}
	d.reconnect()
	d.two.RestoreCursor(c)
	if err != nil {
		return d.raise(err)
	}
	c.A = c.SetNZ(key)
	return nil
}

// handlerRoutine makes a command's routine, which takes its names and options from DOS's variables.
func (d *DOS) handlerRoutine(command command) mos6502.Routine {
	return func(c *cpu) error { return d.finish(c, command.do(d, d.noted())) }
}

func (d *DOS) commandRoutine(c *cpu) error {
	r := d.noted()
	r.place = int(d.memory()[lastCommand] / 2)
	d.endReadAndWrite()
	return d.finish(c, d.dispatch(r))
}

// finish ends a routine that has done some of a command's work: it prints what that has queued, and acts on its result.
func (d *DOS) finish(c *cpu, result error) error {
	if address, ok := result.(codeCall); ok {
		c.Jump(uint16(address))
		return nil
	}
	code, isCode := result.(Error)
	if len(d.output) == 0 || result != nil && !isCode {
		return d.raise(result)
	}
	if isCode { // it is reported after the rest of a catalog
		d.failure = code
	}
	d.useTrueHooks()
	return d.sendRoutine(c, string([]byte{c.A, c.X, c.Y}))
}

func (d *DOS) failing(code Error) mos6502.Routine {
	return func(*cpu) error { return d.raise(code) }
}

func (d *DOS) clearNamesRoutine(c *cpu) {
	copy(d.memory()[firstName:], bytes.Repeat([]byte{space}, 2*disk.NameLength))
	c.A, c.Y = space, c.SetNZ(0)
}

func findBASICRoutine(c *cpu) {
	const basicROM = 0xE000
	c.Compare(c.A, c.Read(basicROM))
}

// rwtsRoutine is RWTS, for the block at 256A + Y.
func (d *DOS) rwtsRoutine(c *cpu) {
	const blockPointer = 72
	block := int(c.A)<<8 | int(c.Y)
	d.setWord(blockPointer, block)
	buffer := int(c.ReadWord(uint16(block + blockBuffer)))
	d.host.Change(d.host.AreasIn(interp.Span{From: buffer, To: buffer + disk.SectorSize})) // it may be an array or a string
	c.A = d.rwts(block)
	c.Set(mos6502.Carry, c.A != 0)
}
