package microsoft

import (
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A dataReader is READ's place among the DATA. The original kept that as an
// address, which programs POKE to restore to a line of their choice.
type dataReader struct {
	data      []dataStatement // nil until needed
	places    []dataPlace     // between their items
	read      dataPlace       // after the last READ that was done; one that fails takes nothing
	nextData  int             // the index of the next DATA statement, for the READ under way
	dataMoved bool            // the address in memory is newer than read
}

type dataPlace struct {
	unread string
	next   int // the index of the next DATA statement
}

type dataStatement struct {
	line *basic.Line
	text string // with a comma in place of the keyword
	end  int    // the address after it
}

func (b *interpreter) restore() {
	b.recallPlace()
	b.read = dataPlace{}
	b.dataMoved = false
}

func (b *interpreter) startRead() {
	b.recallPlace()
	b.findData()
	if b.dataMoved {
		b.read = b.dataAt(b.pointer(dataPointer))
		b.dataMoved = false
	}
	b.source = fromData
	b.unread = b.read.unread
	b.nextData = b.read.next
	b.lendPlace()
}

func (b *interpreter) endRead() {
	b.recallPlace()
	b.read = dataPlace{b.unread, b.nextData}
}

// forgetData is for when the program's text has changed.
func (b *interpreter) forgetData() {
	b.recallPlace()
	b.data = nil
}

// findData finds the DATA statements, unless that has been done.
func (b *interpreter) findData() {
	if b.data != nil {
		return
	}
	b.data = []dataStatement{}
	at := b.pointer(textStart)
	for _, l := range b.host.Program.Lines {
		for _, s := range l.Statements {
			if data, ok := s.Body.(*basic.Data); ok {
				end := at
				if at < ramTop {
					end += lineHeader + b.host.Dialect().StoredOffset(l, s.Next())
				}
				b.data = append(b.data, dataStatement{l, "," + data.Text, end})
			}
		}
		at += b.host.Dialect().Size(l)
	}
	b.decodeData()
}

func (b *interpreter) takeDataStatement() error {
	if b.nextData >= len(b.data) {
		return vm.NoData
	}
	b.unread = b.data[b.nextData].text
	b.setPointer(dataLine, b.data[b.nextData].line.Number)
	b.nextData++
	return nil
}

// currentData is the statement that READ has come to. It is the zero value if there is none, or if machine code has just changed the text.
func (b *interpreter) currentData() dataStatement {
	if b.nextData == 0 || b.nextData > len(b.data) {
		return dataStatement{}
	}
	return b.data[b.nextData-1]
}

// dataString is an item of that statement, which takes no room for strings.
func (b *interpreter) dataString(item, left string) vm.Text {
	if t, ok := b.inDataStatement(b.currentData(), item, left); ok {
		return t
	}
	return b.host.VM.NewText(item).Borrowed()
}

// inDataStatement is an item as a string in the program's text, if that is in memory. But for any quote, the item starts what is left of the statement.
func (b *interpreter) inDataStatement(s dataStatement, item, left string) (t vm.Text, ok bool) {
	address := s.end - len(strings.TrimPrefix(left, `"`))
	return vm.TextAt(address, len(item)).Borrowed(), b.lines.Holds(address) && b.lines.Holds(address+len(item))
}

// dataAt is the place that an address stands for.
func (b *interpreter) dataAt(address int) dataPlace {
	for i, d := range b.data {
		switch left := d.end - address; {
		case left >= len(d.text):
			return dataPlace{next: i}
		case left >= 0:
			return dataPlace{d.text[len(d.text)-left:], i + 1}
		}
	}
	return dataPlace{next: len(b.data)}
}

// noteData puts READ's place where programs look for it.
func (b *interpreter) noteData() {
	b.recallPlace()
	switch {
	case b.dataMoved:
	case b.read.next == 0 || b.read.next > len(b.data):
		b.setPointer(dataPointer, b.pointer(textStart)-1)
	default:
		b.setPointer(dataPointer, b.data[b.read.next-1].end-len(b.read.unread))
	}
}
