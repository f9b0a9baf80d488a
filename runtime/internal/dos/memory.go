package dos

import (
	"github.com/russet-basic/russet/runtime/internal/apple"
)

// Where DOS lies in a machine of 48K. Its file buffers are below it.
const (
	Bottom = 0x9D00
	top    = apple.RAMTop
)

// The command interpreter's variables.
const (
	lastNumber    = 68     // in page zero: the slot or count of a command, and what the decimal printer prints
	firstBuffer   = 0x9D00 // points to the name of the first file buffer
	managerList   = 0x9D0E // points to the file manager's parameters
	execBuffer    = 0xAAB4 // points to the name of the EXEC file's buffer
	currentBuffer = 0xAA4F // and of the one that READ or WRITE uses

	reading       = 0xAA51 // 1 while READ is in force
	outputState   = 0xAA52
	trueOutput    = 0xAA53 // what the hooks held before DOS took them
	trueInput     = 0xAA55
	maxFiles      = 0xAA57
	errorCode     = 0xAA5C
	monitorFlags  = 0xAA5E
	lastCommand   = 0xAA5F // twice its place in the table of commands
	lastLength    = 0xAA60 // of the last BLOAD
	optionsGiven  = 0xAA65 // the low byte of a syntax
	optionValues  = 0xAA66 // a word each, in the order of optionLetters
	monitorsGiven = 0xAA74
	firstName     = 0xAA75
	secondName    = 0xAA93

	usualMaxFiles    = 0xAAB1
	commandCharacter = 0xAAB2 // Ctrl-D
	execOpen         = 0xAAB3 // the first letter of the EXEC file's name, or 0
	activeBASIC      = 0xAAB6 // 0 for Integer BASIC, $40 for Applesoft
	pointers         = 0xAAC1 // to RWTS's block, and to the buffers for the VTOC and the catalog
)

// The file manager's and RWTS's.
const (
	vtocBuffer     = 0xB3BB
	catalogBuffer  = 0xB4BB
	managerParams  = 0xB5BB
	ownBlock       = 0xB7E8 // the IOB
	driveTable     = 0xB7FB // the DCT, which describes a Disk II
	pageThreeStart = 0x3D0
	pageThreeEnd   = 0x3F0 // of what is DOS's alone
)

const diskSlot = apple.DiskSlot

// The opcodes that DOS writes, or looks for where a program may have patched it.
const jsr, jmp, lda, ldy, rts, nop = 0x20, 0x4C, 0xAD, 0xAC, 0x60, 0xEA

// memory is where DOS keeps its variables and buffers.
func (d *DOS) memory() *[65536]byte {
	if d.private != nil {
		return (*[65536]byte)(d.private)
	}
	return d.host.RAM
}

func (d *DOS) word(address int) int {
	m := d.memory()
	return int(m[address]) | int(m[address+1])<<8
}

func (d *DOS) setWord(address, value int) {
	m := d.memory()
	m[address] = byte(value)
	m[address+1] = byte(value >> 8)
}

func (d *DOS) setWords(address int, values ...int) {
	for i, value := range values {
		d.setWord(address+2*i, value)
	}
}

// Install puts DOS's variables, buffers and vectors in memory, as they are at its first prompt.
func (d *DOS) Install() {
	m := d.memory()
	clear(m[Bottom:top])
	d.setWords(firstBuffer, Bottom-firstBufferGap, inputEntry, outputEntry, firstName, secondName, lastLength, Bottom, managerParams)
	d.setWord(trueOutput, apple.Cout1)
	d.setWord(trueInput, apple.KeyIn)
	m[usualMaxFiles] = 3
	m[commandCharacter] = controlD
	d.setWords(pointers, ownBlock, vtocBuffer, catalogBuffer)
	d.installTables()
	d.installCatalogSettings()
	d.installBlock()
	d.restart()
}

// restart is DOS's part of a cold start: the usual buffers, no file open but EXEC's, NOMON, and the hooks and page 3 connected.
// The drive becomes the one that was last used, whatever the command has named.
func (d *DOS) restart() {
	m := d.memory()
	d.setOption(slotOption, int(m[ownBlock+blockSlot]/16))
	d.setOption(driveOption, int(m[ownBlock+blockDrive]))
	m[monitorFlags] = 0
	m[maxFiles] = m[usualMaxFiles]
	d.endReadAndWrite()
	d.buildBuffers()
	if d.Executing() { // building its buffer has erased only the first letter of its name
		m[d.word(execBuffer)] = m[execOpen]
	}
	d.attachToBASIC()
}

// attachToBASIC connects DOS to a BASIC that has started afresh: it sets HIMEM, page 3 and the hooks.
func (d *DOS) attachToBASIC() {
	m := d.memory()
	m[activeBASIC] = 0
	if d.isApplesoft() {
		m[activeBASIC] = 0x40
	}
	d.protectBuffers()
	d.installPageThree()
	d.reconnect()
}

// installPageThree writes the vectors by which programs find DOS, wherever it lies.
func (d *DOS) installPageThree() {
	const brkHandler, justReturn, monitor = 0xFA59, 0xFF58, 0xFF65
	var code []byte
	with := func(opcode byte, address uint16) { code = append(code, opcode, byte(address), byte(address>>8)) }
	with(jmp, warmStart)
	with(jmp, coldStart)
	with(jmp, managerEntry)
	with(jmp, rwtsEntry)
	with(lda, managerList+1)
	with(ldy, managerList)
	code = append(code, rts)
	with(lda, pointers+1)
	with(ldy, pointers)
	code = append(code, rts)
	with(jmp, reconnectEntry)
	code = append(code, nop, nop)
	with(jmp, brkHandler)
	code = append(code, warmStart&0xFF, warmStart>>8, warmStart>>8^0xA5) // for Reset, with the byte that vouches for it
	with(jmp, justReturn)                                                // &
	with(jmp, monitor)                                                   // Ctrl-Y
	with(jmp, monitor)                                                   // NMI
	code = append(code, monitor&0xFF, monitor>>8)                        // IRQ
	copy(d.memory()[pageThreeStart:], code)
}

// highBits is text as the Apple keeps it, with the top bit of each character set.
func highBits(text string) []byte {
	codes := []byte(text)
	for i := range codes {
		codes[i] |= 0x80
	}
	return codes
}
