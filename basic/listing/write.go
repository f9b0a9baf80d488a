package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// Text is a program as a listing: its bounds in memory, its lines, and any bytes beside them.
func Text(p *basic.Program) string {
	var text strings.Builder
	for _, command := range bounds(p) {
		text.WriteString(command + "\n")
	}
	for _, l := range p.Lines {
		text.WriteString(asRow(l.Text) + "\n")
	}
	for _, b := range p.Memory {
		text.WriteString(hexRows(b))
	}
	return text.String()
}

// asRow is a line's text, with Unicode's signs for the control characters that would not come back from a file.
func asRow(line string) string {
	const lostInFiles = "\x00\t\n\f\r\x1a"
	if !strings.ContainsAny(line, lostInFiles) {
		return line
	}
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune(lostInFiles, c) {
			return firstPicture + c
		}
		return c
	}, line)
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
	if d.Family == basic.WozFamily { // its numbers have a sign and fifteen bits
		address = int(int16(address))
	}
	return fmt.Sprintf("%s%s%d", word, cmp.Or(d.BoundsSign, "="), address)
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
