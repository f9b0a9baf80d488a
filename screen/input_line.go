package screen

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// An inputLine is the line being typed. The machine gets it only when it is whole,
// so it can be edited even though the Apple-1 could not move its cursor back.
type inputLine struct {
	ui.Field
	history    []string // the lines that have been entered, oldest first
	depth      int      // how many lines back in the history the text is from, or 0
	unfinished string   // what was being typed before the history was called up
}

// maxHistory is how many earlier lines are kept.
const maxHistory = 500

// key edits the line. The key's ASCII code, if it has one, is c.
// Modifiers are ignored, since the machine's display cannot show a selection.
func (l *inputLine) key(key tcell.Key, c byte) {
	switch key {
	case tcell.KeyLeft, tcell.KeyRight, tcell.KeyHome, tcell.KeyEnd, tcell.KeyDelete:
		l.Edit(key, tcell.ModNone)
	case tcell.KeyCtrlA:
		l.Edit(tcell.KeyHome, tcell.ModNone)
	case tcell.KeyCtrlE:
		l.Edit(tcell.KeyEnd, tcell.ModNone)
	case tcell.KeyCtrlK:
		l.SetText(l.Text()[:l.Cursor()])
	case tcell.KeyCtrlU, tcell.KeyCtrlX:
		l.SetText("")
	case tcell.KeyUp:
		l.recallHistory(l.depth + 1)
	case tcell.KeyDown:
		l.recallHistory(l.depth - 1)
	default:
		l.typeASCII(c)
	}
}

// typeASCII carries out a key of the original keyboard.
func (l *inputLine) typeASCII(c byte) {
	switch {
	case c == console.Backspace:
		l.Edit(tcell.KeyBackspace, tcell.ModNone)
	case c == console.Escape:
		l.SetText("")
	case (c >= ' ' || c == console.Bell) && c < 0x7F && len(l.Text()) < basic.MaxLineLength:
		l.Insert(string(rune(c)))
	}
}

// typeKeys carries out keys that were typed ahead or pasted.
func (l *inputLine) typeKeys(keys string) {
	for _, c := range []byte(keys) {
		l.typeASCII(c)
	}
}

// recallHistory replaces the text with the line that was entered depth lines ago.
func (l *inputLine) recallHistory(depth int) {
	if l.depth == 0 {
		l.unfinished = l.Text()
	}
	l.depth = min(max(depth, 0), len(l.history))
	if l.depth == 0 {
		l.SetText(l.unfinished)
	} else {
		l.SetText(l.history[len(l.history)-l.depth])
	}
}

// submit returns the text, adds it to the history, and starts an empty line.
func (l *inputLine) submit() string {
	text := l.Text()
	if n := len(l.history); text != "" && (n == 0 || l.history[n-1] != text) {
		l.history = append(l.history[max(0, n-maxHistory):], text)
	}
	l.SetText("")
	l.depth = 0
	return text
}

// overlay writes the line on a copy of the display, wrapping and scrolling as the machine will. It returns the rows that it has scrolled off.
func (l *inputLine) overlay(d *console.Display) (pushedOff []string) {
	text := strings.ToUpper(l.Text())
	x, y := d.X, d.Y
	for i := range len(text) + 1 { // the cursor may be after the last character
		if x >= d.Columns {
			x, y = 0, y+1
		}
		if y == console.Rows {
			if i > l.Cursor() && d.Y == 0 {
				return pushedOff // the cursor stays in sight
			}
			pushedOff = append(pushedOff, d.Row(0))
			scrollUp(d)
			y--
		}
		if i == l.Cursor() {
			d.X, d.Y = x, y
		}
		if i < len(text) {
			char := max(text[i], ' ') // a bell shows as a space
			d.Text[y][x] = console.Cell{Char: char}
			if i == l.Cursor() {
				d.Cursor = console.Cell{Char: char, Style: console.Inverse}
			}
		}
		x++
	}
	return pushedOff
}

// scrollUp moves a display's text and cursor up by a row.
func scrollUp(d *console.Display) {
	copy(d.Text[:], d.Text[1:])
	d.Text[console.Rows-1] = blankRow(d.Columns)
	d.Y--
}

func blankRow(columns int) []console.Cell { return slices.Repeat([]console.Cell{{Char: ' '}}, columns) }
