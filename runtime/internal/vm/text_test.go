package vm

import (
	"fmt"
	"strings"
	"testing"
)

func TestWozStrings(t *testing.T) {
	from := func(n int) Instr { return Instr{Op: From, A: t1, B: y, C: k(n)} }
	upto := func(first, last int) Instr { return Instr{Op: Upto, A: t1, B: t1, C: k(first), D: k(last)} }
	seek := func(n int) Instr { return Instr{Op: Seek, A: x, C: k(n)} }
	paste := func(n int, r Reg) Instr { return Instr{Op: Paste, A: x, B: r, C: k(n)} }
	for name, c := range map[string]struct {
		code  []Instr // x$ starts as "ABC", and y$ as "RUSSET"
		want  string
		fault Fault
	}{
		"assign":                 {[]Instr{paste(1, y)}, "RUSSET", NoFault},
		"overwrite":              {[]Instr{seek(2), paste(2, y)}, "ARUSSET", NoFault},
		"append":                 {[]Instr{{Op: Length, A: t1, B: x}, increment(t1), {Op: Paste, A: x, B: y, C: t1}}, "ABCRUSSET", NoFault},
		"paste into itself":      {[]Instr{paste(2, x)}, "AAAA", NoFault},
		"keep what fits":         {[]Instr{paste(4, y), paste(10, y)}, "ABCRUSSETRUS", TextTooLong},
		"seek past the end":      {[]Instr{seek(5)}, "ABC", BadSlice},
		"seek a non-byte":        {[]Instr{seek(256)}, "ABC", NotByte},
		"the rest":               {[]Instr{from(4), paste(1, t1)}, "SET", NoFault},
		"a slice":                {[]Instr{from(2), upto(2, 3), paste(1, t1)}, "US", NoFault},
		"an empty slice":         {[]Instr{from(2), upto(2, 1), paste(1, t1)}, "", NoFault},
		"a slice from 0":         {[]Instr{from(0)}, "ABC", BadSlice},
		"a slice after the end":  {[]Instr{from(7)}, "ABC", BadSlice},
		"a slice beyond the end": {[]Instr{from(2), upto(2, 7)}, "ABC", BadSlice},
	} {
		t.Run(name, func(t *testing.T) {
			s := assemblePair(c.code...).set(func(m *Machine) {
				dimText(m, x, "ABC")
				dimText(m, y, "RUSSET")
			}).run(t).expect(t, c.fault)
			equal(t, "x$", s.Texts[x], c.want)
		})
	}
}

func TestMicrosoftStrings(t *testing.T) {
	long := strings.Repeat("L", 128)
	for _, c := range []struct {
		in     Instr
		y      string
		text   string // the result, if it is a string
		number float64
		fault  Fault
	}{
		{in: Instr{Op: Len, B: y}, y: "ABC", number: 3},
		{in: Instr{Op: Asc, B: y}, y: "ABC", number: 65},
		{in: Instr{Op: Asc, B: y}, fault: BadQuantity},
		{in: Instr{Op: Val, B: y}, y: " 1 2E1X", number: 120},
		{in: Instr{Op: Val, B: y}, y: "1E99", fault: Overflow},
		{in: Instr{Op: Join, B: y, C: y}, y: "A", text: "AA"},
		{in: Instr{Op: Join, B: y, C: y}, y: "AB", text: "ABAB"},
		{in: Instr{Op: Join, B: z, C: y}, y: "AB", text: "AB"},
		{in: Instr{Op: Join, B: y, C: y}, y: long, fault: TextTooLong},
		{in: Instr{Op: Left, B: y, C: k(2)}, y: "ABC", text: "AB"},
		{in: Instr{Op: Left, B: y, C: k(9)}, y: "ABC", text: "ABC"},
		{in: Instr{Op: Left, B: y, C: k(0)}, y: "ABC", fault: BadQuantity},
		{in: Instr{Op: Right, B: y, C: k(2)}, y: "ABC", text: "BC"},
		{in: Instr{Op: Right, B: y, C: k(256)}, y: "ABC", fault: BadQuantity},
		{in: Instr{Op: Mid, B: y, C: k(2), D: k(1)}, y: "ABC", text: "B"},
		{in: Instr{Op: Mid, B: y, C: k(2), D: k(0)}, y: "ABC"},
		{in: Instr{Op: Mid, B: y, C: k(5), D: k(255)}, y: "ABC"},
		{in: Instr{Op: Mid, B: y, C: k(1), D: k(-1)}, y: "ABC", fault: BadQuantity},
		{in: Instr{Op: Char, B: k(65)}, text: "A"},
		{in: Instr{Op: Char, B: k(256)}, fault: BadQuantity},
		{in: Instr{Op: Str, B: k(12)}, text: "12"},
		{in: Instr{Op: Str, B: k(12), N: 1}, text: " 12"},
		{in: Instr{Op: Str, B: k(-12), N: 1}, text: "-12"},
		{in: Instr{Op: MoveText, B: y}, y: "ABC", text: "ABC"},
	} {
		t.Run(c.in.Op.Form(), func(t *testing.T) {
			c.in.A = x
			s := assemblePair(c.in).set(func(m *Machine) { m.Texts[y] = m.NewText(c.y) }).run(t).expect(t, c.fault)
			if c.fault == NoFault {
				equal(t, "the string", s.Texts[x], c.text)
				equal(t, "the number", s.Reals[x], c.number)
			}
		})
	}
}

func TestAStoredStringTakesRoomUnlessItIsInTheProgram(t *testing.T) {
	p := assemblePair(Instr{Op: MoveText, A: x, B: y}).set(func(m *Machine) { m.TextRoom = 7 })
	store := func(text string) snapshot {
		return p.set(func(m *Machine) { m.Texts[y] = m.NewText(text) }).run(t)
	}
	equal(t, "the room after four", store("FOUR").expect(t, NoFault).Room, 3)
	store("FIVE").expect(t, NoMemory) // the old string is not freed first
	equal(t, "the room after two", store("TO").expect(t, NoFault).Room, 5)
	s := p.set(func(m *Machine) { m.Texts[y] = m.NewText("A LONG LITERAL").Borrowed() }).run(t).expect(t, NoFault)
	equal(t, "the room after a literal", s.Room, 7)
}

func TestGarbageCollectionKeepsEveryLiveString(t *testing.T) {
	const turns = 100_000 // of 201 new characters each, which is more than a Text's offset can reach
	filler := strings.Repeat("F", 200)
	p := assemblePair(
		Instr{Op: ForF, A: w, B: other, C: k(1)},
		Instr{Op: Join, A: x, B: y, C: z},
		Instr{Op: NextF},
	).set(func(m *Machine) {
		m.Reals[other] = turns
		m.Texts[y] = m.NewText(filler).Borrowed()
		m.Texts[z] = m.NewText("END").slice(1, 1)
		dimText(m, w, "BUFFER")
		for i := range 30 {
			m.Texts[Registers+i] = m.NewText(fmt.Sprint("CELL ", i))
		}
	})
	buffer := p.quick.Texts[w]
	s := p.run(t).expect(t, NoFault)
	equal(t, "the variables", s.Texts[x:list], []string{filler + "N", filler, "N", "BUFFER"})
	for i := range 30 {
		equal(t, "a cell", s.Texts[int(endOfVariables)+i], fmt.Sprint("CELL ", i))
	}
	equal(t, "the place of a Woz buffer", p.quick.Texts[w], buffer)
	equal(t, "the room that the borrowed string takes", p.quick.Texts[y].SpaceUsed(), 0)
	if size := cap(p.quick.heap); size > maxHeap/2 {
		t.Errorf("the heap has grown to %d bytes", size)
	}
}
