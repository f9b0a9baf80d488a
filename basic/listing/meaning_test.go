package listing

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic"
)

// rowsOf makes a text of rows with bars between them.
func rowsOf(text string) string { return strings.ReplaceAll(text, "|", "\n") + "\n" }

func TestWhatARowBecomes(t *testing.T) {
	const long = `20 PRINT "THE LONGEST ROW OF THEM ALL";N`
	for _, c := range []struct {
		name, file, want string
		notes            int
	}{
		{"signs", `10 IF A≠B OR A≤２ THEN A=B×2`, `10 IF A<>B OR A<=2 THEN A=B*2`, 4},
		{"in a string", `10 PRINT "3² ½ É…"`, `10 PRINT "3? ? E..."`, 4},
		{"in a remark", `10 REM → 日本語日本語日本語日本語日本語日本語`, `10 REM ? ??????????????????`, 4},
		{"in DATA", `10 DATA CAFÉ,"£"`, `10 DATA CAFE,"?"`, 2},
		{"quotes in quotes", `10 PRINT "SAY “HI”"`, `10 PRINT "SAY 'HI'"`, 2},
		{"control pictures", "10 PRINT \"␄A␍␊␉\"", "10 PRINT \"\x04A␍␊␉\"", 0},
		{"colours of its own", "10 PRINT \"\x1b[31m\"", "10 PRINT \"\x1b[31m\"", 0},
		{"colours after a string", "10 PRINT \"A\":\x1b[1mPRINT\x1b[0m 2", `10 PRINT "A":PRINT 2`, 2},

		{"apostrophes", `10 PRINT 1 ' first|20 PRINT 2|30 PRINT 3 ' last`, "", 0},
		{"slips at the ends", `10 Prnt hello|20 PRINT 2|25 PRINT 3|30 retrun`, "", 0},
		{"a slip apart", `5 prnt a||20 print 2||30 retrun`, `5 PRNT A|20 PRINT 2|30 RETRUN`, 2},
		{"a line out of order", `20 PRINT 2||10 print 1 ' late`, `10 print 1 ' late|20 PRINT 2`, 1},
		{"typed after RUN", `10 PRINT 1|RUN|20 PRNT 2|30 END`, `10 PRINT 1|20 PRNT 2|30 END`, 1},
		{"slips after the longest", long + ` ' a comment|30 CLS|5 PRNT X`, `5 PRNT X|` + long + ` ' a comment|30 CLS`, 0},
		{"titles with numbers", `3D Plot|1. Type RUN.|2. RUN it||10 PRINT 1|20 END`, `10 PRINT 1|20 END`, 3},
		{"notes with numbers", `10 PRINT 1|20 END||1. Type RUN.|2024-01-05 typed in by Joe|1 OF 2 PAGES|20 BYTE 1978`, `10 PRINT 1|20 END`, 4},
		{"a crunched slip apart", `10GOSUB30||20END||30RETRUN`, `10GOSUB30|20END|30RETRUN`, 1},
		{"slips out of order", `20 PRINT 2|10 CLS|5 BEEP`, `5 BEEP|10 CLS|20 PRINT 2`, 0},
		{"output up to OK", `10 PRINT 1|20 END|RUN| 10 ON HAND| 20 REMAINING|OK`, `10 PRINT 1|20 END`, 4},
		{"output between prompts", `]10 PRINT 1|]RUN|10 LETTERS=5|]20 END`, `10 PRINT 1|20 END`, 2},
		{"output to the end", `10 PRINT 1|20 END|RUN| 10 ON HAND| 20 TO GO`, `10 PRINT 1|20 END`, 3},
		{"a slip typed after RUN", `10 PRINT 1|RUN|20 A=*2`, `10 PRINT 1|20 A=*2`, 2},
		{"a slip deleted", `10 END|20 PRNT X|20`, `10 END`, 1},

		{"a colon", `20 A=1|: B=2|   :C=3|30 END`, `20 A=1 : B=2 :C=3|30 END`, 2},
		{"a colon, further down", `20 A=1||# then|: B=2|30 END`, `20 A=1 : B=2|30 END`, 2},
		{"a colon before a note", `20 A=1||: Typed in by Joe||:-)`, `20 A=1`, 2},
		{"THEN", `20 IF A=5|THEN PRINT "Y"|30 IF A=5||AND B=1 THEN 20|40 PRINT 7/2`, `20 IF A=5 THEN PRINT "Y"|30 IF A=5 AND B=1 THEN 20|40 PRINT 7/2`, 2},
		{"ELSE", `20 IF A THEN PRINT "Y"|ELSE PRINT "N"`, `20 IF A THEN PRINT "Y" ELSE PRINT "N"`, 1},
		{"more terms", `10 B=A|*2|20 B=A|-C|30 FOR I=1 TO 9|STEP 2|40 PRINT|"7  6"`, `10 B=A *2|20 B=A -C|30 FOR I=1 TO 9 STEP 2|40 PRINT "7  6"`, 4},
		{"more items", `10 DATA 1,2,|40,50|20 END`, `10 DATA 1,2, 40,50|20 END`, 1},
		{"bullets", `10 B=A|* PART 2|20 B=A|- see page 5|30 PRINT B|-Joe||-2`, `10 B=A|20 B=A|30 PRINT B`, 4},
		{"the only cut is in a remark", `10 REM SEE THE PAGE OF THAT NAME, AT TOP|#Tiny|20 END`, `10 REM SEE THE PAGE OF THAT NAME, AT TOP#Tiny|20 END`, 1},
		{"NEW in a string", `10 PRINT "WHAT IS|NEW|20 PRINT 2`, `10 PRINT "WHAT IS NEW|20 PRINT 2`, 1},
		{"NEW after a string", `10 END|20 PRINT "OLD|NEW|10 PRINT 2`, `10 PRINT 2`, 1},
		{"bytes like a line", `10 GOSUB 1000|1000: BE|1001: AD`, `10 GOSUB 1000|1000: BE AD`, 1},
		{"deleted at Tiny BASIC's prompt", `:10 END|:20 PR|:20`, `10 END`, 1},
		{"comments", `10 N=3|20 PRINT N|# a note|REM another|30 END`, `10 N=3|20 PRINT N|30 END`, 2},
		{"comments after the longest", long + `|// see 30|30 DATA 1,2,3,4,5,6,7,8,9,10,11,12,13,14|' no more|40 END`,
			long + `|30 DATA 1,2,3,4,5,6,7,8,9,10,11,12,13,14|40 END`, 2},
		{"a heading after the longest", long + `|Part two|30 END`, long + `|30 END`, 1},
		{"an indented statement", `10 PRINT F|   F=F-1|20 END`, `10 PRINT F|20 END`, 1},
		{"a note after an open string", `10 PRINT "HI|Part two|20 END`, `10 PRINT "HI|20 END`, 1},
		{"the only cut is in a number", `10 IF A=1 THEN PRINT "FAR AWAY": GOTO 10|0|100 END`, `10 IF A=1 THEN PRINT "FAR AWAY": GOTO 100|100 END`, 1},
		{"bytes with a comment", `10 CALL 768|0300: 60 ; RTS`, `10 CALL 768|0300: 60`, 0},
		{"after Ctrl-Z", "10 END|\x1a20 STOP", `10 END`, 1},
	} {
		if c.want == "" {
			c.want = c.file
		}
		l, err := Parse("p.bas", []byte(rowsOf(c.file)), nil)
		if err != nil || l.Refused != nil {
			t.Fatalf("%s: %v, %v", c.name, err, l)
		}
		if diff := cmp.Diff(rowsOf(c.want), Text(l.Program)); diff != "" || len(l.Notes) != c.notes {
			t.Errorf("%s: noted %v (-want +got):\n%s", c.name, l.Notes, diff)
		}
	}
}

func TestWhatCannotBeToldIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		"10 PRINT 3²":                          "p.bas:1:11: '²' (U+00B2)",
		"10 A=1½":                              "'½'",
		"10 GOTO 1Ø":                           "'Ø'",
		"10 DATA 1½":                           "'½'",
		"10 IF A=\u0338B THEN 10":              "U+0338",
		"10 PRINT \"A\";π":                     "p.bas:1:14: 'π'",
		"10 PRINT \xD2HI\xD3":                  "p.bas:1:10: 'Ò'",
		"10 A=1+|  √2":                         "p.bas:2:3: '√'",
		"  LET F=9|10 PRINT F|  F=F-1|  END":   "p.bas:1:3: most rows have no line number",
		"<html><pre>|10 IF A&lt;2 THEN 10":     "web page (HTML), not a listing; save it as plain text",
		"|<!DOCTYPE html>|10 END":              "web page",
		"{\\rtf1\\ansi|10 END\\|}":             "rich text (RTF), not a listing; save it as plain text",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1":     "word processor",
		"10 A=1+" + strings.Repeat("|B+", 2e3): "p.bas:1: the line is longer",
	} {
		if _, err := Read("p.bas", []byte(rowsOf(file)), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestANumberedRowIsSkippedForItsTrueReason(t *testing.T) {
	for file, want := range map[string]string{
		`10 PRINT "A"|RUN|A|10 PRNT "B"`: `p.bas:4: skipped, as it seems to be what RUN printed: 10 PRNT "B"`,
		`TITLE|3D Plot||10 END`:          "p.bas:2: skipped, as it stands apart and is no statement: 3D Plot",
		`TITLE|2 can play||10 END`:       "p.bas:2: taken as line 2, though it stands apart and is no statement: 2 can play",
	} {
		l, err := Parse("p.bas", []byte(rowsOf(file)), nil)
		if err != nil || !strings.Contains(fmt.Sprint(Summary(l.Notes)), want) {
			t.Errorf("%s: got %v, %v; want %s", file, l, err, want)
		}
	}
}

func TestADumpMayHaveComments(t *testing.T) {
	const dump = "004A: 00 08 FF 7F ; bounds|00CA: F1 7F 00 08 # start|7FF1: 09 0A 00 61 28 C8 C9 29 // HI|7FF9: 01 05 14 00 51 01"
	for _, end := range []string{"|E2B3R ; run", " E2B3R", " E2B3R;run"} {
		l, err := Read("p.hex", []byte(rowsOf(dump+end)), nil)
		if err != nil || Text(l.Program) != "10 PRINT \"HI\"\n20 END\n" || l.Guessed || l.Notes != nil {
			t.Errorf("with %q: got %v, %v", end, l, err)
		}
	}
}

func TestSummary(t *testing.T) {
	l, err := Parse("p.bas", []byte(rowsOf("TITLE|10 END|20|30|10|5 END|NOTE|RUN")), nil)
	if err != nil {
		t.Fatal(err)
	}
	const more = " more of this kind; russet check lists them)"
	want := "[p.bas:1: skipped, as it is not a numbered line: TITLE (and 1" + more +
		" p.bas:3: skipped, as line 20 is empty (and 2" + more + " p.bas:8: skipped the command RUN]"
	if got := fmt.Sprint(Summary(l.Notes)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// Allocations stand for time here, since nearly all of it goes in parsing.
func TestWrappingCostsInProportion(t *testing.T) {
	for _, body := range []string{"A=1" + strings.Repeat(":B=A+12", 300), "A=1" + strings.Repeat(" AND B", 300), "PRINT 1" + strings.Repeat(";1234", 400)} {
		var text strings.Builder
		for n := range 5 {
			fmt.Fprintln(&text, 10*n+10, body)
		}
		cost := func(file string) float64 {
			return testing.AllocsPerRun(1, func() {
				if l, err := Read("p.bas", []byte(file), nil); err != nil || len(l.Program.Lines) != 5 {
					t.Fatalf("%.20s: got %v", body, err)
				}
			})
		}
		wraps := []func(string) string{cutAt(40)}
		if strings.Count(body, " ") > 1 {
			wraps = append(wraps, mailed(60))
		}
		for _, wrap := range wraps {
			if wrapped, whole := cost(wrap(text.String())), cost(text.String()); wrapped > 3*whole {
				t.Errorf("%.20s: %v allocations wrapped, and %v whole", body, wrapped, whole)
			}
		}
	}
}

func TestACacheKeepsOnlyTheLastText(t *testing.T) {
	var cache Cache
	for n := range 20 {
		if _, err := ParseText("p.bas", fmt.Sprintf("%d END\n%d STOP\n", n, n+100), basic.Applesoft(), &cache); err != nil {
			t.Fatal(err)
		}
	}
	if len(cache.lines) != 2 {
		t.Errorf("it has %d lines", len(cache.lines))
	}
}
