package editor

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A panel shows the stacks and the variables, as they were when the machine stopped.
type panel struct {
	shown, focused bool
	entries        []entry
	chosen, top    int             // the entry that is selected, and the first on show
	area           image.Rectangle // where it was last drawn
	opened         string          // the array whose elements are listed
}

// An entry is a line of the panel: a variable, a watched expression, a place in a stack, or a heading.
type entry struct {
	text       string
	variable   *engine.Variable
	place      *engine.Place
	expression string
	changed    bool // since the panel was last filled
}

// fillPanel fills the panel from the machine.
func (e *Editor) fillPanel() {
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
	entries = append(e.expressionEntries(), entries...)
	entries = append(entries, entry{text: "Variables"})
	for _, v := range debugger.Variables() {
		add("", v)
		if v.Name == e.panel.opened {
			for _, element := range v.Elements {
				add("  ", element)
			}
		}
	}
	e.panel.entries = entries
	e.panel.chosen = min(e.panel.chosen, len(entries)-1)
}

// expressionEntries are the watched expressions as they stand, under their heading.
func (e *Editor) expressionEntries() (entries []entry) {
	for _, expression := range e.expressions {
		value, err := e.machine.Debugger().Look(expression)
		n := entry{text: expression + " = " + value, expression: expression}
		if err != nil {
			n.text = expression + ": " + err.Error()
		}
		n.changed = slices.ContainsFunc(e.panel.entries, func(old entry) bool { return old.expression == expression && old.text != n.text })
		entries = append(entries, n)
	}
	if entries == nil {
		return nil
	}
	return slices.Insert(entries, 0, entry{text: "Watched"})
}

func (e *Editor) focusPanel() {
	if !e.panel.shown || e.panel.entries == nil {
		e.fillPanel()
	}
	e.panel.shown = true
	e.panel.focused = true
	e.panel.moveBy(0)
}

// moveBy moves the choice down by some entries, or up.
func (p *panel) moveBy(by int) {
	p.chosen = min(max(p.chosen+by, 1), len(p.entries)-1) // the first entry is a heading
}

func (p *panel) height() int { return max(p.area.Dy(), 1) }

// scroll moves what is on show, and the choice as far as it must to stay in that.
func (p *panel) scroll(by int) {
	p.top = max(min(p.top+by, len(p.entries)-p.height()), 0)
	p.chosen = min(max(p.chosen, p.top+1), p.top+p.height()-1, len(p.entries)-1)
}

// panelKey takes a key while the panel has the focus. A key that edits gives the focus back to the source.
func (e *Editor) panelKey(event *tcell.EventKey) {
	p := &e.panel
	if by, ok := ui.ScrollDistance(event.Key(), p.height(), len(p.entries)); ok {
		p.moveBy(by)
		return
	}
	chosen := p.entries[p.chosen]
	switch key := event.Key(); {
	case key == tcell.KeyTab || key == tcell.KeyEscape:
		p.focused = false
		p.shown = e.suspended()
	case key == tcell.KeyCtrlW && chosen.variable != nil:
		e.toggleWatch(chosen.variable.Name)
	case (key == tcell.KeyCtrlD || key == tcell.KeyDelete) && chosen.expression != "":
		e.dropExpression(chosen.expression)
	case key == tcell.KeyEnter:
		e.openEntry(chosen)
	default:
		p.focused = isFunctionKey(key) || key == tcell.KeyCtrlP
		e.sourceKey(event)
	}
}

// openEntry goes to a GOSUB or FOR, sets a variable, or lists or hides the elements of an array.
func (e *Editor) openEntry(chosen entry) {
	switch v := chosen.variable; {
	case chosen.place != nil:
		e.pushJump()
		e.goToPlace(*chosen.place)
	case chosen.expression != "": // it may be too long for the panel
		e.message = message{text: chosen.text, isValue: true}
	case v == nil: // a heading
	case v.Elements == nil:
		e.askExpression(v.Name + "=")
	default:
		if e.panel.opened == v.Name {
			e.panel.opened = ""
		} else {
			e.panel.opened = v.Name
		}
		e.fillPanel()
		e.panel.chosen = max(0, slices.IndexFunc(e.panel.entries, func(n entry) bool { return n.text == chosen.text }))
	}
}

// fewestPanelRows is the least room below the program's screen that the panel will take.
const fewestPanelRows = 8

// cutPanel takes room for the panel from the side of r, or if that is narrow, from the foot, and rules it off.
func cutPanel(c ui.Canvas, r *image.Rectangle) (area image.Rectangle) {
	if r.Dx() >= 64 {
		area = *r
		*r = ui.CutLeft(&area, r.Dx()-min(r.Dx()*3/10, 40))
		c.FillRect(ui.CutLeft(&area, 1), c.Faint, "│")
	} else {
		area = ui.CutBottom(r, r.Dy()*2/5)
		c.FillRect(ui.CutTop(&area, 1), c.Faint, "─")
	}
	return area
}

func (e *Editor) drawPanel(c ui.Canvas, area image.Rectangle) {
	p := &e.panel
	p.area = area
	p.top = max(min(p.top, p.chosen-1, len(p.entries)-p.height()), p.chosen-p.height()+1, 0)
	for i := p.top; i < len(p.entries) && !area.Empty(); i++ {
		line := ui.CutTop(&area, 1)
		n := p.entries[i]
		style := c.Plain
		sign := " "
		switch {
		case n.variable == nil && n.place == nil && n.expression == "":
			style = c.Faint
		case n.changed:
			style = e.theme.warning.Bold(true)
		}
		if n.variable != nil && slices.Contains(e.watches, watchName(n.variable.Name)) && !strings.HasPrefix(n.text, " ") {
			sign = "●"
		}
		line = c.Text(line, e.theme.error, sign)
		if p.focused && i == p.chosen {
			style = c.Inverse()
			c.FillRect(line, style, " ")
		}
		c.Text(line, style, n.text)
		if ui.Width(n.text) > line.Dx() && !line.Empty() {
			c.Put(line.Max.X-1, line.Min.Y, "…", style)
		}
	}
}
