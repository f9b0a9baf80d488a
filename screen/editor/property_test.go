package editor

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"github.com/russet-basic/russet/basic"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1976"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// Whatever is pressed, at whatever size, nothing raw reaches the terminal, and undo and redo reach both ends.
func TestAnyKeys(t *testing.T) {
	t.Chdir(t.TempDir()) // the keys may save
	keys := strings.Fields(`Up Down Left Right Home End PgUp PgDn Shift+Up Shift+Down Shift+Left Shift+Right Shift+End
		Ctrl+Left Ctrl+Right Ctrl+End Ctrl+Backspace Ctrl+Delete Enter Enter Enter Enter Backspace Delete Esc Tab F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F12 Ctrl-L`)
	for _, c := range "ABCDEFGKNOPQRSTUVWXYZ" {
		keys = append(keys, "Ctrl-"+string(c))
	}
	pieces := rapid.SampledFrom([]string{"a", "y", "n", "1", "20", " ", ":", "\"", "(", "goto 10", "s=", "界", "\u0301", "“", "≤", "\u009b", "\u200d", "🇳", "👍"})
	buttons := rapid.SampledFrom([]tcell.ButtonMask{tcell.ButtonNone, tcell.ButtonPrimary, tcell.ButtonPrimary, tcell.WheelUp, tcell.WheelDown})
	texts := rapid.SampledFrom([]string{"", "\n", sumProgram, sumProgram, "title\x1b[1m\n ]10 print \"\xff\a\"\n\t20 GOTO 10", "10 REM " + strings.Repeat("界x", 90)})
	rapid.Check(t, func(t *rapid.T) {
		original := texts.Draw(t, "text")
		h := newHarness(t, rapid.SampledFrom(basic.Names()).Draw(t, "dialect"), original)
		for range 80 {
			switch action := rapid.IntRange(0, 14).Draw(t, "action"); {
			case action < 7:
				h.press("{" + rapid.SampledFrom(keys).Draw(t, "key") + "}")
			case action < 10:
				h.press(pieces.Draw(t, "typed"))
			case action == 10:
				h.pasteText(texts.Draw(t, "pasted"))
			case action == 11:
				h.fromMenu(rapid.SampledFrom([]string{"dialect", "number", "range"}).Draw(t, "command"))
			case action < 14:
				h.point(rapid.IntRange(-1, 50).Draw(t, "x"), rapid.IntRange(-1, 26).Draw(t, "y"), buttons.Draw(t, "buttons"))
			default:
				h.terminal.SetSize(rapid.IntRange(0, 120).Draw(t, "width"), rapid.IntRange(0, 26).Draw(t, "height"))
				h.Draw(h.terminal)
			}
			if strings.ContainsFunc(h.screen(), func(c rune) bool { return c != '\n' && unicode.IsControl(c) }) {
				t.Fatalf("a control character is on the screen: %q", h.screen())
			}
		}
		final := h.text()
		steps := 0
		for h.undo() {
			steps++
		}
		h.wantText(original)
		for range steps {
			h.redo()
		}
		h.wantText(final)
	})
}

func longProgram() string {
	var text strings.Builder
	for n := 10; n <= 50000; n += 10 {
		fmt.Fprintf(&text, "%d A=A+%d*(B-1): PRINT \"LINE\";A: IF A>9 THEN GOSUB %d\n", n, n, n)
	}
	return text.String()
}

// BenchmarkKeystroke is the time from a key to the terminal, in the middle of 5,000 lines.
func BenchmarkKeystroke(b *testing.B) {
	for _, keys := range []string{"x Backspace", "Enter Backspace", "PgDn PgUp"} {
		b.Run(keys, func(b *testing.B) {
			h := newHarness(b, "applesoft", longProgram())
			<-h.woken
			h.press("{Ctrl-G}25000{Enter}{End}")
			first, second, _ := strings.Cut(keys, " ")
			events := []*tcell.EventKey{tcell.NewEventKey(tcell.KeyRune, 'x', 0), h.keyNamed(second)}
			if first != "x" {
				events[0] = h.keyNamed(first)
			}
			for i := 0; b.Loop(); i++ {
				h.parsed = parseCache{} // the worst case: every row on show is new
				h.send(events[i%2])
				h.terminal.Show()
			}
		})
	}
}
