package ui

import (
	"fmt"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func runeKey(c rune) *tcell.EventKey { return tcell.NewEventKey(tcell.KeyRune, c, 0) }

func codeKey(code tcell.Key) *tcell.EventKey { return tcell.NewEventKey(code, 0, 0) }

func TestWhatAKeyDoesToAQuestion(t *testing.T) {
	q := Question{Choices: []Choice{Letter("Y", "yes", nil), Key(tcell.KeyEnter, "go", nil)}}
	for key, want := range map[*tcell.EventKey]string{
		runeKey('y'):             "yes",
		runeKey('Y'):             "yes",
		codeKey(tcell.KeyEnter):  "go",
		codeKey(tcell.KeyEscape): "cancel",
		codeKey(tcell.KeyCtrlC):  "cancel",
		runeKey('x'):             "",
		codeKey(tcell.KeyCtrlY):  "",
	} {
		got := ""
		if choice := q.Choice(key); choice != nil {
			got = choice.Does
		}
		if Cancels(key) {
			got += "cancel"
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", key.Name(), got, want)
		}
	}
}

func TestAQuestionWithAField(t *testing.T) {
	q := Question{Text: "Name: ", Field: new(Field), Choices: []Choice{Key(tcell.KeyEnter, "save", nil)}}
	q.Field.SetText("suggestion")
	q.Field.SelectAll()
	q.Field.Insert("ab")
	c := newTestCanvas(t, 12, 2)
	r := c.Bounds()
	q.Draw(c, &r)
	if got, want := contents(c), "|Name: ab"; got != want || r.Dy() != 1 {
		t.Errorf("got %q with %d rows left, want %q and 1", got, r.Dy(), want)
	}
	if got, want := fmt.Sprint(q.Hints()), "[Enter save Esc cancel]"; got != want {
		t.Errorf("the hints are %s, want %s", got, want)
	}
}

func TestAQuestionAtTheFootAndAsABanner(t *testing.T) {
	q := Question{Text: "Quit anyway?", Choices: []Choice{Letter("Y", "yes", nil), Letter("N", "no", nil)}}
	c := newTestCanvas(t, 10, 8)
	r := c.Bounds()
	q.Draw(c, &r)
	q.DrawBanner(c, r)
	if got, want := contents(c), "Quit|anyway?|Y yes|N no|Esc cancel||Quit|anyway?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
