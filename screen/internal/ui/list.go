package ui

import (
	"image"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// A List is rows of text, of which one is picked.
type List struct {
	Rows   []string
	Picked int

	top    int // the first row on show
	height int // how many were on show when it was last drawn
}

// Move carries out a key that picks another row, and reports whether the key was one of those.
func (l *List) Move(key tcell.Key) bool {
	distance, ok := ScrollDistance(key, l.height, len(l.Rows))
	l.Picked = max(0, min(l.Picked+distance, len(l.Rows)-1))
	return ok
}

// Pick is Move, and for a letter picks the next row that starts with it.
func (l *List) Pick(event *tcell.EventKey) {
	if event.Key() != tcell.KeyRune {
		l.Move(event.Key())
		return
	}
	for n := range l.Rows {
		i := (l.Picked + 1 + n) % len(l.Rows)
		if strings.HasPrefix(strings.ToLower(strings.TrimSpace(l.Rows[i])), strings.ToLower(string(event.Rune()))) {
			l.Picked = i
			return
		}
	}
}

// Draw shows the list in r, scrolled so that the picked row is in sight. If it does not all fit, the last row says where that is.
func (l *List) Draw(c Canvas, r image.Rectangle) {
	if len(l.Rows) > r.Dy() {
		c.Text(CutBottom(&r, 1), c.Faint, " "+strconv.Itoa(l.Picked+1)+" of "+strconv.Itoa(len(l.Rows)))
	}
	l.height = max(1, r.Dy())
	l.top = max(0, l.Picked-l.height+1, min(l.top, l.Picked, len(l.Rows)-l.height))
	for i := l.top; i < len(l.Rows) && !r.Empty(); i++ {
		c.Text(CutTop(&r, 1), c.Plain.Reverse(i == l.Picked), l.Rows[i])
	}
}
