package editor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// move reports whether a key was one that moves the cursor. With Shift, it selects.
func (v *view) move(key *tcell.EventKey) bool {
	to, ok := v.destination(key)
	if ok && key.Modifiers()&tcell.ModShift != 0 {
		v.cursor = to
	} else if ok {
		v.moveTo(to)
	}
	return ok
}

func (v *view) destination(event *tcell.EventKey) (position, bool) {
	key, far := event.Key(), event.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) != 0
	switch page := max(v.size.Y-1, 1); key {
	case tcell.KeyUp:
		return v.vertical(-1), true
	case tcell.KeyDown:
		return v.vertical(1), true
	case tcell.KeyPgUp:
		v.scroll(-page)
		return v.vertical(-page), true
	case tcell.KeyPgDn:
		v.scroll(page)
		return v.vertical(page), true
	}
	v.goal = noGoal
	from, to := v.selection()
	switch drop := from != to && event.Modifiers() == tcell.ModNone; {
	case key == tcell.KeyLeft && drop:
		return from, true
	case key == tcell.KeyRight && drop:
		return to, true
	case key == tcell.KeyLeft && far:
		return v.wordLeft(), true
	case key == tcell.KeyRight && far:
		return v.wordRight(), true
	case key == tcell.KeyLeft:
		return v.left(v.cursor), true
	case key == tcell.KeyRight:
		return v.right(v.cursor), true
	case key == tcell.KeyHome && far:
		return position{}, true
	case key == tcell.KeyEnd && far:
		return v.end(), true
	case key == tcell.KeyHome:
		return position{v.cursor.row, 0}, true
	case key == tcell.KeyEnd:
		return v.endOf(v.cursor.row), true
	}
	return v.cursor, false
}

func (b *buffer) left(p position) position {
	if p.at == 0 && p.row > 0 {
		return b.endOf(p.row - 1)
	}
	return position{p.row, clusterBefore(b.rows[p.row].text, p.at)}
}

func (b *buffer) right(p position) position {
	switch text := b.rows[p.row].text; {
	case p.at < len(text):
		return position{p.row, glyphAt(text, p.at).end}
	case p.row < len(b.rows)-1:
		return position{p.row + 1, 0}
	}
	return p
}

func inWord(c rune) bool {
	return unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark) || c == '$' || c == '%'
}

func outsideWord(c rune) bool { return !inWord(c) }

func (b *buffer) wordLeft() position {
	if b.cursor.at == 0 {
		return b.left(b.cursor)
	}
	before := strings.TrimRightFunc(b.current().text[:b.cursor.at], outsideWord)
	return b.clamp(position{b.cursor.row, len(strings.TrimRightFunc(before, inWord))})
}

func (b *buffer) wordRight() position {
	p, text := b.right(b.cursor), b.current().text
	for seen := false; p.row == b.cursor.row && p.at < len(text); p = b.right(p) {
		before, _ := utf8.DecodeLastRuneInString(text[:p.at])
		next, _ := utf8.DecodeRuneInString(text[p.at:])
		if seen = seen || inWord(before); seen && !inWord(next) {
			break
		}
	}
	return p
}
