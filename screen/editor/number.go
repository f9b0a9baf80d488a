package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
)

// numberRows gives numbers to the selected rows that have none, or with no selection, to all that are statements.
// The other lines keep their numbers, so no reference has to change.
func (e *Editor) numberRows() {
	wanted, left := e.unnumberedRows()
	numbers, err := e.freeNumbers(wanted)
	if err != nil {
		e.showError("Nothing was numbered: %v.", err)
		return
	}
	cursor := e.cursor
	for i, row := range wanted {
		text := e.rows[row].text
		indent := len(text) - len(strings.TrimLeft(text, margin))
		prefix := strconv.Itoa(numbers[i]) + " "
		e.replace(position{row, 0}, position{row, indent}, prefix)
		if row == cursor.row {
			cursor.at = max(cursor.at-indent, 0) + len(prefix)
		}
	}
	e.moveTo(e.clamp(cursor))
	text := "No row needs a number."
	if len(wanted) > 0 {
		text = "Numbered " + strings.TrimSpace(count(len(wanted), "row")) + "."
	}
	if left > 0 {
		text += " Left " + strings.TrimSpace(count(left, "row")) + " of other text; select a row to number it all the same."
	}
	e.showMessage("%s", text)
}

// unnumberedRows returns the indices of the rows to be numbered, and how many others have text but no number.
func (e *Editor) unnumberedRows() (wanted []int, left int) {
	first, last, selected := e.selectedRows()
	for i := first; i <= last; i++ {
		text := strings.TrimLeft(e.rows[i].text, margin)
		words := strings.Fields(strings.ToUpper(text))
		isHeader := strings.HasPrefix(text, "#!") || len(words) > 1 && words[0] == "REM" && words[1] == "RUSSET"
		switch {
		case len(words) == 0 || isHeader || e.rows[i].number() != basic.Direct:
		case selected || e.isStatement(text):
			wanted = append(wanted, i)
		default:
			left++
		}
	}
	return wanted, left
}

// selectedRows returns the first and last rows of the selection, or if there is none, of the text.
func (b *buffer) selectedRows() (first, last int, selected bool) {
	switch from, to := b.selection(); {
	case from == to:
		return 0, len(b.rows) - 1, false
	case to.at == 0:
		return from.row, to.row - 1, true
	default:
		return from.row, to.row, true
	}
}

// isStatement reports whether text would make a good line, and is not one of the commands that are often copied with a listing.
func (e *Editor) isStatement(text string) bool {
	isCommand := slices.Contains([]string{"RUN", "LIST", e.dialect.EraseCommand}, strings.ToUpper(strings.TrimSpace(text)))
	return !isCommand && e.parse(&row{text: "1 " + text}).Fault == nil
}

// freeNumbers returns a number for each of some rows: by tens where there is room, or else spread between the lines around them.
func (e *Editor) freeNumbers(rows []int) (numbers []int, err error) {
	const step = 10
	for len(rows) > 0 {
		low, high, next := e.gapAround(rows[0])
		n, _ := slices.BinarySearch(rows, next)
		start, by := low/step*step, step
		if start+n*by >= high {
			start, by = low, (high-low)/(n+1)
		}
		if by == 0 {
			return nil, fmt.Errorf("there is no room for %s after line %d. Ctrl-N renumbers", strings.TrimSpace(count(n, "row")), low)
		}
		for i := range n {
			numbers = append(numbers, start+(i+1)*by)
		}
		rows = rows[n:]
	}
	return numbers, nil
}

// gapAround returns the number of the line above a row, the next number that is taken, and the next row that has a number.
func (e *Editor) gapAround(row int) (low, high, next int) {
	high, next = e.dialect.LastLine+1, len(e.rows)
	for _, r := range slices.Backward(e.rows[:row]) {
		if r.number() != basic.Direct {
			low = r.number()
			break
		}
	}
	for i, r := range e.rows {
		n := r.number()
		if n > low {
			high = min(high, n)
		}
		if n != basic.Direct && i > row {
			next = min(next, i)
		}
	}
	return low, max(high, low+1), next
}
