package editor

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/help"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A page is text that covers the source until it is dismissed.
type page struct {
	paragraphs     []paragraph
	top            int // the first screen line on show
	height, length int // the screen lines on show, and in all, when it was last drawn
}

// A paragraph is text that hangs beside a label. Either may be empty.
type paragraph struct{ label, text string }

func (p *page) add(label, text string) { p.paragraphs = append(p.paragraphs, paragraph{label, text}) }

func (p *page) addKeyword(entry help.Entry) {
	p.add(entry.Syntax, "")
	p.add("    ", entry.Text)
	p.add("", "")
}

func (e *Editor) help() {
	p := new(page)
	if t, ok := e.tokenAtCursor(basic.KeywordToken, basic.FunctionToken); ok {
		if entry, found := help.Lookup(e.dialect, t.Text); found {
			p.addKeyword(entry)
		}
	}
	p.add(fmt.Sprintf("%-4s", ui.MenuHint().Key), "A menu of all these, for when the terminal keeps a key for itself")
	for _, c := range e.commands() {
		p.add(fmt.Sprintf("%-4s", cmp.Or(c.Key, ui.MenuHint().Key)), c.Help)
	}
	p.add("", "")
	p.add("", "^S is Ctrl-S. Ctrl with Left or Right moves by words, and with Home or End to the ends of the program. "+
		"On an empty row, start a statement to take the line number on offer, or type a number of your own.")
	p.add("", "")
	p.add("", "The mouse places the cursor, selects and scrolls. Double-click for a word, and click in the margin for a breakpoint.")
	p.add("", "")
	p.add("The keywords of "+e.dialect.Title, "")
	p.add("", "")
	for _, entry := range help.Entries(e.dialect) {
		p.addKeyword(entry)
	}
	e.page = p
}

func (e *Editor) pageKey(event *tcell.EventKey) {
	p := e.page
	if by, ok := ui.ScrollDistance(event.Key(), p.height, p.length); ok {
		p.top += by
		return
	}
	e.page = nil
	if key := event.Key(); key != tcell.KeyF1 && key != tcell.KeyEnter && key != tcell.KeyEscape && key != tcell.KeyRune {
		e.key(event) // a command that was just looked up works at once
	}
}

func (p *page) draw(c ui.Canvas, r image.Rectangle) {
	c.Hints(ui.CutBottom(&r, 1), []ui.Hint{{Key: "Esc", Does: "back"}, {Key: "Up/Down/PgUp/PgDn", Does: "scroll"}})
	ui.CutLeft(&r, 1)
	var lines []paragraph
	for _, para := range p.paragraphs {
		if para.text == "" {
			for _, text := range ui.Wrap(para.label, r.Dx()) {
				lines = append(lines, paragraph{label: text})
			}
			continue
		}
		label := para.label
		for _, text := range ui.Wrap(para.text, r.Dx()-len(label)) {
			lines = append(lines, paragraph{label, text})
			label = fmt.Sprintf("%*s", len(label), "")
		}
	}
	p.height, p.length = r.Dy(), len(lines)
	p.top = max(min(p.top, p.length-p.height), 0)
	for _, line := range lines[p.top:] {
		rest := c.Text(ui.CutTop(&r, 1), c.Strong, line.label)
		c.Text(rest, c.Plain, line.text)
	}
}
