package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// longestStored is the most bytes in a stored line. The originals count them in one byte.
const longestStored = 255

// A layout is a program in the memory of its original.
type layout struct {
	image    basic.Block   // the lines, and any machine code attached to them
	pointers []basic.Block // what BASIC needs in order to find them
	beside   []basic.Block // data and machine code elsewhere in memory
}

func layOut(p *basic.Program) (*layout, error) {
	for _, l := range p.Lines {
		if size := p.Dialect.Size(l); size > longestStored {
			return nil, fmt.Errorf("line %d takes %d bytes, and %s stores at most %d", l.Number, size, p.Dialect.Title, longestStored)
		}
		if p.Dialect.Family == basic.MicrosoftFamily && slices.Contains(l.Stored(), 0) {
			return nil, fmt.Errorf("line %d has a NUL, which would end it in %s", l.Number, p.Dialect.Title)
		}
	}
	m := new(layout)
	himem := cmp.Or(p.Himem, p.Dialect.Himem)
	var room int
	if p.Dialect.Family == basic.WozFamily {
		room = m.layOutWoz(p, himem)
	} else {
		room = m.layOutApplesoft(p, himem)
	}
	if size := len(m.image.Data); size >= room {
		return nil, fmt.Errorf("the program takes %d bytes, and %s has room for %d", size, p.Dialect.Title, max(room-1, 0))
	}
	for _, b := range p.Memory {
		if b.Address < m.image.Address || b.End() > m.image.End() {
			m.beside = append(m.beside, b)
		}
	}
	return m, nil
}

// layOutWoz puts the program just below HIMEM, and returns how many bytes there are for it.
func (m *layout) layOutWoz(p *basic.Program, himem int) (room int) {
	const autoFlag = 0xF8
	lomem := cmp.Or(p.Lomem, basic.WozLomem)
	data := append(p.AppendWoz(nil), p.Below(himem)...)
	m.image = basic.Block{Address: himem - len(data), Data: data}
	m.pointers = []basic.Block{words(wozLomem, lomem, himem), words(wozStart, m.image.Address, lomem)}
	setsFlag := slices.ContainsFunc(p.Memory, func(b basic.Block) bool { return b.Address <= autoFlag && autoFlag < b.End() })
	if !setsFlag && p.Dialect.Computer == basic.AppleI {
		// An Apple-1 that is entered warm has never cleared this.
		m.pointers = append(m.pointers, basic.Block{Address: autoFlag, Data: []byte{0}})
	}
	return himem - lomem
}

// layOutApplesoft puts the program at the start of its memory, and returns how many bytes there are for it.
func (m *layout) layOutApplesoft(p *basic.Program, himem int) (room int) {
	start := basic.ApplesoftStart
	for _, b := range p.Memory {
		if b.Address <= applesoftStart && applesoftStart+2 <= b.End() {
			start = max(wordAt(b.Data[applesoftStart-b.Address:]), 1)
		}
	}
	m.image = basic.Block{Address: start, Data: append(p.AppendMicrosoft(nil, start), p.After(start)...)}
	lomem := max(p.Lomem, m.image.End())
	m.pointers = []basic.Block{
		words(applesoftStart, start, lomem, lomem, lomem), words(applesoftEnd, m.image.End()),
		{Address: start - 1, Data: []byte{0}}, // RUN starts here, as if at the end of a line
	}
	if p.Himem != 0 { // otherwise it stays below DOS
		m.pointers = append(m.pointers, words(applesoftHimem, himem))
	}
	return himem - start
}

// words is a block of 16-bit numbers, each with its low byte first.
func words(address int, values ...int) basic.Block {
	b := basic.Block{Address: address}
	for _, v := range values {
		b.Data = append(b.Data, byte(v), byte(v>>8))
	}
	return b
}

// Dump is what to type into an Apple's monitor to load a program. It ends at BASIC's prompt, ready for RUN.
func Dump(p *basic.Program) (string, error) {
	if p.Dialect.WarmStart == "" {
		return "", fmt.Errorf("%s has no monitor dumps; only apple1, integer and applesoft have", p.Dialect.Name)
	}
	m, err := layOut(p)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, b := range slices.Concat(m.beside, m.pointers, []basic.Block{m.image}) {
		text.WriteString(hexRows(b))
	}
	return text.String() + p.Dialect.WarmStart + "\n", nil
}

// Tokenized is a program as an Apple II saved it, with or without DOS's two bytes of
// length. It is not whole if the program has bounds or data that such a file cannot hold.
func Tokenized(p *basic.Program, prefixed bool) (data []byte, whole bool, err error) {
	if p.Dialect.Computer != basic.AppleII {
		return nil, false, fmt.Errorf("%s has no tokenized files; only integer and applesoft have", p.Dialect.Name)
	}
	m, err := layOut(p)
	if err != nil {
		return nil, false, err
	}
	if prefixed {
		data = words(0, len(m.image.Data)).Data
	}
	return append(data, m.image.Data...), len(m.beside) == 0 && p.Lomem == 0 && p.Himem == 0, nil
}
