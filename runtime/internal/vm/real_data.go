package vm

// READ is a run of Host instructions, and the host's services define it. But the host can decode the DATA
// beforehand, and lend the machine its place among them. Quick instructions then take the ordinary items without it.

// A ReadStep says which part of READ, or RESTORE, a Host instruction is.
type ReadStep uint8

// The steps.
const (
	NotRead    ReadStep = iota
	StartRead           // go to the place where the last READ ended
	ReadNumber          // A = the next item
	ReadText            // A$ = the next item
	EndItem             // check the text after the item
	EndRead             // the next READ starts here
	Restore             // the next READ starts at the first item
)

// A Datum is an item of DATA, decoded for both kinds of variable.
type Datum struct {
	Number               Number // rounded
	Text                 Text   // borrowed
	NumberCost, TextCost int32  // the cycles that it takes to read it; 0 if that is left to the host
	Line                 int32  // the number of its line if it is its statement's first, or else -1
}

// Data is the items, and two places among them.
type Data struct {
	Items       []Datum
	LineAddress uint8 // where the number of the line is noted, in page zero
	lent        bool
	places      [2]uint32 // by the constants below
}

const (
	nextItem = iota // of the READ that is under way
	nextRead        // of the next READ; one that fails takes nothing
)

// Lend lets the machine go on with the READ that has just started, at an item, and with any that follow.
func (d *Data) Lend(item int) {
	d.lent = true
	d.places = [2]uint32{uint32(item), uint32(item)}
}

// Recall takes the places back, if they have been lent: that of the READ under way, and that of the next.
func (d *Data) Recall() (item, read int, wasLent bool) {
	wasLent = d.lent
	d.lent = false
	return int(d.places[nextItem]), int(d.places[nextRead]), wasLent
}

// datum is the item that q is to read, or nil. Its place is q.low.
func (d *Data) datum(q *quick) *Datum {
	if i := uint(d.places[q.low&1]); d.lent && i < uint(len(d.Items)) {
		return &d.Items[i]
	}
	return nil
}

// passDatum moves on from the item that q has read. Place q.span moves too.
func (m *Machine) passDatum(q *quick, item *Datum) {
	d := &m.Data
	next := d.places[q.low&1] + 1
	d.places[nextItem] = next
	d.places[q.span&1] = next
	if item.Line >= 0 {
		m.RAM[d.LineAddress] = byte(item.Line)
		m.RAM[d.LineAddress+1] = byte(item.Line >> 8)
	}
}
