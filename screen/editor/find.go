package editor

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// A search is text to look for, in either case. The zero value finds nothing.
type search struct {
	text    string
	pattern *regexp.Regexp
}

func newSearch(text string) search {
	if text == "" {
		return search{}
	}
	return search{text, regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(text, "\uFFFD")))}
}

// in returns the start and end of each match in a row.
func (s search) in(r *row) [][]int {
	if s.pattern == nil {
		return nil
	}
	return s.pattern.FindAllStringIndex(r.text, -1)
}

// seek selects the first match at or after a place, or with direction -1 the last before it. It goes round the end.
func (e *Editor) seek(from position, direction int) bool {
	for n := 0; n <= len(e.rows); n++ {
		row := (from.row + n*direction + len(e.rows)) % len(e.rows)
		matches := e.search.in(e.rows[row])
		if direction < 0 {
			slices.Reverse(matches)
		}
		for _, m := range matches {
			if n > 0 || (m[0] >= from.at) == (direction > 0) {
				e.anchor, e.cursor = position{row, m[0]}, position{row, m[1]}
				return true
			}
		}
	}
	if e.search.text != "" {
		e.complain("%q is not in the program.", e.search.text)
	}
	return false
}

func (e *Editor) findNext() {
	if e.search.text == "" {
		e.find()
		return
	}
	_, to := e.selection()
	e.seek(to, 1)
}

func (e *Editor) findPrevious() {
	from, _ := e.selection()
	e.seek(from, -1)
}

// askSearch asks what to look for, and finds it as it is typed.
func (e *Editor) askSearch(label, does string, then func()) *dialog {
	origin, to := e.selection()
	if origin != to && origin.row == to.row {
		e.search = newSearch(e.between(origin, to))
	}
	d := e.ask(label, e.search.text, does, func(string) {
		if from, _ := e.selection(); e.seek(from, 1) {
			then()
		}
	})
	d.changed = func() {
		e.search = newSearch(d.field.text())
		e.moveTo(origin)
		e.seek(origin, 1)
	}
	d.choices = append(d.choices,
		choice{hint{"Down", "next"}, tcell.KeyDown, func() { e.findNext(); e.dialog = d }},
		choice{hint{"Up", "previous"}, tcell.KeyUp, func() { e.findPrevious(); e.dialog = d }})
	return d
}

func (e *Editor) find() {
	e.remember()
	e.askSearch("Find", "stop here", func() {})
}

func (e *Editor) findAndReplace() {
	e.askSearch("Replace", "go on", func() {
		e.ask("With", "", "go on", func(with string) {
			if e.capitals {
				with = strings.ToUpper(with)
			}
			e.offerReplacement(with, e.matches(), 0)
		})
	})
}

// matches counts what the search finds.
func (e *Editor) matches() (n int) {
	for _, r := range e.rows {
		n += len(e.search.in(r))
	}
	return n
}

// offerReplacement asks about the selected match and then the next, once round the program.
func (e *Editor) offerReplacement(with string, left, replaced int) {
	if left == 0 {
		e.moveTo(e.cursor)
		e.say("Replaced %d.", replaced)
		return
	}
	pass := func(replace bool) {
		if replace {
			e.insert(with)
			replaced++
		}
		if left--; left > 0 && !e.seek(e.cursor, 1) {
			left = 0
		}
	}
	e.choose("Replace this one?",
		letter("Y", "yes", func() { pass(true); e.offerReplacement(with, left, replaced) }),
		letter("N", "no", func() { pass(false); e.offerReplacement(with, left, replaced) }),
		letter("A", "all the rest", func() {
			for left > 0 {
				pass(true)
			}
			e.offerReplacement(with, 0, replaced)
		}))
}
