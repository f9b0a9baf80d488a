package apple

import (
	"strings"

	"github.com/russet-basic/russet/runtime/console"
)

const (
	rightArrow = 0x15
	cancel     = 0x18 // Ctrl-X
	// A line rings the bell from this length on, and is cancelled when it outgrows its page.
	longLine, fullLine = 248, 255
)

// takeKey takes the next key from the keyboard, and does not echo it.
func (a *Two) takeKey() (byte, error) {
	key, err := a.host.TakeKey()
	if err == nil {
		a.latch = key
	}
	return key, err
}

// KeepCase makes the next key of a line keep its case, as DOS sees to for a file's.
func (a *Two) KeepCase() { a.asIs = a.host.Asking() }

// Type takes a key of a line, as the monitor's GETLN does. The left arrow rubs
// out, the right arrow takes the character under the cursor, Ctrl-X cancels
// the line, and Escape makes the next key a cursor move.
func (a *Two) Type(line *[]byte, key byte) bool {
	asIs := a.asIs
	a.asIs = false
	switch {
	case a.escaped:
		a.escaped = a.followEscape(key)
		return false
	case key == console.Escape:
		a.escaped = true
		return false
	case key == rightArrow:
		key = cell(a.ram[a.cursor()]).Char
	case key >= 0x60 && !asIs:
		key -= 0x20
	}
	n := len(*line)
	a.ram[LineBuffer+n&0xFF] = key | 0x80
	if key == console.Return {
		a.ClearLine()
		a.send(key)
		return true
	}
	a.echo(key)
	if n >= longLine && key != console.Backspace && key != cancel {
		a.send(console.Bell)
	}
	switch {
	case key == console.Backspace && n > 0:
		*line = (*line)[:n-1]
	case key == console.Backspace:
		a.askAgain(line)
	case key == cancel || n >= fullLine:
		a.send('\\')
		a.askAgain(line)
	default:
		*line = append(*line, key)
	}
	return false
}

// send prints a character through the output hook.
func (a *Two) send(c byte) { a.host.Send(c) }

// echo shows a typed character, which is never inverse or flashing.
func (a *Two) echo(key byte) {
	mask := a.ram[TextMask]
	a.ram[TextMask] = 0xFF
	a.send(key)
	a.ram[TextMask] = mask
}

func (a *Two) askAgain(line *[]byte) {
	*line = (*line)[:0]
	a.send(console.Return)
	a.send(a.ram[Prompt])
}

// followEscape does the key after Escape. With the Autostart ROM, I, J, K and M
// move the cursor too, and it reports that the next key needs no Escape.
func (a *Two) followEscape(key byte) (again bool) {
	if i := strings.IndexByte("IJKM", key); i >= 0 && a.autostart {
		a.escape("DBAC"[i])
		return true
	}
	a.escape(key)
	return false
}

func (a *Two) escape(key byte) {
	switch key {
	case '@':
		a.Home()
	case 'A':
		a.Advance()
	case 'B':
		a.Back()
	case 'C':
		a.Down()
	case 'D':
		a.Up()
	case 'E':
		a.ClearLine()
	case 'F':
		a.ClearBelow()
	}
}
