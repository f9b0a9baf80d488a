package listing

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/russet-basic/russet/basic"
)

// Text is a program as a listing: its bounds in memory, its lines, and any bytes beside them.
func Text(p *basic.Program) string {
	var text strings.Builder
	for _, command := range bounds(p) {
		text.WriteString(command + "\n")
	}
	for _, l := range p.Lines {
		text.WriteString(l.Text + "\n")
	}
	for _, b := range p.Memory {
		text.WriteString(hexRows(b))
	}
	return text.String()
}

// bounds are the commands that set the bounds of memory that a program asks for.
func bounds(p *basic.Program) (commands []string) {
	if p.Lomem != 0 {
		commands = append(commands, boundCommand(p.Dialect, "LOMEM", p.Lomem))
	}
	if p.Himem != 0 {
		commands = append(commands, boundCommand(p.Dialect, "HIMEM", p.Himem))
	}
	return commands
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

// Legible is Visible for messages and file names, which keep their accents and alphabets.
func Legible(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if size > 1 && unicode.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(Visible(text[:size]))
		}
		text = text[size:]
	}
	return out.String()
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
