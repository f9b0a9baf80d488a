package dos

import (
	"encoding/binary"

	"github.com/russet-basic/russet/basic/disk"
)

// A file is a view of the memory in which the file manager keeps an open file: a work area, and the
// buffers for one track and sector list and one sector of data. Changes reach the disk when another sector is wanted, or at CLOSE.
type file struct {
	dos        *DOS
	work       []byte
	list, data int // addresses
}

// The bytes of a work area. A place is a track and then a sector.
const (
	firstListPlace = 0
	listPlace      = 2 // of the list in the buffer; track 0 for none
	flags          = 4
	dataPlace      = 5  // of the sector in the buffer
	entrySector    = 7  // how many sectors of the catalog come before the file's entry
	entryOffset    = 8  // and where in its sector that is, after the first entry
	listStart      = 11 // the number in the file of the list's first sector
	dataNumber     = 15 // and of the sector in the buffer
	positionSector = 19
	positionByte   = 21
	recordLength   = 23
	recordNumber   = 25
	recordOffset   = 27
	sizeInSectors  = 29
	spareTrack     = 32 // a track that the file has taken whole, or 0
	spareSectors   = 33 // those of it that are not used yet, a bit each
	fileType       = 37
	fileSlot       = 38 // times 16
	fileDrive      = 39
	fileVolume     = 40 // with its bits inverted
)

// The flags.
const (
	listChanged = 0x80
	dataChanged = 0x40
	sizeChanged = 0x02
)

const noSector = 0xFFFF

// A place is where a sector is on its disk. Track 0 stands for none.
type place struct{ track, sector byte }

func placeAt(b []byte) place { return place{b[0], b[1]} }

func (p place) put(b []byte) { b[0], b[1] = p.track, p.sector }

func (d *DOS) fileAt(work, list, data int) (file, error) {
	if work > top-workAreaSize || max(list, data) > top-disk.SectorSize {
		return file{}, errOverwritten
	}
	return file{d, d.memory()[work:][:workAreaSize], list, data}, nil
}

func (f file) word(at int) int { return int(binary.LittleEndian.Uint16(f.work[at:])) }

func (f file) setWord(at, value int) { binary.LittleEndian.PutUint16(f.work[at:], uint16(value)) }

func (f file) buffer(address int) []byte { return f.dos.memory()[address:][:disk.SectorSize] }

// transfer has RWTS read or write a sector of the file's disk, or format that.
func (f file) transfer(command byte, p place, buffer int) error {
	d := f.dos
	block := d.memory()[ownBlock:]
	block[blockSlot] = f.work[fileSlot]
	block[blockDrive] = f.work[fileDrive]
	block[blockVolume] = ^f.work[fileVolume]
	block[blockCommand] = command
	p.put(block[blockTrack:])
	d.setWord(ownBlock+blockBuffer, buffer)
	code := d.rwts(ownBlock)
	d.memory()[paramVolume] = block[blockVolumeFound]
	copy(d.memory()[scratchWorkArea:], f.work) // the original worked there, and programs look there for the last file's type and drive
	switch code {
	case 0:
		return nil
	case protectedDisk:
		return writeProtected
	case wrongVolume:
		return volumeMismatch
	}
	return ioError
}

// flush writes a buffer, if its flag says that it has changed.
func (f file) flush(flag byte, placeField, buffer int) error {
	if f.work[flags]&flag == 0 {
		return nil
	}
	if err := f.transfer(writeSector, placeAt(f.work[placeField:]), buffer); err != nil {
		return err
	}
	f.work[flags] &^= flag
	return nil
}

func (f file) flushData() error { return f.flush(dataChanged, dataPlace, f.data) }
func (f file) flushList() error { return f.flush(listChanged, listPlace, f.list) }

// readList reads the list that starts with a sector of that number.
func (f file) readList(p place, start int) error {
	if err := f.flushList(); err != nil {
		return err
	}
	p.put(f.work[listPlace:])
	f.setWord(listStart, start)
	return f.transfer(readSector, p, f.list)
}

// nextList goes on to the file's next list. If there is none, a file that is being written gets one.
func (f file) nextList(writing bool) error {
	list := f.buffer(f.list)
	start := f.word(listStart) + disk.PairsInList
	if next := placeAt(list[disk.Link:]); next.track != 0 {
		return f.readList(next, start)
	}
	if !writing {
		return endOfData
	}
	next, err := f.allocate()
	if err != nil {
		return err
	}
	next.put(list[disk.Link:])
	f.work[flags] |= listChanged
	if err := f.flushList(); err != nil {
		return err
	}
	clear(list)
	binary.LittleEndian.PutUint16(list[disk.ListPosition:], uint16(start))
	next.put(f.work[listPlace:])
	f.setWord(listStart, start)
	return f.transfer(writeSector, next, f.list)
}

// findList brings in the list that has the sector of that number.
func (f file) findList(number int, writing bool) error {
	if number < f.word(listStart) {
		if err := f.readList(placeAt(f.work[firstListPlace:]), 0); err != nil {
			return err
		}
	}
	for number >= f.word(listStart)+disk.PairsInList {
		if err := f.nextList(writing); err != nil {
			return err
		}
	}
	return nil
}

// findData brings in the sector that the file's position is in. If there is none, a file that is being written gets one.
func (f file) findData(writing bool) error {
	number := f.word(positionSector)
	if number == f.word(dataNumber) {
		return nil
	}
	if err := f.flushData(); err != nil {
		return err
	}
	if err := f.findList(number, writing); err != nil {
		return err
	}
	entry := f.buffer(f.list)[disk.FirstPair+2*(number-f.word(listStart)):]
	p := placeAt(entry)
	var err error
	switch {
	case p.track != 0:
		err = f.transfer(readSector, p, f.data)
	case writing:
		p, err = f.addData(entry)
	default:
		err = endOfData
	}
	if err != nil {
		return err
	}
	p.put(f.work[dataPlace:])
	f.setWord(dataNumber, number)
	return nil
}

// addData gives the file an empty sector, and notes it in an entry of the list.
func (f file) addData(entry []byte) (place, error) {
	p, err := f.allocate()
	if err != nil {
		return place{}, err
	}
	p.put(entry)
	clear(f.buffer(f.data))
	f.work[flags] |= listChanged | dataChanged
	return p, nil
}

// position is the number of the next byte to be read or written.
func (f file) position() int { return f.word(positionSector)<<8 | int(f.work[positionByte]) }

func (f file) setPosition(n int) {
	f.setWord(positionSector, n>>8)
	f.work[positionByte] = byte(n)
}

// seekRecord moves to a byte of a record.
func (f file) seekRecord(record, offset int) {
	f.setWord(recordNumber, record)
	f.setWord(recordOffset, offset)
	f.setPosition(record*f.word(recordLength) + offset)
}

// advance passes a byte, and tells the file manager's caller where that was.
func (f file) advance() {
	f.dos.setWord(paramRecord, f.word(recordNumber))
	f.dos.setWord(paramOffset, f.word(recordOffset))
	f.setPosition(f.position() + 1)
	f.setWord(recordOffset, f.word(recordOffset)+1)
	if f.word(recordOffset) == f.word(recordLength) {
		f.setWord(recordOffset, 0)
		f.setWord(recordNumber, f.word(recordNumber)+1)
	}
}

// ReadByte reads the next byte. The error is endOfData only if its sector is missing.
func (f file) ReadByte() (byte, error) {
	if err := f.findData(false); err != nil {
		return 0, err
	}
	b := f.buffer(f.data)[f.work[positionByte]]
	f.advance()
	return b, nil
}

// WriteByte writes the next byte.
func (f file) WriteByte(b byte) error {
	if f.work[fileType]&disk.LockedFlag != 0 {
		return fileLocked
	}
	if err := f.findData(true); err != nil {
		return err
	}
	f.buffer(f.data)[f.work[positionByte]] = b
	f.work[flags] |= dataChanged
	f.advance()
	return nil
}

// read reads that many bytes, or as many as there are, with endOfData.
func (f file) read(n int) ([]byte, error) {
	data := make([]byte, 0, n)
	for range n {
		b, err := f.ReadByte()
		if err != nil {
			return data, err
		}
		data = append(data, b)
	}
	return data, nil
}

func (f file) write(data []byte) error {
	for _, b := range data {
		if err := f.WriteByte(b); err != nil {
			return err
		}
	}
	return nil
}
