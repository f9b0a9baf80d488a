package screen

import (
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
)

func TestPaddlesFollowTheMouseAndTheArrows(t *testing.T) {
	sit(t, 80, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("1 VTAB 9: PRINT PDL(0);\"/\";PDL(1);\"/\";PEEK(-16287)>127;\"    \": GOTO 1\nRUN\n")
		shows := func(want string) {
			t.Helper()
			d.wait(buttonTime * 3 / 4)
			d.sees(want)
		}
		shows("128/128/0")
		d.sees("paddles")
		d.terminal.InjectMouse(79, 0, tcell.ButtonPrimary, 0)
		shows("255/0/1")
		d.terminal.InjectMouse(0, 23, 0, 0)
		shows("0/255/0")
		d.terminal.InjectKey(tcell.KeyRight, 0, 0)
		d.terminal.InjectKey(tcell.KeyUp, 0, 0)
		d.terminal.InjectKey(tcell.KeyTab, 0, 0)
		shows("8/247/1")
		d.wait(buttonTime)
		shows("8/247/0")
	})
}

func TestArrowsAndControlKeysReachGet(t *testing.T) {
	sit(t, 40, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.enter("1 GET A$: PRINT ASC(A$);\" \";: GOTO 1\nRUN\n")
		for _, key := range []tcell.Key{tcell.KeyLeft, tcell.KeyRight, tcell.KeyUp, tcell.KeyDown, tcell.KeyEscape, tcell.KeyCtrlA} {
			d.press(key)
		}
		d.enter("z")
		d.sees("8 21 11 10 27 1 90")
	})
}

func TestAKeySwitchesBetweenOriginalAndFullSpeed(t *testing.T) {
	sit(t, 80, 24, prompt(basic.Applesoft()), func(d *desk) {
		d.press(tcell.KeyF3)
		d.enter("FOR I=1 TO 9000: A=I: NEXT: PRINT 6*7\n")
		d.wait(time.Second)
		d.sees("original speed")
		d.misses("42")
		d.press(tcell.KeyF3)
		d.sees("max speed", "42")
	})
}
