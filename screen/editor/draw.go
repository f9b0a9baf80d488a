package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/screen/internal/ui"
)

const gutterWidth = 2

// Draw fills the terminal. The caller shows it.
func (e *Editor) Draw(t tcell.Screen) {
	c := ui.NewCanvas(t, e.theme.Styles)
	r := c.Bounds()
	if e.copied {
		t.SetClipboard([]byte(e.clipboard))
		e.copied = false
	}
	e.terminalSize = r.Size()
	if e.screen.covers {
		e.drawScreenAlone(c, r)
		return
	}
	var belowScreen image.Rectangle
	if e.page == nil && e.showsScreenBeside() {
		belowScreen = e.drawScreenBeside(c, &r)
	}
	e.drawTitle(c, ui.CutTop(&r, 1))
	if e.page != nil {
		e.page.draw(c, r)
		return
	}
	c.Hints(ui.CutBottom(&r, min(2, r.Dy()/6)), e.hints())
	if e.question != nil {
		e.question.Draw(c, &r)
	}
	e.drawMessage(c, &r)
	switch {
	case e.panel.shown && belowScreen.Dy() >= fewestPanelRows:
		e.drawPanel(c, belowScreen)
	case e.panel.shown:
		e.drawPanel(c, cutPanel(c, &r))
	}
	e.drawSource(c, r)
	if e.menu != nil {
		e.menu.Draw(c)
	}
}

func (e *Editor) drawTitle(c ui.Canvas, r image.Rectangle) {
	name := " " + listing.ShortName(cmp.Or(e.document.Name, "new program"))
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
	status = e.file.state.status() + status
	if long := status + e.dialect.Title + " "; ui.Width(name+long)+2 <= r.Dx() {
		status = long
	}
	c.FillRect(r, c.Inverse(), " ")
	c.Text(ui.CutLeft(&r, max(r.Dx()-ui.Width(status), r.Dx()/3)), c.Inverse().Bold(true), name)
	c.Text(r, c.Inverse(), status)
}

// count is a number of things for the title, or "" for none.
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
func (e *Editor) drawMessage(c ui.Canvas, r *image.Rectangle) {
	text, style := e.message.text, c.Strong
	problems := e.problems(e.current())
	latest := e.checker.latest.Load()
	switch {
	case e.message.isError:
		style = e.theme.error
	case text != "":
	case e.question != nil:
		return
	case e.file.state != fileSame && len(problems) == 0:
		text, style = e.file.state.advice(), e.theme.warning
	case len(problems) > 0:
		atCursor := func(p problem) bool { return e.placeIn(e.cursor.row, p.start) == e.cursor }
		p := problems[max(0, slices.IndexFunc(problems, atCursor))]
		text, style = p.text, e.theme.styleOf(p)
	case latest != nil && latest.failure != nil:
		text, style = latest.failure.Error(), e.theme.error
	case e.breakpoints[e.current().id].condition != "":
		text, style = "Stops here if "+e.breakpoints[e.current().id].condition, c.Faint
	}
	rows, most := ui.Wrap(text, r.Dx()), r.Dy()/3
	if e.message.isValue {
		rows, most = ui.Fold(text, r.Dx()), r.Dy()-1
	}
	area := ui.CutBottom(r, min(len(rows), max(most, 0)))
	for _, row := range rows {
		c.Text(ui.CutTop(&area, 1), style, row)
	}
}

func (t theme) styleOf(p problem) tcell.Style {
	if p.isError {
		return t.error
	}
	return t.warning
}

func (e *Editor) drawSource(c ui.Canvas, r image.Rectangle) {
	gutter := ui.CutLeft(&r, gutterWidth)
	e.area = r
	if r.Empty() {
		return
	}
	e.size = r.Size()
	e.scrollToCursor()
	next := e.nextStatement()
	y := r.Min.Y - e.top.n
	for row := e.top.row; row < len(e.rows) && y < r.Max.Y; row++ {
		corner := image.Pt(r.Min.X, y)
		cells := e.cells(row)
		styles := e.styles(row, next)
		for _, cell := range cells {
			at := corner.Add(cell.Point)
			if !at.In(r) {
				continue
			}
			c.Glyph(at, styles[cell.Start], cell.Glyph)
			if row == e.cursor.row && cell.Start <= e.cursor.at && e.cursor.at < cell.End && e.question == nil && !e.panel.focused {
				c.ShowCursor(at.X, at.Y)
			}
		}
		if y >= r.Min.Y {
			e.drawGutter(c, image.Pt(gutter.Min.X, y), e.rows[row], row == next.row)
			if row == e.cursor.row && e.current().text == "" {
				c.Text(image.Rectangle{corner, r.Max}, c.Faint, e.freeLineNumber())
			}
		}
		y += cells[len(cells)-1].Y + 1
	}
}

// drawGutter marks a row's breakpoint, and its worst problem or that it runs next.
func (e *Editor) drawGutter(c ui.Canvas, at image.Point, r *row, isNext bool) {
	if b, set := e.breakpoints[r.id]; set {
		c.Put(at.X, at.Y, b.sign(), e.theme.error)
	}
	switch problems := e.problems(r); {
	case isNext:
		c.Put(at.X+1, at.Y, "►", e.theme.next.Reverse(false))
	case len(problems) > 0 && problems[0].isError:
		c.Put(at.X+1, at.Y, "!", e.theme.error)
	case len(problems) > 0:
		c.Put(at.X+1, at.Y, "?", e.theme.warning)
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

// styles returns the style of each byte of a row, and of its end.
func (e *Editor) styles(row int, next span) []tcell.Style {
	r := e.rows[row]
	t := e.theme
	styles := make([]tcell.Style, len(r.text)+1)
	paint := func(from, to int, style tcell.Style) {
		for i := from; i < min(to, len(styles)); i++ {
			styles[i] = style
		}
	}
	if r.number() == basic.Direct {
		paint(0, len(r.text), t.Faint)
	} else {
		p := e.parse(r)
		paint(0, p.inRow(p.Start), t.tokens[basic.LineNumberToken])
		for _, token := range p.Tokens {
			paint(p.inRow(token.Start), p.inRow(token.End), t.tokens[token.Kind])
		}
		for _, problem := range slices.Backward(e.problems(r)) {
			start, end := problem.start, problem.end
			// A problem with no width underlines the token that it is at.
			if i := slices.IndexFunc(p.Tokens, func(t basic.Token) bool { return t.End > start }); i >= 0 && start > 0 && start == end {
				start, end = max(start, p.Tokens[i].Start), p.Tokens[i].End
			}
			paint(p.inRow(start), max(p.inRow(end), p.inRow(start)+1), t.styleOf(problem).Underline(true))
		}
		if row == next.row {
			paint(p.inRow(next.start), p.inRow(next.end), t.next)
		}
	}
	if e.searching() {
		for _, m := range e.search.matchesIn(r) {
			paint(m[0], m[1], t.Strong.Underline(true))
		}
	}
	if from, to := e.selection(); from.row <= row && row <= to.row {
		if from.row < row {
			from.at = 0
		}
		if to.row > row {
			to.at = len(styles)
		}
		paint(from.at, to.at, t.Inverse())
	}
	return styles
}
