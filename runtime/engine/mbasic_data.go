package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A dataReader is READ's place among the DATA. The original kept that as an
// address, which programs POKE to restore to a line of their choice.
type dataReader struct {
	data          []dataStatement // nil until needed
	read, reading dataPlace       // a READ that fails takes nothing
	dataMoved     bool            // the address in memory is newer than read
}

type dataPlace struct {
	unread []byte
	next   int // the index of the next DATA statement
}

type dataStatement struct {
	line *basic.Line
	text []byte // with a comma in place of the keyword
	end  int    // the address after it
}

func (b *mbasic) restore() { b.read, b.dataMoved = dataPlace{}, false }

func (b *mbasic) startRead() {
	if b.data == nil {
		b.findData()
	}
	if b.dataMoved {
		b.read, b.dataMoved = b.dataAt(b.pointer(dataPointer)), false
	}
	b.source, b.text, b.reading = compile.StartRead, &b.reading.unread, b.read
}

func (b *mbasic) findData() {
	b.data = []dataStatement{}
	at := b.pointer(textStart)
	for _, l := range b.program.Lines {
		for _, s := range l.Statements {
			if data, ok := s.Body.(*basic.Data); ok {
				end := at
				if at < ramTop {
					end += lineHeader + b.storedBefore(l, s.Next())
				}
				b.data = append(b.data, dataStatement{l, []byte("," + data.Text), end})
			}
		}
		at += b.Dialect().Size(l)
	}
}

func (b *mbasic) nextDatum() error {
	if b.reading.next == len(b.data) {
		return vm.NoData
	}
	b.reading = dataPlace{b.data[b.reading.next].text, b.reading.next + 1}
	return nil
}

// dataAt is the place that an address stands for.
func (b *mbasic) dataAt(address int) dataPlace {
	for i, d := range b.data {
		if left := d.end - address; left >= len(d.text) {
			return dataPlace{next: i}
		} else if left >= 0 {
			return dataPlace{d.text[len(d.text)-left:], i + 1}
		}
	}
	return dataPlace{next: len(b.data)}
}

// noteData puts READ's place where programs look for it.
func (b *mbasic) noteData() {
	if b.reading.next > 0 && b.reading.next <= len(b.data) {
		b.setPointer(dataLine, b.data[b.reading.next-1].line.Number)
	}
	switch {
	case b.dataMoved:
	case b.read.next == 0:
		b.setPointer(dataPointer, b.pointer(textStart)-1)
	default:
		b.setPointer(dataPointer, b.data[b.read.next-1].end-len(b.read.unread))
	}
}
