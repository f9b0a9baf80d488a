package editor

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
)

const gutterWidth = 2

// Draw fills the terminal. The caller shows it.
func (e *Editor) Draw(t tcell.Screen) {
	c, r := canvas{t, e.theme}, image.Rectangle{Max: image.Pt(t.Size())}
	t.Fill(' ', c.plain)
	t.HideCursor()
	if e.copied {
		t.SetClipboard([]byte(e.clipboard))
		e.copied = false
	}
	e.drawTitle(c, cutTop(&r, 1))
	if e.page != nil {
		e.page.draw(c, r)
		return
	}
	c.hints(cutBottom(&r, min(2, r.Dy()/6)), e.hints())
	if e.dialog != nil {
		e.dialog.draw(c, &r)
	}
	e.drawMessage(c, &r)
	if e.panel.shown {
		e.drawPanel(c, &r)
	}
	e.drawSource(c, r)
}

func (e *Editor) drawTitle(c canvas, r image.Rectangle) {
	name := " " + filepath.Base(cmp.Or(e.document.Name, "new program"))
	if e.modified() {
		name += " *"
	}
	var status string
	if latest := e.checker.latest.Load(); latest != nil {
		status = count(latest.errors, "error") + count(latest.warnings, "warning")
	}
	if e.suspended() {
		status = "stopped  " + status
	}
	if long := status + e.dialect.Title + " "; widthOf(name+long)+2 <= r.Dx() {
		status = long
	}
	c.fill(r, c.bar, " ")
	c.write(cutLeft(&r, max(r.Dx()-widthOf(status), r.Dx()/3)), c.bar.Bold(true), name)
	c.write(r, c.bar, status)
}

func count(n int, noun string) string {
	switch n {
	case 0:
		return ""
	case 1:
		return "1 " + noun + "  "
	}
	return fmt.Sprintf("%d %ss  ", n, noun)
}

// drawMessage shows the last message, or else what is wrong at the cursor. It takes its room from the foot of r.
func (e *Editor) drawMessage(c canvas, r *image.Rectangle) {
	text, style := e.message.text, c.strong
	problems, latest := e.problems(e.current()), e.checker.latest.Load()
	switch {
	case e.message.bad:
		style = c.mistake
	case text != "":
	case e.dialog != nil:
		return
	case len(problems) > 0:
		p := problems[max(0, slices.IndexFunc(problems, func(p problem) bool { return e.placeIn(e.cursor.row, p.start) == e.cursor }))]
		text, style = p.text, c.styleOf(p)
	case latest != nil && latest.failure != nil:
		text, style = latest.failure.Error(), c.mistake
	}
	rows := wrap(text, r.Dx())
	c.lines(cutBottom(r, min(len(rows), r.Dy()/3)), style, rows)
}

func (t theme) styleOf(p problem) tcell.Style {
	if p.isError {
		return t.mistake
	}
	return t.warning
}

func (e *Editor) drawSource(c canvas, r image.Rectangle) {
	gutter := cutLeft(&r, gutterWidth)
	if r.Empty() {
		return
	}
	e.size = r.Size()
	e.reveal()
	next := e.nextStatement()
	for row, y := e.top.row, r.Min.Y-e.top.n; row < len(e.rows) && y < r.Max.Y; row++ {
		corner, cells, styles := image.Pt(r.Min.X, y), e.cells(row), e.styles(row, next)
		for _, cell := range cells {
			at := corner.Add(cell.Point)
			if !at.In(r) {
				continue
			}
			c.glyph(at, cell.glyph, styles[cell.at])
			if row == e.cursor.row && cell.at <= e.cursor.at && e.dialog == nil && !e.panel.focused {
				c.ShowCursor(at.X, at.Y)
			}
		}
		if y >= r.Min.Y {
			e.drawSigns(c, image.Pt(gutter.Min.X, y), e.rows[row], row == next.row)
			if row == e.cursor.row && e.current().text == "" {
				c.write(image.Rectangle{corner, r.Max}, c.faint, e.offer())
			}
		}
		y += cells[len(cells)-1].Y + 1
	}
}

func (e *Editor) drawSigns(c canvas, at image.Point, r *row, isNext bool) {
	if e.breakpoints[r.id] {
		c.Put(at.X, at.Y, "●", c.mistake)
	}
	switch problems := e.problems(r); {
	case isNext:
		c.Put(at.X+1, at.Y, "►", c.next.Reverse(false))
	case len(problems) > 0 && problems[0].isError:
		c.Put(at.X+1, at.Y, "!", c.mistake)
	case len(problems) > 0:
		c.Put(at.X+1, at.Y, "?", c.warning)
	}
}

// A span is part of the line in a row.
type span struct{ row, start, end int }

// nextStatement is where the program has stopped. If it has not, the row is -1.
func (e *Editor) nextStatement() span {
	if e.suspended() {
		at, _ := e.machine.Debugger().Where()
		if row, found := e.locatePlace(at); found {
			return span{row, at.Start, at.End}
		}
	}
	return span{row: -1}
}

// styles has the style of each byte of a row, and of its end.
func (e *Editor) styles(row int, next span) []tcell.Style {
	r, t := e.rows[row], e.theme
	styles := make([]tcell.Style, len(r.text)+1)
	paint := func(from, to int, style tcell.Style) {
		for i := from; i < min(to, len(styles)); i++ {
			styles[i] = style
		}
	}
	if r.number() == basic.Direct {
		paint(0, len(r.text), t.faint)
	} else {
		p := e.parse(r)
		paint(0, p.inRow(p.Start), t.tokens[basic.LineNumberToken])
		for _, token := range p.Tokens {
			paint(p.inRow(token.Start), p.inRow(token.End), t.tokens[token.Kind])
		}
		for _, problem := range slices.Backward(e.problems(r)) {
			start, end := problem.start, problem.end
			if i := slices.IndexFunc(p.Tokens, func(t basic.Token) bool { return t.End > start }); i >= 0 && start > 0 && start == end {
				start, end = max(start, p.Tokens[i].Start), p.Tokens[i].End
			}
			paint(p.inRow(start), max(p.inRow(end), p.inRow(start)+1), t.styleOf(problem).Underline(true))
		}
		if row == next.row {
			paint(p.inRow(next.start), p.inRow(next.end), t.next)
		}
	}
	if e.dialog != nil && e.dialog.changed != nil {
		for _, m := range e.search.in(r) {
			paint(m[0], m[1], t.strong.Underline(true))
		}
	}
	if from, to := e.selection(); from.row <= row && row <= to.row {
		if from.row < row {
			from.at = 0
		}
		if to.row > row {
			to.at = len(styles)
		}
		paint(from.at, to.at, t.bar)
	}
	return styles
}
