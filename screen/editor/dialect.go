package editor

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// AskDialect asks which BASIC a new program is to be in. With no answer, it stays in the one that it has.
func (e *Editor) AskDialect() {
	e.pickDialect("Which BASIC is this program to be in?", func(d *basic.Dialect) {
		wasModified := e.modified()
		e.changeDialect(d)
		if !wasModified { // the header alone is no work to save, or to undo
			e.document.MarkSaved(e.document.Name)
			e.history = history{}
		}
	})
}

func (e *Editor) askOtherDialect() { e.pickDialect("Change to which BASIC?", e.changeDialect) }

// pickDialect lists the dialects, with the present one picked.
func (e *Editor) pickDialect(text string, accept func(*basic.Dialect)) {
	dialects := basic.Dialects()
	list := &ui.List{Picked: slices.Index(dialects, e.dialect)}
	for _, d := range dialects {
		list.Rows = append(list.Rows, " "+d.Title+" ")
	}
	e.choose(text, ui.Key(tcell.KeyEnter, "choose", func() { accept(dialects[list.Picked]) }))
	e.question.List = list
}

// changeDialect changes the dialect and the header, in one step. The lines are not translated.
func (e *Editor) changeDialect(d *basic.Dialect) {
	e.Sync()
	if d == e.dialect {
		return
	}
	e.document.SetDialect(d)
	e.setText(e.document.Text())
	e.noteDialect(e.dialect, d)
	e.Sync()
}

// noteDialect makes a change of dialect part of the undo step.
func (b *buffer) noteDialect(from, to *basic.Dialect) {
	first := b.rows[0]
	b.edit(change{count: 1, head: len(first.text), ids: []rowID{first.id}, to: b.cursor, fromDialect: from, toDialect: to})
}

// useDialect makes the document and the machine another BASIC's, and leaves the text as it is.
func (e *Editor) useDialect(d *basic.Dialect) {
	e.document.SetDialect(d)
	e.document.SetText(e.text())
	e.switchMachine(d)
	if l, err := e.document.Listing(); err == nil { // the shell would not know that the machine had lost a text that it once had
		e.machine.Load(l.Program)
	}
	e.takeDialect()
	e.panel = panel{}
	e.checker.schedule(e.dialect, e.rows, 0)
}

func (e *Editor) takeDialect() {
	if dialect := e.document.Dialect(); dialect != e.dialect {
		e.dialect = dialect
		e.parsed = parseCache{}
	}
}

// followDialect changes to the dialect that an undo step asks for, or to that of a header that has
// been typed or pasted, since the file will open in that. The text had another header earlier, or none.
func (e *Editor) followDialect(earlier *basic.Dialect) {
	due := e.dialectDue
	e.dialectDue = nil
	switch named := e.document.HeaderDialect(); {
	case due != nil:
		e.useDialect(due)
		e.showMessage("This is now %s.", due.Title)
	case named != nil && named != earlier && named != e.dialect:
		e.useDialect(named)
		e.showMessage("As the header says, this is now %s.", named.Title)
	}
}
