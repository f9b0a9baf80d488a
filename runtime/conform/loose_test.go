package conform

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/russet-basic/russet/basic"
)

// A chattyPlayer is Russet as another interpreter might be: with a banner and a farewell, other spacing, and no echo.
type chattyPlayer struct{}

func (chattyPlayer) Play(ctx context.Context, c *Case) (Outcome, error) {
	o, err := Russet{}.Play(ctx, c)
	text := o.Parts[Output]
	for reply := range strings.Lines(c.Parts[Keys]) {
		text = strings.Replace(text, "?"+reply, "? ", 1)
	}
	freeBytes := strings.Repeat("9", len(c.Parts[Program]))
	o.Parts[Output] = "My BASIC, " + freeBytes + " bytes free\r\n" + strings.ReplaceAll(text, "\n", "  \r\n") + "Goodbye.\r\n"
	return o, err
}

func TestLoosely(t *testing.T) {
	const double = "10 INPUT A\n20 PRINT A*2\n30 PRINT \"DONE\"\n40 END\n"
	for _, test := range []struct{ name, out, why string }{
		{"right", "?21\n42\nDONE\n", ""},
		{"another number", "?21\n43\nDONE\n", `line 2 should be "43", but the output has "42"`},
		{"another prompt", "HOW MANY?21\n42\nDONE\n", `line 1 should be "HOW MANY?21"`},
		{"too much", "?21\n42\n", `the output should end, but has "DONE"`},
		{"too little", "?21\n42\nDONE\nAGAIN\n", "the output has no more"},
		{"a reply is echoed once", "?21\n42\n21\nDONE\n", `line 3 should be "21"`},
	} {
		c := &Case{Name: "c", Dialect: basic.Apple1(), Parts: map[Part]string{Program: double, Keys: "21\n", Output: test.out}}
		r := Runner{Player: Loosely(chattyPlayer{}), Timeout: time.Hour}.Check(t.Context(), c)
		if (r.Verdict == Passed) != (test.why == "") || !strings.Contains(r.Why, test.why) {
			t.Errorf("%s: verdict %v, because %q; want %q", test.name, r.Verdict, r.Why, test.why)
		}
		if exact := (Runner{Player: chattyPlayer{}, Timeout: time.Hour}).Check(t.Context(), c); exact.Verdict != Failed {
			t.Errorf("%s: verdict %v from an exact comparison", test.name, exact.Verdict)
		}
	}
}
