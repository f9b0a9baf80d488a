package editor

import (
	"image"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// A dialog is a question at the foot of the screen. Escape dismisses it.
type dialog struct {
	label   string
	field   *buffer // the answer being typed; nil if it is a single key
	changed func()  // called when the field changes, if not nil
	choices []choice
}

// A choice is a key that answers a dialog, and closes it.
type choice struct {
	hint
	code tcell.Key // KeyRune for the letter in the hint
	do   func()
}

func letter(key, does string, do func()) choice { return choice{hint{key, does}, tcell.KeyRune, do} }

func (e *Editor) choose(question string, choices ...choice) {
	e.dialog = &dialog{label: question, choices: choices}
}

// ask asks for some text. The suggestion is selected, so typing replaces it.
func (e *Editor) ask(label, suggestion, does string, accept func(answer string)) *dialog {
	field := newBuffer(suggestion)
	field.cursor = field.end()
	enter := choice{hint{"Enter", does}, tcell.KeyEnter, func() { accept(field.text()) }}
	e.dialog = &dialog{label: label + ": ", field: field, choices: []choice{enter}}
	return e.dialog
}

func (e *Editor) answer(event *tcell.EventKey) {
	d := e.dialog
	for _, c := range d.choices {
		if c.code == event.Key() && (c.code != tcell.KeyRune || c.key == string(unicode.ToUpper(event.Rune()))) {
			e.dialog = nil
			c.do()
			return
		}
	}
	switch key := event.Key(); {
	case key == tcell.KeyEscape || key == tcell.KeyCtrlC:
		e.dialog = nil
	case d.field == nil:
	case key == tcell.KeyCtrlS || key == tcell.KeyCtrlQ || key >= tcell.KeyF1 && key <= tcell.KeyF12:
		e.dialog = nil
		e.key(event)
	case key == tcell.KeyCtrlV:
		d.insert(e.clipboard)
	case key == tcell.KeyRune:
		d.insert(string(event.Rune()))
	case d.field.erase(event):
		d.notify()
	default:
		(&view{buffer: d.field, size: image.Pt(1<<20, 1), goal: noGoal}).move(event)
	}
}

// insert types the first line of text.
func (d *dialog) insert(text string) {
	if d.field != nil {
		line, _, _ := strings.Cut(text, "\n")
		d.field.insert(line)
		d.notify()
	}
}

func (d *dialog) notify() {
	if d.changed != nil {
		d.changed()
	}
}

func (d *dialog) hints() []hint {
	var hints []hint
	for _, c := range d.choices {
		hints = append(hints, c.hint)
	}
	return append(hints, hint{"Esc", "cancel"})
}

// draw takes the room that it needs from the foot of r.
func (d *dialog) draw(c canvas, r *image.Rectangle) {
	if d.field == nil {
		rows := wrap(d.label, r.Dx())
		c.lines(cutBottom(r, len(rows)), c.strong, rows)
		c.HideCursor()
		return
	}
	rest := c.write(cutBottom(r, 1), c.strong, d.label)
	text, cursor, start := d.field.text(), d.field.cursor.at, 0
	for over := widthOf(text[:cursor]) - rest.Dx(); over >= 0 && start < cursor; {
		g := glyphAt(text, start)
		start, over = min(g.end, cursor), over-g.width
	}
	c.ShowCursor(rest.Min.X+widthOf(text[start:cursor]), rest.Min.Y)
	from, to := d.field.selection()
	rest = c.write(rest, c.plain, text[start:max(start, from.at)])
	rest = c.write(rest, c.bar, text[max(start, from.at):to.at])
	c.write(rest, c.plain, text[to.at:])
}
