package screen

import (
	"fmt"
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/screen/internal/ui"
)

// helpPages is the place in what F1 shows: the panel, unless that is in sight anyway, and then any manual.
type helpPages struct {
	page, pages int
	skipsPanel  bool
}

// manualWidth is the columns that a manual is written for, and manualGap those between two that stand side by side.
const manualWidth, manualGap = 38, 4

func (a *app) openHelp() {
	a.helpShown = true
	a.help.page = 0
}

// turn carries out a key that turns the page, and reports whether it has. Those that go forward close the help at its end.
func (h *helpPages) turn(event *tcell.EventKey) (turned bool) {
	switch key := event.Key(); {
	case h.pages < 2:
		return false
	case key == tcell.KeyPgUp || key == tcell.KeyUp || key == tcell.KeyLeft:
		h.page = max(h.page-1, 0)
		return true
	case key == tcell.KeyPgDn || key == tcell.KeyDown || key == tcell.KeyRight:
		h.page = min(h.page+1, h.pages-1)
		return true
	case key == tcell.KeyEnter || key == tcell.KeyRune && event.Rune() == ' ':
		h.page++
		return h.page < h.pages
	}
	return false
}

// drawHelp draws a page over the display, in r.
func (a *app) drawHelp(c ui.Canvas, r image.Rectangle) {
	c.Frame(r)
	c.FillRect(r, c.Plain, " ")
	r.Min.X, r.Max.X = r.Min.X+1, r.Max.X-1
	foot := ui.CutBottom(&r, 1)

	h := &a.help
	var columns [][]string
	if a.Origin.Help != "" {
		columns = intoColumns(a.guide().Manual, r.Dy()-1)
	}
	across := max(1, (r.Dx()+manualGap)/(manualWidth+manualGap))
	first := 1 // the manual's first page
	if h.skipsPanel && columns != nil {
		first = 0
	}
	h.pages = first + (len(columns)+across-1)/across
	h.page = min(h.page, h.pages-1)

	if h.pages == 1 {
		c.Text(foot, c.Plain, "Any key goes back.")
	} else {
		c.Hints(foot, []ui.Hint{{Key: fmt.Sprint(h.page+1, "/", h.pages)}, {Key: "Space", Does: "more"}, {Key: "Up", Does: "back"}, {Key: "Esc", Does: "close"}})
	}
	if h.page < first {
		a.drawPanel(c, r, a.hints())
		return
	}
	shown := columns[(h.page-first)*across:]
	r.Min.X += (r.Dx() + manualGap - across*(manualWidth+manualGap)) / 2
	for i, rows := range shown[:min(across, len(shown))] {
		drawManual(c, ui.Box(r.Min.X+i*(manualWidth+manualGap), r.Min.Y, manualWidth, r.Dy()), rows)
	}
}

// drawManual writes some of a manual's rows. One that starts with # is a heading.
func drawManual(c ui.Canvas, r image.Rectangle, rows []string) {
	for _, row := range rows {
		if heading, ok := strings.CutPrefix(row, "# "); ok {
			c.Text(ui.CutTop(&r, 1), c.Inverse(), " "+heading+" ")
		} else {
			c.Text(ui.CutTop(&r, 1), c.Plain, row)
		}
	}
}

// intoColumns divides a manual into columns of that height. It divides a paragraph only if that fills one by itself.
func intoColumns(manual string, height int) (columns [][]string) {
	if manual == "" {
		return nil
	}
	var column []string
	for paragraph := range strings.SplitSeq(manual, "\n\n") {
		rows := ui.Wrap(paragraph, manualWidth)
		switch {
		case column == nil:
		case len(column)+1+len(rows) <= height:
			column = append(column, "")
		default:
			columns = append(columns, column)
			column = nil
		}
		for ; len(rows) > height; rows = rows[height:] {
			columns = append(columns, rows[:height])
		}
		column = append(column, rows...)
	}
	return append(columns, column)
}
