package editor

import (
	"testing"
	"testing/synctest"

	"github.com/gdamore/tcell/v2"
)

func (h *harness) point(x, y int, buttons tcell.ButtonMask) {
	h.send(tcell.NewEventMouse(x, y, buttons, 0))
}

func (h *harness) clickAt(x, y int) {
	h.point(x, y, tcell.ButtonPrimary)
	h.point(x, y, tcell.ButtonNone)
}

func (h *harness) wantSelected(want string) {
	h.t.Helper()
	if got := h.between(h.selection()); got != want {
		h.t.Fatalf("%q is selected, want %q", got, want)
	}
}

func TestTheMouseSelects(t *testing.T) {
	h := newHarness(t, "applesoft", "10 PRINTSUM;\"TWO WORDS\"\n20 END\n")
	h.clickAt(11, 1)
	h.wantCursorBefore(`UM;"TWO WORDS"`)
	for x, want := range map[int]string{12: "SUM", 20: "WORDS"} {
		synctest.Test(t, func(*testing.T) { // in which no time passes between the clicks
			h.clickAt(x, 1)
			h.clickAt(x, 1)
		})
		h.wantSelected(want)
	}
	h.point(21, 1, tcell.ButtonPrimary)
	h.point(4, 2, tcell.ButtonPrimary)
	h.point(4, 2, tcell.ButtonNone)
	h.wantSelected("RDS\"\n20")

	h.point(0, 2, tcell.ButtonPrimary)
	h.point(1, 2, tcell.ButtonPrimary)
	h.point(1, 2, tcell.ButtonNone)
	h.clickAt(0, 15)
	h.wantShown("● 20 END")
}

func TestTheWheelLeavesTheCursor(t *testing.T) {
	h := newHarness(t, "applesoft", longProgram())
	for range 10 {
		h.point(9, 9, tcell.WheelDown)
	}
	h.clickAt(2, 1)
	if got := h.current().number(); got != 310 || h.top.row != 30 {
		t.Errorf("the click went to line %d, and the top is row %d", got, h.top.row)
	}
	for range 10 {
		h.point(9, 9, tcell.WheelUp)
	}
	h.wantShown(" 10 A=A")
	h.press("{Right}")
	h.wantShown(" 310 A=A")
}
