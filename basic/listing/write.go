package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// Text is a program as a listing: its bounds in memory, its lines, and any bytes beside them.
func Text(p *basic.Program) string {
	var text strings.Builder
	for _, bound := range []struct {
		word    string
		address int
	}{{"LOMEM", p.Lomem}, {"HIMEM", p.Himem}} {
		if bound.address != 0 {
			text.WriteString(boundCommand(p.Dialect, bound.word, bound.address) + "\n")
		}
	}
	for _, l := range p.Lines {
		text.WriteString(l.Text + "\n")
	}
	for _, b := range p.Memory {
		text.WriteString(hexRows(b))
	}
	return text.String()
}

// boundCommand is LOMEM or HIMEM as the dialect spells it.
func boundCommand(d *basic.Dialect, word string, address int) string {
	if d.Strict {
		address = int(int16(address))
	}
	if strangeCommands(d, map[string]bool{word + ":": true}) > 0 {
		return fmt.Sprintf("%s=%d", word, address)
	}
	return fmt.Sprintf("%s:%d", word, address)
}

// hexRows is bytes as they are typed into a monitor.
func hexRows(b basic.Block) string {
	var text strings.Builder
	for row := range slices.Chunk(b.Data, 8) {
		fmt.Fprintf(&text, "%04X: % X\n", b.Address, row)
		b.Address += len(row)
	}
	return text.String()
}

// Visible spells out the control characters in text, so that a terminal does not obey them.
func Visible(text string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		if c &= 0x7F; c < ' ' && c != '\n' || c == 0x7F {
			out.WriteByte('^')
			c ^= 0x40
		}
		out.WriteByte(c)
	}
	return out.String()
}
