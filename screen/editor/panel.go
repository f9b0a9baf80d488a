package editor

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/engine"
)

// A panel shows the stacks and the variables, as they were when the machine stopped.
type panel struct {
	shown, focused bool
	entries        []entry
	chosen, top    int
	height         int
	opened         string // the array whose elements are listed
}

// An entry is a line of the panel: a variable, a place in a stack, or a heading.
type entry struct {
	text     string
	variable *engine.Variable
	place    *engine.Place
	changed  bool // since the panel was last filled
}

// inspect fills the panel from the machine.
func (e *Editor) inspect() {
	before := map[string]string{}
	for _, old := range e.panel.entries {
		if v := old.variable; v != nil {
			before[v.Name] = v.Value
		}
	}
	var entries []entry
	add := func(indent string, v engine.Variable) {
		was, known := before[v.Name]
		entries = append(entries, entry{text: indent + v.Name + " = " + v.Value, variable: &v, changed: known && was != v.Value})
	}
	debugger := e.machine.Debugger()
	for _, at := range slices.Backward(debugger.Calls()) {
		entries = append(entries, entry{text: fmt.Sprintf("%d GOSUB", at.Line), place: &at})
	}
	for _, l := range slices.Backward(debugger.Loops()) {
		text := fmt.Sprintf("%d FOR %s=%s TO %s", l.For.Line, l.Variable, l.Value, l.Limit)
		if l.Step != "1" {
			text += " STEP " + l.Step
		}
		entries = append(entries, entry{text: text, place: &l.For})
	}
	if len(entries) > 0 {
		entries = slices.Insert(entries, 0, entry{text: "Stacks"})
	}
	entries = append(entries, entry{text: "Variables"})
	for _, v := range debugger.Variables() {
		if add("", v); v.Name == e.panel.opened {
			for _, element := range v.Elements {
				add("  ", element)
			}
		}
	}
	e.panel.entries, e.panel.chosen = entries, min(e.panel.chosen, len(entries)-1)
}

func (e *Editor) focusPanel() {
	if !e.panel.shown || e.panel.entries == nil {
		e.inspect()
	}
	e.panel.shown, e.panel.focused = true, true
	e.panel.choose(0)
}

func (p *panel) choose(by int) {
	p.chosen = min(max(p.chosen+by, 1), len(p.entries)-1) // the first entry is a heading
}

// panelKey reports whether it has taken a key. One that edits goes back to the source.
func (e *Editor) panelKey(event *tcell.EventKey) bool {
	p := &e.panel
	if by, ok := scrolling(event.Key(), p.height, len(p.entries)); ok {
		p.choose(by)
		return true
	}
	chosen := p.entries[p.chosen]
	switch key := event.Key(); {
	case key == tcell.KeyTab || key == tcell.KeyEscape:
		p.focused, p.shown = false, e.suspended()
	case key == tcell.KeyCtrlW && chosen.variable != nil:
		e.toggleWatch(chosen.variable.Name)
	case key == tcell.KeyEnter:
		e.open(chosen)
	default:
		p.focused = key >= tcell.KeyF1 && key <= tcell.KeyF12 || key == tcell.KeyCtrlP
		return false
	}
	return true
}

func (e *Editor) open(chosen entry) {
	switch v := chosen.variable; {
	case chosen.place != nil:
		e.remember()
		e.show(*chosen.place)
	case v == nil:
	case v.Elements == nil:
		e.askExpression(v.Name + "=")
	default:
		if e.panel.opened == v.Name {
			e.panel.opened = ""
		} else {
			e.panel.opened = v.Name
		}
		e.inspect()
		e.panel.chosen = max(0, slices.IndexFunc(e.panel.entries, func(n entry) bool { return n.text == chosen.text }))
	}
}

// drawPanel takes its room from the side of r, or if that is narrow, from the foot.
func (e *Editor) drawPanel(c canvas, r *image.Rectangle) {
	var area image.Rectangle
	if r.Dx() >= 64 {
		area = *r
		*r = cutLeft(&area, r.Dx()-min(r.Dx()*3/10, 40))
		c.fill(cutLeft(&area, 1), c.faint, "│")
	} else {
		area = cutBottom(r, r.Dy()*2/5)
		c.fill(cutTop(&area, 1), c.faint, "─")
	}
	p := &e.panel
	p.height = max(area.Dy(), 1)
	p.top = max(min(p.top, p.chosen-1, len(p.entries)-p.height), p.chosen-p.height+1, 0)
	for i := p.top; i < len(p.entries) && !area.Empty(); i++ {
		line, n := cutTop(&area, 1), p.entries[i]
		style, sign := c.plain, " "
		switch {
		case n.variable == nil && n.place == nil:
			style = c.faint
		case n.changed:
			style = c.warning.Bold(true)
		}
		if n.variable != nil && slices.Contains(e.watches, watchName(n.variable.Name)) && !strings.HasPrefix(n.text, " ") {
			sign = "●"
		}
		line = c.write(line, c.mistake, sign)
		if p.focused && i == p.chosen {
			style = c.bar
			c.fill(line, style, " ")
		}
		if c.write(line, style, n.text); widthOf(n.text) > line.Dx() && !line.Empty() {
			c.Put(line.Max.X-1, line.Min.Y, "…", style)
		}
	}
}

// scrolling is how far a key moves through a list.
func scrolling(key tcell.Key, height, length int) (by int, ok bool) {
	by, ok = map[tcell.Key]int{
		tcell.KeyUp: -1, tcell.KeyDown: 1,
		tcell.KeyPgUp: -height, tcell.KeyPgDn: height,
		tcell.KeyHome: -length, tcell.KeyEnd: length,
	}[key]
	return by, ok
}
