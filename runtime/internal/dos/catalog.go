package dos

import (
	"fmt"
	"math/bits"

	"github.com/russet-basic/russet/basic/disk"
)

// CATALOG's variables.
const (
	catalogPlace  = 0xB397 // of the sector in the catalog's buffer
	catalogOffset = 0xB39C // of the entry in hand, after the first
	rowsLeft      = 0xB39D // before the next pause
	typeLetters   = 0xB3A7
	volumeHeading = 0xB3AF // backwards
)

// Its settings, which were operands in the original's code, and which the magazines taught people to POKE.
const (
	firstScreenful = 0xADA4 // the Returns before the first pause
	headingLength  = 0xADAF // less one
	headingPointer = 0xADB1
	unlockedMark   = 0xADDC
	lockedMark     = 0xADE3
	nameLength     = 0xAE17 // less one
	screenful      = 0xAE3D // the Returns between pauses
)

// A step is a part of CATALOG that programs leave out, by writing NOPs over the original's instruction at that address.
type step int

const (
	firstRow     step = 0xADA8
	secondRow    step = 0xADAB
	printVolume  step = 0xADC0
	endHeading   step = 0xADC3
	afterHeading step = 0xADC6
	skipDeleted  step = 0xADD9
	printMark    step = 0xADE5
	printType    step = 0xADF9
	spaceOne     step = 0xADFE
	printSize    step = 0xAE0B
	spaceTwo     step = 0xAE10
	endEntry     step = 0xAE22 // an RTS here ends the command after one file
	countRow     step = 0xAE34 // an RTS does as well here
	skipPause    step = 0xAE37
	waitForKey   step = 0xAE39
)

func (d *DOS) installCatalogSettings() {
	const heading = "DISK VOLUME "
	m := d.memory()
	copy(m[typeLetters:], highBits("TIABSRAB"))
	for i, c := range highBits(heading) {
		m[volumeHeading+len(heading)-1-i] = c
	}
	m[headingLength] = byte(len(heading) - 1)
	d.setWord(headingPointer, volumeHeading)
	m[firstScreenful] = 22
	m[screenful] = 21
	m[unlockedMark] = space
	m[lockedMark] = '*' | 0x80
	m[nameLength] = disk.NameLength - 1
	// Programs that switch these off and on look at them to see which they are.
	for _, s := range []step{
		firstRow, secondRow, printVolume, endHeading, afterHeading, printMark, printType, spaceOne, printSize, spaceTwo, endEntry, waitForKey,
	} {
		m[s] = jsr
	}
}

func (d *DOS) does(s step) bool { return d.memory()[s] != nop }

// passAt passes characters, unless their step is left out.
func (d *DOS) passAt(s step, codes ...byte) {
	if d.does(s) {
		d.pass(codes...)
	}
}

func (d *DOS) endRowAt(s step) {
	if d.does(s) {
		d.endRow()
	}
}

// catalog prints the names of the files on a disk, up to the first entry that has never been used.
func (f file) catalog(at location) error {
	d := f.dos
	m := d.memory()
	at.volume = 0
	f.reset(at)
	if _, err := f.readVTOC(); err != nil {
		return err
	}
	m[rowsLeft] = m[firstScreenful]
	d.endRowAt(firstRow)
	d.endRowAt(secondRow)
	for i := range countDown(m[headingLength]) {
		d.pass(m[uint16(d.word(headingPointer)+int(m[headingLength])-i)])
	}
	d.passAt(printVolume, threeDigits(m[ownBlock+blockVolumeFound])...)
	d.endRowAt(endHeading)
	d.endRowAt(afterHeading)

	found, err := f.readCatalogSector(vtocBuffer)
	if !found {
		return err
	}
	return f.listFrom(0)
}

// countDown is how many times the original went round a loop that counts from n down to zero, and ends at a top bit.
func countDown(n byte) int { return max(int(int8(n-1)), -1) + 2 }

// listFrom prints the rest of the catalog, from an entry of the sector in the buffer.
func (f file) listFrom(offset int) error {
	d := f.dos
	m := d.memory()
	for range longestChain {
		for ; disk.FirstEntry+offset < disk.SectorSize; offset += disk.EntrySize {
			m[catalogOffset] = byte(offset)
			entry := m[catalogBuffer+disk.FirstEntry+offset:]
			if isUnused(entry) {
				return nil
			}
			if isDeleted(entry) && d.does(skipDeleted) {
				continue
			}
			d.passEntry(entry)
			if m[endEntry] == rts {
				return nil
			}
			d.endRowAt(endEntry)
		}
		found, err := f.readCatalogSector(catalogBuffer)
		if !found {
			return err
		}
		offset = 0
	}
	return ioError
}

// readCatalogSector reads the sector that the one in a buffer is linked to, if there is one.
func (f file) readCatalogSector(from int) (found bool, err error) {
	m := f.dos.memory()
	p := placeAt(m[from+disk.Link:])
	if p.track == 0 {
		return false, nil
	}
	p.put(m[catalogPlace:])
	err = f.transfer(readSector, p, catalogBuffer)
	return err == nil, err
}

// passEntry prints a file's lock, type, size and name. Only the low byte of the size shows.
func (d *DOS) passEntry(entry []byte) {
	m := d.memory()
	mark := m[unlockedMark]
	if entry[disk.EntryType]&disk.LockedFlag != 0 {
		mark = m[lockedMark]
	}
	d.passAt(printMark, mark)
	d.passAt(printType, m[typeLetters+bits.Len8(entry[disk.EntryType]&^disk.LockedFlag)])
	d.passAt(spaceOne, space)
	d.passAt(printSize, threeDigits(entry[disk.EntrySectors])...)
	d.passAt(spaceTwo, space)
	d.pass(entry[disk.EntryName:][:countDown(m[nameLength])]...)
}

// endRow prints a Return, and waits for a key if that fills the screen.
func (d *DOS) endRow() {
	m := d.memory()
	d.pass(carriageReturn)
	if !d.does(countRow) || m[countRow] == rts {
		return
	}
	m[rowsLeft]--
	if m[rowsLeft] != 0 && d.does(skipPause) {
		return
	}
	if d.does(waitForKey) {
		d.pauseOutput()
	}
	m[rowsLeft] = m[screenful]
}

func threeDigits(n byte) []byte { return highBits(fmt.Sprintf("%03d", n)) }
