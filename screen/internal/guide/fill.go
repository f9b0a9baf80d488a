package guide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Evaluator works out an expression or makes an assignment, as the debugger does. It should be that of a copy of the machine.
type Evaluator interface {
	Evaluate(text string) (string, error)
}

// A Line is a row of a page, with the values in its fields.
type Line []Span

// A Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Style is what a span is.
type Style int

// The styles.
const (
	Label  Style = iota
	Value        // of a field
	Marked       // cell of a table
)

// String is the line's text.
func (l Line) String() string {
	var text strings.Builder
	for _, s := range l {
		text.WriteString(s.Text)
	}
	return text.String()
}

// IsLive reports whether the page has any field.
func (p Page) IsLive() bool {
	isField := func(p piece) bool { return p.value != "" }
	return slices.ContainsFunc(p, func(r row) bool { return r.table != nil || slices.ContainsFunc(r.pieces, isField) })
}

// Height is how many lines the page fills.
func (p Page) Height() int {
	height := len(p)
	for _, r := range p {
		if r.table != nil {
			height += len(r.table.down.values)
		}
	}
	return height
}

// Fill works out the page's fields. Tables come last, since they change variables. The evaluator may be nil unless the page is live.
func (p Page) Fill(e Evaluator) []Line {
	filled := make([][]Line, len(p))
	for i, r := range p {
		if r.table == nil {
			filled[i] = []Line{r.fill(e)}
		}
	}
	for i, r := range p {
		if r.table != nil {
			filled[i] = r.fillTable(e)
		}
	}
	return slices.Concat(filled...)
}

func (r row) fill(e Evaluator) (line Line) {
	for _, p := range r.pieces {
		line = append(line, p.fill(e))
	}
	return line
}

func (p piece) fill(e Evaluator) Span {
	if p.value == "" {
		return Span{p.text, Label}
	}
	if p.condition != "" && !holds(e, p.condition) {
		return Span{strings.Repeat(".", max(p.width, 1)), Label}
	}
	value, err := e.Evaluate("PRINT " + p.value)
	if err != nil { // as for an array that the game has not made yet
		return Span{fmt.Sprintf("%*s", p.width, "?"), Label}
	}
	if text, isString := strings.CutPrefix(value, `"`); isString {
		return Span{fmt.Sprintf("%-*s", p.width, strings.TrimSuffix(text, `"`)), Value}
	}
	if p.zeros && !strings.HasPrefix(value, "-") {
		return Span{fmt.Sprintf("%0*s", p.width, value), Value}
	}
	return Span{fmt.Sprintf("%*s", p.width, value), Value}
}

func holds(e Evaluator, condition string) bool {
	value, err := e.Evaluate("PRINT " + condition)
	return err == nil && value != "0" && value != `""`
}

// fillTable gives a line for each row, which starts with its number, and then one with the columns' numbers.
func (r row) fillTable(e Evaluator) (lines []Line) {
	t := r.table
	margin := max(len(strconv.Itoa(t.down.values[0])), len(strconv.Itoa(t.down.values[len(t.down.values)-1])))
	cellWidth := 0
	for _, y := range t.down.values {
		line := Line{{fmt.Sprintf("%*d", margin, y), Label}}
		for _, x := range t.across.values {
			cell := r.fillCell(e, x, y)
			cellWidth = max(cellWidth, len(cell.String()))
			line = append(append(line, Span{" ", Label}), cell...)
		}
		lines = append(lines, line)
	}
	numbers := strings.Repeat(" ", margin)
	for _, x := range t.across.values {
		numbers += fmt.Sprintf(" %-*s", cellWidth, fmt.Sprintf("%*d", (cellWidth+1)/2, x))
	}
	return append(lines, Line{{numbers, Label}})
}

func (r row) fillCell(e Evaluator, x, y int) Line {
	t := r.table
	_, acrossErr := e.Evaluate(fmt.Sprint(t.across.name, "=", x))
	_, downErr := e.Evaluate(fmt.Sprint(t.down.name, "=", y))
	if acrossErr != nil || downErr != nil {
		return Line{{"?", Label}}
	}
	cell := r.fill(e)
	if t.mark != "" && holds(e, t.mark) {
		return Line{{cell.String(), Marked}}
	}
	return cell
}
