package listing

import (
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// A monitor takes bytes in hex, as both Apples' monitors did.
type monitor struct {
	blocks    []basic.Block
	address   int
	addressed bool // a row has given one
}

// take reads a row: an address and a colon, or a colon alone to go on, and then bytes.
func (m *monitor) take(row string) {
	address, bytes, _ := strings.Cut(strings.Replace(row, "-", ":", 1), ":")
	if n, err := strconv.ParseUint(strings.TrimSpace(address), 16, 16); err == nil {
		m.address = int(n)
		m.addressed = true
	}
	for field := range strings.FieldsSeq(bytes) {
		n, _ := strconv.ParseUint(field, 16, 8) // the row has matched a pattern
		m.store(byte(n))
	}
}

func (m *monitor) store(b byte) {
	if n := len(m.blocks); n == 0 || m.blocks[n-1].End() != m.address {
		m.blocks = append(m.blocks, basic.Block{Address: m.address})
	}
	last := &m.blocks[len(m.blocks)-1]
	last.Data = append(last.Data, b)
	m.address = (m.address + 1) & 0xFFFF
}
