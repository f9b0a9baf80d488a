package editor

import (
	"errors"
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic/renumber"
	"github.com/russet-basic/russet/screen/internal/ui"
)

func (e *Editor) askRenumber() {
	e.ask("Renumber (start, step)", "10, 10", "renumber", func(answer string) {
		o := renumber.Options{Step: 10}
		numbers := strings.Fields(strings.ReplaceAll(answer, ",", " "))
		if n, _ := fmt.Sscan(strings.Join(numbers, " "), &o.Start, &o.Step); n == 0 || n != len(numbers) {
			e.showError("Give the first number and the step, such as 100, 10.")
			return
		}
		e.renumber(o)
	})
}

func (e *Editor) renumber(o renumber.Options) {
	e.Sync()
	err := renumber.Document(e.document, o)
	if refusal, ok := errors.AsType[renumber.Refusal](err); ok {
		o.Force = true
		e.jump(e.placeIn(refusal[0].Row-1, refusal[0].Offset))
		e.showError("%v", err)
		e.choose("Renumber all the same?", ui.Letter("Y", "yes", func() { e.renumber(o) }), ui.Letter("N", "no", func() {}))
		return
	}
	if err != nil {
		e.showError("%v", err)
		return
	}
	e.setText(e.document.Text())
	e.showMessage("Renumbered. Ctrl-Z undoes it.")
}
