package editor

import (
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/help"
)

// A page is text that covers the source until it is dismissed.
type page struct {
	paragraphs     []paragraph
	top            int
	height, length int // in screen lines, when it was last drawn
}

// A paragraph is text that hangs beside a label. Either may be empty.
type paragraph struct{ label, text string }

func (p *page) add(label, text string) { p.paragraphs = append(p.paragraphs, paragraph{label, text}) }

func (p *page) explain(entry help.Entry) {
	p.add(entry.Syntax, "")
	p.add("    ", entry.Text)
	p.add("", "")
}

func (e *Editor) help() {
	p := new(page)
	if t, ok := e.tokenAtCursor(basic.KeywordToken, basic.FunctionToken); ok {
		if entry, found := help.Lookup(e.dialect, t.Text); found {
			p.explain(entry)
		}
	}
	for _, c := range e.commands() {
		p.add(fmt.Sprintf("%-4s", c.key), c.help)
	}
	p.add("", "")
	p.add("", "^S is Ctrl-S. Ctrl with Left or Right moves by words, and with Home or End to the ends of the program. "+
		"On an empty row, start a statement to take the line number on offer, or type a number of your own.")
	p.add("", "")
	p.add("The keywords of "+e.dialect.Title, "")
	p.add("", "")
	for _, entry := range help.Entries(e.dialect) {
		p.explain(entry)
	}
	e.page = p
}

func (e *Editor) pageKey(event *tcell.EventKey) {
	p := e.page
	if by, ok := scrolling(event.Key(), p.height, p.length); ok {
		p.top += by
		return
	}
	e.page = nil
	if key := event.Key(); key != tcell.KeyF1 && key != tcell.KeyEnter && key != tcell.KeyEscape && key != tcell.KeyRune {
		e.key(event) // it was just looked up
	}
}

func (p *page) draw(c canvas, r image.Rectangle) {
	c.hints(cutBottom(&r, 1), []hint{{"Esc", "back"}, {"Up/Down/PgUp/PgDn", "scroll"}})
	cutLeft(&r, 1)
	var lines []paragraph
	for _, para := range p.paragraphs {
		if para.text == "" {
			for _, text := range wrap(para.label, r.Dx()) {
				lines = append(lines, paragraph{label: text})
			}
			continue
		}
		label := para.label
		for _, text := range wrap(para.text, r.Dx()-len(label)) {
			lines = append(lines, paragraph{label, text})
			label = fmt.Sprintf("%*s", len(label), "")
		}
	}
	p.height, p.length = r.Dy(), len(lines)
	p.top = max(min(p.top, p.length-p.height), 0)
	for _, line := range lines[p.top:] {
		c.write(c.write(cutTop(&r, 1), c.strong, line.label), c.plain, line.text)
	}
}
