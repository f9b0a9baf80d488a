package listing

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic"
)

const clean = `10 REM A GUESSING GAME, WITH A REMARK THAT GOES ON FOR LONGER THAN A MAIL PROGRAM LIKES
20 N=INT(RND(1)*100)+1: T=0: PRINT "I AM THINKING OF A NUMBER FROM 1 TO 100 AND YOU HAVE 7 TRIES"
30 INPUT "YOUR GUESS";G: T=T+1: IF G<1 OR G>100 OR G<>INT(G) OR T<0 THEN GOSUB 100
40 IF G<N THEN PRINT "TOO LOW, SO TRY A NUMBER THAT IS A LITTLE HIGHER": GOTO 30
50 IF G>N THEN PRINT "TOO HIGH": GOTO 30
60 PRINT "RIGHT, IN";T;"TRIES": END
100 PRINT "THAT'S NO USE": RETURN
`

func eachLine(f func(string) string) func(string) string {
	return func(text string) (changed string) {
		for line := range strings.Lines(text) {
			changed += f(strings.TrimSuffix(line, "\n")) + "\n"
		}
		return changed
	}
}

func replacing(oldNew ...string) func(string) string { return strings.NewReplacer(oldNew...).Replace }

func around(before, after string) func(string) string {
	return func(text string) string { return before + text + after }
}

func wide(bom string, high, low int) func(string) string {
	return func(text string) string {
		data := []byte(bom)
		for _, unit := range utf16.Encode([]rune(text)) {
			data = append(data, byte(unit>>high), byte(unit>>low))
		}
		return string(data)
	}
}

func cutAt(width int) func(string) string {
	return eachLine(func(line string) string {
		var rows []string
		for row := range slices.Chunk([]byte(line), width) {
			rows = append(rows, strings.TrimRight(string(row), " "))
		}
		return strings.Join(rows, "\n")
	})
}

func mailed(width int) func(string) string {
	return eachLine(func(line string) (wrapped string) {
		for len(line) > width {
			i := strings.LastIndexByte(line[:width+1], ' ')
			wrapped, line = wrapped+line[:i]+"\n", line[i+1:]
		}
		return wrapped + line
	})
}

func TestEveryVariantGivesTheCleanProgram(t *testing.T) {
	curly := func(text string) string { return regexp.MustCompile(`"(.*?)"`).ReplaceAllString(text, "“$1”") }
	variants := map[string]func(string) string{
		"CRLF":               replacing("\n", "\r\n"),
		"CR":                 replacing("\n", "\r"),
		"doubled CR":         replacing("\n", "\r\r\n"),
		"BOM":                around("\xEF\xBB\xBF", ""),
		"UTF-16 LE":          wide("\xFF\xFE", 0, 8),
		"UTF-16 BE":          wide("\xFE\xFF", 8, 0),
		"UTF-16 with no BOM": wide("", 0, 8),
		"Windows-1252":       replacing(`"`, "\x94", "'", "\x92", "0 ", "0\xA0"),
		"high bit": func(s string) string {
			return string(mask([]byte(replacing("\n", "\r")(s)), func(b byte) byte { return b | 0x80 })) + "\x00"
		},
		"Ctrl-Z":            around("", "\x1a\x1a\x1a"),
		"Ctrl-Z and litter": around("", "\x1aLEFT OVER\n7 7\n"),
		"NULs":              around("", "\x00\x00\x00"),
		"no final newline":  strings.TrimSpace,
		"tabs":              eachLine(func(l string) string { return "\t" + strings.Replace(l, " ", "\t", 1) }),
		"blank lines":       replacing("\n", "\n \n\n"),
		"trailing spaces":   replacing("\n", "   \n"),
		"right-aligned":     eachLine(func(l string) string { return strings.Repeat(" ", 5-strings.IndexByte(l, ' ')) + l }),
		"indented":          eachLine(around("        ", "")),
		"lower case":        strings.ToLower,
		"web page":          func(s string) string { return replacing(" ", "\u00a0", "'", "’", "\n", "\u200b\n")(curly(s)) },
		"colours":           eachLine(around("\x1b[32m", "\x1b[0m")),
		"reversed": func(s string) string {
			l := slices.Collect(strings.Lines(s))
			slices.Reverse(l)
			return strings.Join(l, "")
		},
		"repeated":                around("50 PRINT \"OLD\"\n", ""),
		"number alone":            around("", "70 STOP\n70\n80\n"),
		"alone after the longest": replacing("7 TRIES\"\n", "7 TRIES\"\n5\n"),
		"title and notes":         around("GUESS\n1978, by a friend\n\n", "\nType RUN to play.\n2 players may take turns\n"),
		"note just below":         around("", "That is all.\n"),
		"commands":                around("SCR\n5 STOP\nNEW\n", "RUN\nNEW\n"),
		"script":                  around("#!/usr/bin/env russet\n", ""),
		"Apple-1 prompts":         eachLine(around(">", "")),
		"Applesoft prompts":       func(s string) string { return "]NEW\n\n" + eachLine(around("]", "\n"))(s) + "]RUN\n1 4 9\n16\n\n]\n" },
		"quoted in a mail":        func(s string) string { return eachLine(around("> ", ""))(mailed(72)(s)) },
		"40-column screen":        cutAt(40),
		"72-column teletype":      cutAt(72),
		"80-column terminal":      cutAt(80),
	}
	for width := 40; width <= 80; width++ {
		variants[fmt.Sprint("mailed at ", width)] = mailed(width)
	}
	for name, change := range variants {
		l, err := Read("p.bas", []byte(change(clean)), nil)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(strings.Split(clean, "\n"), strings.Split(Text(l.Program), "\n")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestAwkwardBreaks(t *testing.T) {
	const spaces = "                    "
	for _, c := range []struct{ name, broken, whole string }{
		{"cut inside a number", `20 PRINT "SHOT";:INPUT S:IF S>4 THEN 777|0:IF S<1 THEN 20|30 PRINT "A ROW THAT IS CUT INSIDE A WOR|D"`,
			`20 PRINT "SHOT";:INPUT S:IF S>4 THEN 7770:IF S<1 THEN 20|30 PRINT "A ROW THAT IS CUT INSIDE A WORD"`},
		{"cut among spaces", `20 PRINT "*         ` + spaces + "|" + spaces + spaces + `|      *"|30 PRINT "A ROW THAT IS CUT INSIDE A WOR|D"|40 PRINT "A ROW THAT IS CUT INSIDE A WOR|D"`,
			`20 PRINT "*         ` + spaces + spaces + spaces + `      *"|30 PRINT "A ROW THAT IS CUT INSIDE A WORD"|40 PRINT "A ROW THAT IS CUT INSIDE A WORD"`},
		{"listed among spaces", `20  PRINT "` + spaces + `  |          90"`, `20  PRINT "` + spaces + `       90"`},
		{"after spaces that are kept", `20 PRINT "TWO SPACES FOLLOW A STOP.  |LIKE SO."|30 ON A GOTO |40,50,60,70,80,90,100,110,120,130,140,|150`,
			`20 PRINT "TWO SPACES FOLLOW A STOP.  LIKE SO."|30 ON A GOTO 40,50,60,70,80,90,100,110,120,130,140,150`},
		{"early, before a number", `20 PRINT "NOW DIVIDE IT BY|5 AND"|30 PRINT "THIS ROW IS MUCH LONGER THAN THAT"`,
			`20 PRINT "NOW DIVIDE IT BY 5 AND"|30 PRINT "THIS ROW IS MUCH LONGER THAN THAT"`},
		{"early, in a remark", `20 REM A ROW THAT IS FULL, AND ONE MORE|WORD|30 REM A ROW THAT IS FULL, AND ONE MORE|WORD|40 REM IT GOES UP BY|10 PTS. A DAY`,
			`20 REM A ROW THAT IS FULL, AND ONE MORE WORD|30 REM A ROW THAT IS FULL, AND ONE MORE WORD|40 REM IT GOES UP BY 10 PTS. A DAY`},
		{"early, after a colon", `20 GOSUB 900:|IF L=0 THEN 20|30 PRINT "THIS ROW IS MUCH LONGER THAN THAT"`,
			`20 GOSUB 900: IF L=0 THEN 20|30 PRINT "THIS ROW IS MUCH LONGER THAN THAT"`},
		{"before a sign", `20 IF A+B+C+D+E+F+G+H+I+J+K+L+M+N+O+P|> 5 THEN 20`, `20 IF A+B+C+D+E+F+G+H+I+J+K+L+M+N+O+P > 5 THEN 20`},
	} {
		rows := replacing("|", "\n")
		l, err := Read("p.bas", []byte(rows("10 REM|"+c.broken+"|900 END|")), basic.Applesoft())
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if diff := cmp.Diff(rows("10 REM|"+c.whole+"|900 END|"), Text(l.Program)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, diff)
		}
	}
}

func TestHeadingsBetweenLinesAreNotJoined(t *testing.T) {
	const lines = "10 PRINT \"THE LONGEST ROW OF ALL, BY A GOOD WAY\"\n20 PRINT \"A\"\n%s30 REM B\n%s40 END\n"
	l, err := Read("p.bas", fmt.Appendf(nil, lines, "PART TWO\n", "PART THREE\n"), nil)
	if err != nil || Text(l.Program) != fmt.Sprintf(lines, "", "") {
		t.Errorf("got %v and\n%s", err, Text(l.Program))
	}
}

func TestWhatListWrappedIsJoined(t *testing.T) {
	for _, d := range []*basic.Dialect{basic.Apple1(), basic.Integer()} {
		p, listed := &basic.Program{Dialect: d}, ""
		for _, text := range []string{
			`10 PRINT "A STRING THAT IS BROKEN AT  A SPACE, AND THEN AGAIN, FURTHER ALONG THE LINE";12345;12345;12345`,
			`20 IF A=1000 AND B=2000 AND C=3000 THEN 10000`,
			`10000 REM A REMARK THAT IS TOO LONG FOR ONE ROW OF THE SCREEN`,
		} {
			p.Enter(d.Parse(text))
			listed += eachLine(func(row string) string { return strings.TrimRight(row, " ") })(d.List(d.Parse(text)))
		}
		l, err := Read("p.bas", []byte(listed), d)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range p.Lines {
			reread := d.Parse(strings.Replace(l.Program.Lines[i].Text, "REM  ", "REM ", 1)) // LIST adds a space
			if got := d.List(reread); got != d.List(line) {
				t.Errorf("%s: got\n%s\nwant\n%s", d.Name, got, d.List(line))
			}
		}
	}
	// As Applesoft listed it.
	l, err := Read("p.bas", []byte(`10  FOR I = 1 TO 9 STEP 2: PRINT
     I * 2 + 1;A$(I),"A  B": NEXT
     I
20  IF A <  > B OR  NOT C >  =  -
     1 THEN X =  SIN (Y) ^ 2 / 3
30  PRINT "THE QUICK BROWN FOX JU
     MPS OVER THE LAZY DOG AND RU
     NS OFF INTO THE WOODS"
`), basic.Applesoft())
	if err != nil || len(l.Program.Lines) != 3 || !strings.Contains(Text(l.Program), "JUMPS OVER THE LAZY DOG AND RUNS OFF") ||
		slices.ContainsFunc(l.Program.Lines, func(l *basic.Line) bool { return l.Fault != nil }) {
		t.Errorf("got %v and\n%s", err, Text(l.Program))
	}
}

func TestAProgramOfTooManyTokensIsRefused(t *testing.T) {
	text := strings.Repeat("1 A=1"+strings.Repeat("+A", 1000)+"\n", 1+basic.MaxTokens/2000)
	if _, err := Parse("p.bas", []byte(text), basic.Tiny()); !errors.Is(err, basic.TooLarge{}) {
		t.Errorf("got %v", err)
	}
}

func TestLowerCaseInStringsIsKept(t *testing.T) {
	const text = "10 PRINT \"Hello\"\n"
	if l, err := Read("p.bas", []byte(text), nil); err != nil || Text(l.Program) != text {
		t.Errorf("got %v, %v", l, err)
	}
}

func TestWhatIsSkippedIsReported(t *testing.T) {
	l, err := Read("p.bas", []byte("TITLE\nLOMEM=768\nCALL -151\n*300:A9 C1\n:60\n10 PRINT \"£\"\n10 CALL 768\nRUN\n"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("LOMEM=768\n10 CALL 768\n0300: A9 C1 60\n", Text(l.Program)); diff != "" {
		t.Error(diff)
	}
	want := `[p.bas: the dialect was guessed to be apple1, which has only whole numbers; --dialect or a header chooses another ` +
		`p.bas:1: skipped, as it is not a numbered line: TITLE p.bas:3: skipped the command CALL-151 ` +
		`p.bas:6: '£' is not ASCII, and is taken as ? p.bas:7: replaces the earlier line 10 p.bas:8: skipped the command RUN]`
	if got := fmt.Sprint(l.Notes); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEncodingsRoundTrip(t *testing.T) {
	for _, data := range []string{"A\nB\n", "A\r\nB", "\xEF\xBB\xBFA\r", "CAF\xC9\n", "\xC1\xC2\x8D", wide("\xFF\xFE", 0, 8)("É\r\n")} {
		if text, e := Decode([]byte(data)); string(e.Encode(text)) != data {
			t.Errorf("%q came back as %q", data, e.Encode(text))
		}
	}
}

func TestGuessing(t *testing.T) {
	for _, c := range []struct{ want, text string }{
		{"microsoft", `10 PRINT "HELLO"|20 END`},
		{"microsoft", `10 PRINT INT(6*RND(8))`},
		{"microsoft", `10 SCALE=2: MODE=1: PRINT SCALE*1.5`},
		{"microsoft", `10 PRIMT "A"`},
		{"applesoft", `10 HOME: PRINT 1.5`},
		{"applesoft", `10 SPEED=100: PRINT "A"`},
		{"applesoft", `10 IF PEEK(-16384)<128 THEN 10`},
		{"applesoft", `10 ONERR GOTO 20|20 END`},
		{"applesoft", `10 GR: COLOR=1: PLOT 1,1`},
		{"apple1", `10 IF A#1 THEN 10|20 END`},
		{"apple1", `10 PRINT A MOD 2: END`},
		{"apple1", `10 PRINT RND(6): END`},
		{"apple1", `10 DIM A$(9): A$="HELLO": PRINT A$(2,3): END`},
		{"apple1", `10 GOTO 10*A+20|20 END`},
		{"apple1", `SCR|10 PRINT 1|20 END`},
		{"integer", `10 COUNT=RND(6): PRINT COUNT: END`},
		{"integer", `10 CALL -936: PRINT RND(6): END`},
		{"integer", `10 GR: COLOR=RND(16): PLOT 1,1: END`},
		{"tiny", `10 PR "HELLO"|20 END`},
		{"tiny", `10 IF RND(6)=1 THEN GOTO 10|20 END`},
		{"tiny", `10 LET K=1|20 IF K<3 THEN GOTO 10|30 END`},
		{"tiny", `10 INPUT N|20 IF (N/2)*2=N THEN PRINT "EVEN"`},
		{"tiny", `10 REM FOR TINY BASIC|20 PRINT 7/2|30 END`},
		{"apple1", `10 INPUT N|20 IF N/2*2=N THEN 10|30 END`},
		{"microsoft", `10 LET K=1|20 PRINT K|30 END`},
		{"microsoft", `10 LET K=.5|20 IF K<3 THEN GOTO 10|30 END`},
		{"microsoft", `10 LET K=40000|20 IF K<3 THEN GOTO 10|30 END`},
		{"microsoft", `10 INPUT N|20 IF INT(N/2)*2=N THEN 10|30 PRINT 7/2*2|40 END`},
		{"microsoft", `10 LET A=1000|20 LET A=A*1000|30 IF A<5 THEN GOTO 20|40 PRINT A|50 END`},
		{"microsoft", `10 LET A=1000|20 IF A<5 THEN GOTO 10|30 PRINT A*50|40 END`},
		{"microsoft", `10 LET F=1|20 LET N=N+1|30 LET F=F*N|40 IF N<10 THEN GOTO 20|50 END`},
		{"microsoft", `10 LET P=100|20 LET Q=P+P/20|30 IF Q<3 THEN GOTO 20|40 END`},
		{"microsoft", `10 W=7|20 PRINT W/2*2|30 PRINT 1/4|40 END`},
		{"microsoft", `10 X=25|20 PRINT X/100*100;"PERCENT"|30 IF X/100*100>50 THEN 10|40 END`},
		{"microsoft", `10 REM CONVERTED FROM TINY BASIC|20 A=7|30 PRINT A/2|40 END`},
		{"microsoft", `10 REM LIKE TINY BASIC|20 A=7|30 PRINT A/2`},
		{"microsoft", `10 Q=N/2|20 Q=INT(Q)|30 PRINT N-Q*2|40 END`},
		{"tiny", `10 LET K=1|20 PRINT K*K|30 IF K<3 THEN GOTO 20|40 END`},
		{"tiny", `10 LET Q=N/10|20 PRINT N-10*Q|30 IF Q>0 THEN GOTO 10|40 END`},
		{"tiny", `10 IF A+B-((A+B)/3*3)>0 THEN GOTO 10|20 END`},
		{"applesoft", `10 D$=CHR$(4): PRINT D$;"CATALOG"`},
		{"applesoft", `10 PRINT "␄CATALOG"`},
		{"integer", `10 PRINT "␄CATALOG";RND(6): END`},
		{"applesoft", `10 TOTAL=3: N$="PEAR"|20 TOTAL=TOTAL+1|30 PRINT N$;TOTAL: END`},
		{"applesoft", `10 TOTAL=INT(A)|20 TOTAL=0: END`},
		{"integer", `10 DIM N$(9): TOTAL=3: N$="PEAR": END`},
		{"paloalto", `10 @(1)=5`},
		{"paloalto", `10 P."HELLO";G.10`},
	} {
		l, err := Parse("p.bas", []byte(strings.ReplaceAll(c.text, "|", "\n")), nil)
		if err != nil || l.Program.Dialect.Name != c.want || !l.Guessed {
			t.Errorf("%s: got %s, %v; want %s", c.text, l.Program.Dialect.Name, err, c.want)
		}
	}
}
