package engine

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestAPowerIsPricedByItsExponent(t *testing.T) {
	cycles := func(value string) int64 {
		m := started(basic.Integer(), "10 A="+value+"\n20 END", Options{})
		m.Run(100 * CyclesPerSecond)
		return m.Cycles()
	}
	// What the original takes beyond A=1.
	for power, want := range map[string]int64{"1^100": 75_012, "1^1000": 746_430, "0^1000": 727_449, "(-1)^1000": 990_465, "2^14": 10_856} {
		if got := cycles(power) - cycles("1"); got < want*95/100 || got > want*105/100 {
			t.Errorf("%s takes %d cycles, and took %d", power, got, want)
		}
	}
}

func TestAHugeShapeYieldsToTheBudget(t *testing.T) {
	const table = "10 POKE 232,0:POKE 233,64:POKE 16384,1:POKE 16386,4:FOR I=16388 TO 16888:POKE I,45:NEXT:HGR:HCOLOR=3:SCALE=0:ROT=3\n" +
		"20 POKE 768,162:POKE 769,4:POKE 770,160:POKE 771,64:POKE 772,169:POKE 773,3:POKE 774,76:POKE 775,93:POKE 776,246:HPLOT 9,9\n"
	const report = "\n40 PRINT PEEK(234);\" \";PEEK(26);\" \";PEEK(27);\" \";PEEK(38);\" \";PEEK(39)"
	for _, draw := range []string{"DRAW 1 AT 9,9", "XDRAW 1", "CALL 768"} {
		source := table + "30 " + draw + report
		var whole, parts strings.Builder
		started(basic.Applesoft(), source, Options{Output: &whole}).Run(1000 * CyclesPerSecond)
		m := started(basic.Applesoft(), source, Options{Output: &parts})
		for stop := Paused; stop == Paused; {
			before := m.Cycles()
			stop = m.Run(CyclesPerSecond / 10)
			if spent := m.Cycles() - before; spent > 2*CyclesPerSecond {
				t.Fatalf("%s: one run took %d cycles", draw, spent)
			}
		}
		if parts.String() != whole.String() || whole.Len() == 0 || m.Cycles() < 20*CyclesPerSecond {
			t.Errorf("%s: printed %q in parts and %q at once, in %d cycles", draw, &parts, &whole, m.Cycles())
		}
	}
}

func TestABreakGivesUpAHalfDrawnShape(t *testing.T) {
	var out strings.Builder
	m := started(basic.Applesoft(), "10 FOR I=16388 TO 18000:POKE I,45:NEXT:POKE 232,0:POKE 233,64:POKE 16384,2:POKE 16386,4\n"+
		"20 HGR:SCALE=0:DRAW 1 AT 9,9", Options{Output: &out})
	m.Run(20 * CyclesPerSecond)
	m.Break()
	m.Press("POKE 16388,1:POKE 16389,0:DRAW 1:PRINT \"AT\";PEEK(26)+256*PEEK(27)\r")
	m.Run(CyclesPerSecond)
	if !strings.Contains(out.String(), "AT16389") {
		t.Errorf("printed %q", &out)
	}
}
