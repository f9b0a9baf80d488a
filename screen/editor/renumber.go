package editor

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/renumber"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A lineRange is the lines with numbers from first to last.
type lineRange struct{ first, last int }

func (e *Editor) askRenumber() { e.askNumbers(lineRange{0, math.MaxInt}, 10) }

// askRenumberRange offers the selected lines, or else those from the cursor's on.
func (e *Editor) askRenumberRange() {
	first, last, selected := e.selectedRows()
	if !selected {
		first = e.cursor.row
	}
	var numbers []int
	for _, r := range e.rows[first : last+1] {
		if r.number() != basic.Direct {
			numbers = append(numbers, r.number())
		}
	}
	var suggestion string
	if numbers != nil {
		suggestion = fmt.Sprintf("%d-%d", slices.Min(numbers), slices.Max(numbers))
	}
	e.ask("Renumber lines", suggestion, "go on", func(answer string) {
		if lines, ok := parseRange(answer); ok {
			e.askNumbers(lines, cmp.Or(lines.first, 10))
		} else {
			e.showError("Give the first line and the last, such as 100-250.")
		}
	})
}

// parseRange reads a range as LIST does: 100-250, 100-, -250 or 100.
func parseRange(text string) (lines lineRange, ok bool) {
	text = strings.NewReplacer(" ", "", ",", "-").Replace(text)
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.Atoi(cmp.Or(from, "0"))
	last, lastErr := strconv.Atoi(cmp.Or(to, strconv.Itoa(math.MaxInt)))
	return lineRange{first, last}, text != "" && firstErr == nil && lastErr == nil
}

func (e *Editor) askNumbers(lines lineRange, start int) {
	e.ask("Renumber (start, step)", fmt.Sprintf("%d, 10", start), "renumber", func(answer string) {
		o := renumber.Options{Step: 10}
		numbers := strings.Fields(strings.ReplaceAll(answer, ",", " "))
		if n, _ := fmt.Sscan(strings.Join(numbers, " "), &o.Start, &o.Step); n == 0 || n != len(numbers) {
			e.showError("Give the first number and the step, such as 100, 10.")
			return
		}
		e.renumber(lines, o)
	})
}

func (e *Editor) renumber(lines lineRange, o renumber.Options) {
	e.Sync()
	err := renumber.Range(e.document, lines.first, lines.last, o)
	if refusal, ok := errors.AsType[renumber.Refusal](err); ok {
		o.Force = true
		e.jump(e.placeIn(refusal[0].Row-1, refusal[0].Offset))
		e.showError("%v", err)
		e.choose("Renumber all the same?", ui.Letter("Y", "yes", func() { e.renumber(lines, o) }), ui.Letter("N", "no", func() {}))
		return
	}
	if err != nil {
		e.showError("%v", err)
		return
	}
	e.setText(e.document.Text())
	e.showMessage("Renumbered. Ctrl-Z undoes it.")
}
