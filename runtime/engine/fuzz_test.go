package engine

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

// FuzzSession types anything at any prompt, and runs it under a budget. Nothing may
// panic or hang, or print a control character.
func FuzzSession(f *testing.F) {
	for i, d := range basic.Dialects() {
		f.Add(uint8(i), newGenerator(d, uint64(i)).program()+"RUN\nLIST\nCONT\n")
		for _, session := range []string{
			"DIM A(32767),B(255,255,255),C$(255)\nPRINT FRE(0),SIZE\n",
			"10 GOSUB 10\nRUN\n20 DEF FNA(X)=FNA(X)\nRUN 20\nPRINT FNA(1)\n",
			"10 FOR I=0 TO 1100: POKE I,RND(255): NEXT I: PRINT 1: LIST\nRUN\nNEW\n10 A$=A$+\"A\"\nRUN\n",
			"POKE 768,32: POKE 769,0: POKE 770,3: CALL 768\nCALL 1024\nCALL -936\nPRINT USR(8192)\n",
			"10 ONERR GOTO 20: INPUT A,B$: GET C\n20 READ D: RESUME\n30 DATA 1,X\nRUN\n1\n\n\x03\n",
			"HGR: HPLOT 0,0 TO 279,191: SCALE=0: DRAW 0 AT 1,1: GR: PLOT 39,47: PRINT CHR$(27);\"[2J\"\n",
			"POKE 768,32: POKE 769,76: POKE 770,231: POKE 771,96: POKE 10,76: POKE 11,0: POKE 12,3\nCALL 768,USR(1),A(2)\n",
			"10 DATA 1,2\n20 POKE 125,7: POKE 126,8: READ A: POKE 116,0: A$=STR$(PEEK(125))\nRUN\n",
			"AUTO 10\nPRINT \"\x1b\"\n\x18TRACE\nDSP A\nHIMEM:3000\nLOMEM=2999\nDEL 1,9\n",
		} {
			f.Add(uint8(i), session)
		}
	}
	f.Fuzz(func(t *testing.T, dialect uint8, keys string) {
		var out strings.Builder
		dialects := basic.Dialects()
		m := New(dialects[int(dialect)%len(dialects)], Options{Input: strings.NewReader(keys), Output: &out})
		for breaks := 0; breaks < 3; {
			switch m.Run(2 * CyclesPerSecond) {
			case Paused:
				breaks++
				m.Variables()
				typed := m.TakeKeys()
				m.Break()
				m.Press(typed)
			case WantsLine, WantsKey:
				breaks = 3
			}
			m.Display(40)
		}
		if i := strings.IndexFunc(out.String(), func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }); i >= 0 {
			t.Errorf("it printed %q", out.String()[i])
		}
	})
}
