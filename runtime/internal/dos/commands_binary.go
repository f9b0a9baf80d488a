package dos

import (
	"encoding/binary"
	"slices"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/interp"
)

var binaryOnly = []disk.FileType{disk.Binary}

// A binary file is an address, a length and that many bytes. A program's file has no address.

// bsave writes one byte more than it is asked to, as the file manager does with any range.
func (d *DOS) bsave(r *request) error {
	address, length := d.option(addressOption), d.option(lengthOption)
	return d.withFile(r.name, opening{types: binaryOnly}, func(f file) error {
		return f.write(slices.Concat(wordBytes(address), wordBytes(length), d.peekRange(address, length+1)))
	})
}

func (d *DOS) bload(r *request) error {
	return d.withFile(r.name, opening{types: binaryOnly, staysOpen: true}, func(f file) error {
		address, err := readWord(f)
		if err != nil {
			return err
		}
		length, err := readWord(f)
		if err != nil {
			return err
		}
		if !r.has(addressOption) {
			d.setOption(addressOption, address)
		}
		d.setWord(lastLength, length)
		return d.readInto(f, d.option(addressOption), length)
	})
}

// readInto stores each byte as it is read. Large games reach into the file's own buffers,
// which they survive because the original works in a copy of the work area.
func (d *DOS) readInto(f file, address, length int) error {
	inMemory := f.work
	f.work = slices.Clone(inMemory)
	defer copy(inMemory, f.work)
	for i := range length {
		b, err := f.ReadByte()
		if err == endOfData {
			break
		}
		if err != nil {
			return err
		}
		d.host.Write(uint16(address+i), b)
	}
	return nil
}

// A codeCall is the result of a command that ends by calling machine code at that address.
// How that is done depends on whether the command came from BASIC or from other machine code.
type codeCall uint16

func (codeCall) Error() string { return "call" }

func (d *DOS) brun(r *request) error {
	if err := d.bload(r); err != nil {
		return err
	}
	return codeCall(d.option(addressOption))
}

func wordBytes(n int) []byte { return binary.LittleEndian.AppendUint16(nil, uint16(n)) }

// readUpTo reads that many bytes, or fewer: DOS does not mind a file that ends too soon.
func readUpTo(f file, n int) ([]byte, error) {
	data, err := f.read(n)
	if err == endOfData {
		return data, nil
	}
	return data, err
}

func readWord(f file) (int, error) {
	data, err := readUpTo(f, 2)
	return int(binary.LittleEndian.Uint16(append(data, 0, 0))), err
}

// readCounted reads a length, and as many of that many bytes as there are.
func readCounted(f file) (data []byte, length int, err error) {
	length, err = readWord(f)
	if err != nil {
		return nil, 0, err
	}
	data, err = readUpTo(f, length)
	return data, length, err
}

// peekRange goes by the Apple's bus, wherever DOS itself lies.
func (d *DOS) peekRange(address, length int) []byte {
	return d.host.ReadSpan(interp.Span{From: address, To: address + length})
}
