package console

// A Teletype is plain memory and a printing terminal. Each BASIC that used one
// had its own way of taking a line, so with a Type method it makes a [Computer].
type Teletype struct {
	RAM   *[65536]byte
	Top   int // memory ends here
	Paper *Paper
	Ring  func() // if it is set, is called when the bell is struck
	roll  Roll
}

// Roll is what has been printed, which is all of a teletype that changes besides its memory.
func (t *Teletype) Roll() *Roll { return &t.roll }

// Print prints a character.
func (t *Teletype) Print(c byte) {
	t.Paper.Print(c & 0x7F)
	t.roll.Put(c & 0x7F)
	if c&0x7F == Bell && t.Ring != nil {
		t.Ring()
	}
}

// PrintRun prints printable characters.
func (t *Teletype) PrintRun(text []byte) int {
	t.Paper.PrintRun(text)
	t.roll.PutRun(text)
	return len(text)
}

// Read returns the byte at an address.
func (t *Teletype) Read(address uint16) byte { return t.RAM[address] }

// Write sets the byte at an address, if there is memory there.
func (t *Teletype) Write(address uint16, value byte) {
	if int(address) < t.Top {
		t.RAM[address] = value
	}
}

// Display is the end of the roll: 72 columns wide where there is room, else 40.
func (t *Teletype) Display(room int) Display {
	columns := 72
	if room < columns {
		columns = 40
	}
	d := t.roll.Display(columns, WhenFull)
	d.Cursor = Cell{Char: ' ', Style: Inverse}
	return d
}
