package screen

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
)

// aboveFrame returns the rows above the display's frame, without their margins.
func (h *harness) aboveFrame() []string {
	above, _, _ := strings.Cut(h.text(), "╭")
	rows := strings.Split(above, "\n")
	for i := range rows {
		rows[i] = strings.TrimSpace(rows[i])
	}
	return rows[:len(rows)-1]
}

func TestRowsThatScrollOffShowDimlyAboveADisplayThatStaysPut(t *testing.T) {
	withTerminal(t, 40, 30, newSession(basic.Applesoft()), func(h *harness) {
		h.resize(44, 30)
		if got := h.aboveFrame(); len(got) != 4 || strings.Join(got, "") != "" {
			t.Errorf("at first the rows above are %q", got)
		}
		h.typeText("FOR I=1 TO 50: PRINT I: NEXT\n")
		h.wantShown("│29 ")
		if got := strings.Join(h.aboveFrame(), " "); got != "25 26 27 28" || h.style(2, 0) != Green.styles().Faint {
			t.Errorf("the rows above are %q, in %v", got, h.style(2, 0))
		}
		h.typeText(strings.Repeat("X", 45))
		if got := strings.Join(h.aboveFrame(), " "); got != "26 27 28 29" {
			t.Errorf("while a long line is typed, the rows above are %q", got)
		}
		h.press(tcell.KeyEscape, tcell.KeyPgUp)
		if got := strings.Join(h.aboveFrame(), ""); got != "" {
			t.Errorf("above earlier rows is %q", got)
		}
	})
}
