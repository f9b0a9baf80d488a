package editor

import (
	"maps"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/rename"
)

// askRename renames the variable at the cursor, or if there is none, asks which.
func (e *Editor) askRename() {
	p := e.parse(e.current())
	for _, u := range e.usesIn(p.Line) {
		if e.current().number() != basic.Direct && p.inRow(u.Start) <= e.cursor.at && e.cursor.at <= p.inRow(u.End) {
			e.askNewName(u.Variable, p.Text[u.Start:u.End])
			return
		}
	}
	e.ask("Rename which variable", "", "go on", func(answer string) {
		if variable := strings.ToUpper(strings.TrimSpace(answer)); variable != "" {
			e.askNewName(variable, variable)
		}
	})
}

func (e *Editor) usesIn(l *basic.Line) []rename.Use {
	return rename.Uses(&basic.Program{Dialect: e.dialect, Lines: []*basic.Line{l}})
}

func (e *Editor) askNewName(variable, spelling string) {
	e.ask("Rename "+spelling+" to", spelling, "rename", func(answer string) {
		e.Sync()
		if err := rename.Document(e.document, variable, answer); err != nil {
			e.showError("Not renamed: %v.", err)
			return
		}
		e.setText(e.document.Text())
		e.showMessage("Renamed. Ctrl-Z undoes it.")
		if e.isDebuggedBy(variable) {
			e.showMessage("Renamed, but a condition or a watch still says %s. Ctrl-Z undoes it.", spelling)
		}
	})
}

// isDebuggedBy reports whether a condition or a watch mentions a variable. Those are no part of the text, so undo could not put them back.
func (e *Editor) isDebuggedBy(variable string) bool {
	texts := slices.Concat(e.watches, e.expressions)
	for b := range maps.Values(e.breakpoints) {
		texts = append(texts, b.condition)
	}
	return slices.ContainsFunc(texts, func(text string) bool {
		return slices.ContainsFunc(e.usesIn(e.dialect.Parse("1 IF "+text)), func(u rename.Use) bool { return u.Variable == variable })
	})
}
