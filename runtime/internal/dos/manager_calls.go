package dos

import (
	"cmp"
	"errors"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

// The bytes of the file manager's parameter list. What most of them mean depends on the call.
const (
	paramCall    = managerParams
	paramSubcall = managerParams + 1 // of READ and WRITE
	paramRecord  = managerParams + 2 // its number; for OPEN its length; for RENAME the address of the new name
	paramOffset  = managerParams + 4 // in the record
	paramVolume  = managerParams + 4
	paramDrive   = managerParams + 5
	paramSlot    = managerParams + 6
	paramLength  = managerParams + 6 // of a range
	paramType    = managerParams + 7
	paramName    = managerParams + 8 // its address
	paramData    = managerParams + 8 // a byte, or the address of a range
	paramResult  = managerParams + 10
	paramWork    = managerParams + 12
	paramList    = managerParams + 14
	paramSector  = managerParams + 16

	scratchWorkArea = 0xB5D1
)

// The calls.
const (
	openCall = iota + 1
	closeCall
	readCall
	writeCall
	deleteCall
	catalogCall
	lockCall
	unlockCall
	renameCall
	positionCall
	initCall
	verifyCall
)

// The subcalls of READ and WRITE.
const (
	oneByte = iota + 1
	aRange
	positionAndByte
	positionAndRange
)

// commandCreates reports whether the last command was one that makes its file.
func (d *DOS) commandCreates() bool { return d.syntax(int(d.memory()[lastCommand]/2))&creates != 0 }

// managerRoutine is the file manager, as machine code calls it. It sets Carry after an error.
func (d *DOS) managerRoutine(c *cpu, create bool) error {
	d.memory()[paramResult] = 0
	err := d.managerCall(create)
	code, isCode := err.(Error)
	if err != nil && !isCode {
		return err
	}
	if err != nil {
		d.memory()[paramResult] = byte(code)
	}
	c.A = c.SetNZ(d.memory()[paramResult])
	c.Set(mos6502.Carry, err != nil)
	return d.finish(c, nil)
}

func (d *DOS) managerCall(create bool) error {
	m := d.memory()
	call := m[paramCall]
	f, err := d.fileAt(d.word(paramWork), d.word(paramList), d.word(paramSector))
	if err != nil {
		return errors.New("the file manager has been given buffers that are not in memory")
	}
	at := location{slot: m[paramSlot], drive: m[paramDrive], volume: m[paramVolume]}
	switch call {
	case 0:
		return nil
	case openCall:
		return d.managerOpen(f, at, create)
	case closeCall:
		return f.close()
	case readCall, writeCall:
		return d.managerTransfer(f, call == writeCall)
	case positionCall:
		f.seekRecord(d.word(paramRecord), d.word(paramOffset))
		return nil
	case catalogCall:
		return f.catalog(at)
	case initCall:
		return f.initialize(at)
	}

	change := map[byte]func() error{
		deleteCall: f.delete, lockCall: f.lock, unlockCall: f.unlock, verifyCall: f.verify,
		renameCall: func() error { return f.rename(d.nameAt(d.word(paramRecord))) },
	}[call]
	if change == nil {
		return rangeError
	}
	if err := d.managerOpen(f, at, create); err != nil {
		return err
	}
	return change()
}

// managerOpen starts every call that names a file, so even LOCK can make one. The result then says that it was not found, with no Carry.
func (d *DOS) managerOpen(f file, at location, create bool) error {
	m := d.memory()
	n := d.nameAt(d.word(paramName))
	err := f.open(n, at, false, 0)
	if err == fileNotFound && create {
		m[paramResult] = byte(fileNotFound)
		err = f.open(n, at, true, disk.FileType(m[paramType]))
	}
	if err != nil {
		return err
	}
	f.setWord(recordLength, cmp.Or(d.word(paramRecord), disk.SectorSize))
	m[paramType] = f.work[fileType]
	return nil
}

// managerTransfer is READ and WRITE. A range that is written is one byte longer than its length says.
func (d *DOS) managerTransfer(f file, writing bool) error {
	m := d.memory()
	subcall := m[paramSubcall]
	if subcall == positionAndByte || subcall == positionAndRange {
		f.seekRecord(d.word(paramRecord), d.word(paramOffset))
	}
	switch single := subcall == oneByte || subcall == positionAndByte; {
	case subcall == 0:
		return nil
	case subcall > positionAndRange:
		return badSubcall
	case single && writing:
		return f.WriteByte(m[paramData])
	case single:
		b, err := f.ReadByte()
		if err == nil {
			m[paramData] = b
		}
		return err
	}

	address, length := d.word(paramData), d.word(paramLength)
	if writing {
		d.setWord(paramData, address+length+1)
		d.setWord(paramLength, 0)
		return f.write(d.peekRange(address, length+1))
	}
	data, err := f.read(length)
	d.host.WriteBytes(address, data)
	d.setWord(paramData, address+len(data))
	d.setWord(paramLength, max(length-len(data)-1, 0)) // a byte is counted before it is read
	return err
}
