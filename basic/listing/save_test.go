package listing

import (
	"os"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

// opened returns the document of p.bas, in a new current folder.
func opened(t *testing.T, data string, dialect *basic.Dialect) *Document {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("p.bas", []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
	l, err := Parse("p.bas", []byte(data), dialect)
	if err != nil {
		t.Fatal(err)
	}
	return NewDocument(l)
}

func wantSaved(t *testing.T, want string) {
	t.Helper()
	if got, err := os.ReadFile("p.bas"); string(got) != want {
		t.Errorf("error %v; the file has\n%q, want\n%q", err, got, want)
	}
}

func highBit(text string) string {
	return string(mask([]byte(text), func(b byte) byte { return b | 0x80 }))
}

func TestASaveChangesOnlyWhatWasEdited(t *testing.T) {
	const text = "10 REM OLD\n20 PRINT 1\n30 PRINT 1\n40 END\n"
	mixed := replacing("OLD\n", "OLD\r\n", "NEW\n", "NEW\r\n", "30 PRINT 1\n", "30 PRINT 1\r")
	for name, save := range map[string]func(string) string{
		"mixed line ends":          mixed,
		"BOM":                      func(s string) string { return "\xEF\xBB\xBF" + mixed(s) },
		"BOM and a bad byte":       func(s string) string { return "\xEF\xBB\xBF" + replacing("REM", "REM\xFF")(s) },
		"code page 437":            replacing("REM", "REM f\x81r Sch\x94ne"),
		"UTF-16":                   func(s string) string { return wide("\xFF\xFE", 0, 8)(mixed(replacing("REM", "REM 🍎")(s))) },
		"damaged UTF-16":           func(s string) string { return replacing("\x00M", "\x00M\xD8\x00")(wide("\xFE\xFF", 8, 0)(s)) },
		"high bit":                 func(s string) string { return highBit(replacing("\n", "\r")(s)) + "\x00\x00" },
		"high bit, here and there": func(s string) string { return replacing("\x8A", "\n", "\xCD\xA0", "\xCD ")(highBit(s)) },
		"padding":                  around("", "\x1a\x1a\x00"),
		"litter":                   around("", "\x1aLEFT OVER\r\n"),
		"no last line end":         strings.TrimSpace,
	} {
		for what, edit := range map[string]func(string) string{
			"changed": replacing("OLD", "NEW"),
			"deleted": replacing("20 PRINT 1\n", ""),
			"both":    replacing("OLD", "NEW", "20 PRINT 1\n", "", "END", "STOP"),
		} {
			t.Run(name+" "+what, func(t *testing.T) {
				d := opened(t, save(text), nil)
				d.SetText(edit(d.Text()))
				if err := d.Save(); err != nil {
					t.Fatal(err)
				}
				wantSaved(t, save(edit(text)))
			})
		}
	}
}

func TestWhatIsSavedReopensInItsDialect(t *testing.T) {
	const header = "REM RUSSET DIALECT=APPLESOFT\n"
	for _, c := range []struct{ file, typed, want string }{
		{header + "10 HOME\n", "10 PRINT 1\n", header + "10 PRINT 1\n"},
		{header + "10 HOME\n", "10 HOME:PRINT 1.5\n", "10 HOME:PRINT 1.5\n"},
		{header + "10 HOME\n", "", header},
		{"10 HOME\n", "#!/bin/russet\n10 END\n", "#!/bin/russet\n" + header + "10 END\n"},
		{"10 HOME\n", "10 END\n20 END\n" + header, header + "10 END\n20 END\n" + header},
		{"10 HOME\n", "0300: A9 00\n", header + "0300: A9 00\n"},
		{"REM RUSSET DIALECT=TINY\n10 END\n", "REM RUSSET DIALECT=TINY\n20 END\n", header + "20 END\n"},
		{header + "10 END\n", "REM RUSSET DIALECT=TINY\n10 END\n", "REM RUSSET DIALECT=TINY\n10 END\n"},
	} {
		d := opened(t, c.file, basic.Applesoft())
		d.SetText(c.typed)
		if err := d.Save(); err != nil || d.Text() != c.want || d.Modified() {
			t.Errorf("%q: error %v, and the text is %q", c.typed, err, d.Text())
		}
		wantSaved(t, c.want)
	}
}

func TestWhatCannotBeReadIsNotSaved(t *testing.T) {
	const file = "10 END\n"
	for text, want := range map[string]string{
		strings.Repeat("10 REM "+strings.Repeat("X", 1000)+"\n", 1100): "larger than 1 MiB",
		"10 REM " + strings.Repeat("X", 5000):                          "longer than 4096",
		"10 A=" + strings.Repeat("(", 200):                             "nested",
		"REM RUSSET DIALECT=COBOL\n":                                   "unknown dialect",
		"10 END\n\x1a\n20 END\n":                                       "Ctrl-Z",
	} {
		d := opened(t, file, nil)
		d.SetText(text)
		if err := d.Save(); err == nil || !strings.Contains(err.Error(), want) || d.Text() != text || !d.Modified() {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
		wantSaved(t, file)
	}
}
