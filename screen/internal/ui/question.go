package ui

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/shell"
)

// A Question waits for one of a few keys. It can always be cancelled.
type Question struct {
	Text    string
	Choices []Choice
	Field   *Field // where an answer is typed; nil if the key is the whole answer
	List    *List  // from which an answer is picked, or nil

	HidesCancel bool // cancelling does the same as one of the choices, so it has no hint
}

// A Choice is a key that answers a question.
type Choice struct {
	Hint
	Code tcell.Key // KeyRune stands for the letter in the hint, in either case
	Do   func()
}

// Letter returns the choice that a letter makes.
func Letter(letter, does string, do func()) Choice {
	return Choice{Hint{letter, does}, tcell.KeyRune, do}
}

// Key returns the choice that a key such as Enter makes.
func Key(code tcell.Key, does string, do func()) Choice {
	return Choice{Hint{tcell.KeyNames[code], does}, code, do}
}

// Ask returns a question whose answer is typed. The suggestion is selected, so typing replaces it.
func Ask(label, suggestion, does string, accept func(answer string)) *Question {
	field := new(Field)
	field.SetText(suggestion)
	field.SelectAll()
	enter := Key(tcell.KeyEnter, does, func() { accept(field.Text()) })
	return &Question{Text: label + ": ", Field: field, Choices: []Choice{enter}}
}

// Choice returns the choice that a key makes, or nil. The caller dismisses the
// question before it calls Do, which may ask another.
func (q *Question) Choice(event *tcell.EventKey) *Choice {
	key := event.Key()
	for _, c := range q.Choices {
		if c.Code == key && (key != tcell.KeyRune || strings.EqualFold(c.Key, string(event.Rune()))) {
			return &c
		}
	}
	return nil
}

// Cancels reports whether a key dismisses a question with no answer.
func Cancels(event *tcell.EventKey) bool {
	return event.Key() == tcell.KeyEscape || event.Key() == tcell.KeyCtrlC
}

// Hints returns the keys that answer or cancel the question.
func (q *Question) Hints() []Hint {
	var hints []Hint
	for _, c := range q.Choices {
		hints = append(hints, c.Hint)
	}
	if q.List != nil {
		hints = append(hints, Hint{"Up/Down", "pick"})
	}
	if q.HidesCancel {
		return hints
	}
	return append(hints, Hint{"Esc", "cancel"})
}

// Draw shows the question and its field or list, in rows that it cuts from the bottom of r. The caller shows the hints.
func (q *Question) Draw(c Canvas, r *image.Rectangle) {
	if q.List != nil {
		q.List.Draw(c, CutBottom(r, len(q.List.Rows)))
	}
	if q.Field == nil {
		rows := len(Wrap(q.Text, r.Dx()))
		c.Paragraph(CutBottom(r, rows), c.Strong, q.Text)
		return
	}
	rest := c.Text(CutBottom(r, 1), c.Strong, q.Text)
	q.Field.Draw(c, rest)
}

// DrawBanner shows the question and its keys across the top of r. It is for a view that has no rows to spare for them.
func (q *Question) DrawBanner(c Canvas, r image.Rectangle) {
	inverse := Canvas{c.Screen, Styles{Plain: c.Inverse(), Faint: c.Inverse(), Strong: c.Inverse().Bold(true)}}
	hintRows := HintRows(r.Dx(), q.Hints())
	textRows := 1
	if q.Field == nil {
		textRows = len(Wrap(q.Text, r.Dx()))
	}
	banner := CutTop(&r, textRows+hintRows)
	c.FillRect(banner, inverse.Plain, " ")
	inverse.Hints(CutBottom(&banner, hintRows), q.Hints())
	q.Draw(inverse, &banner)
}

// Pose returns one of the shell's questions in the toolkit's form. What comes of the answer is passed to done.
func Pose(q *shell.Question, done func(error)) *Question {
	if q.Accept != nil {
		return Ask(q.Text, q.Suggestion, "save", func(answer string) { done(q.Accept(answer)) })
	}
	posed := &Question{Text: q.Text}
	for _, c := range q.Offered() {
		posed.Choices = append(posed.Choices, Letter(c.Letter, c.Does, func() { done(c.Do()) }))
	}
	return posed
}
