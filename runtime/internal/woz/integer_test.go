package woz_test

import (
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/runtime/internal/enginetest"
)

func TestConGoesOnAfterABreak(t *testing.T) {
	var out strings.Builder
	m := enginetest.Started(basic.Integer(), "10 FOR I=1 TO 1000: S=S+2: NEXT I: PRINT S: END", engine.Options{Output: &out})
	m.Run(engine.CyclesPerSecond)
	m.Break()
	m.Press("PRINT S<2000\nCON\n")
	for m.RunContext(t.Context()) == engine.Ended {
	}
	if want := "STOPPED AT 10\n>PRINT S<2000\n1\n\n>CON\n2000\n\n>"; !strings.HasSuffix(out.String(), want) {
		t.Errorf("printed %q, want it to end with %q", out.String(), want)
	}
}

func TestIntegerBASICSaysWhatItLacks(t *testing.T) {
	for command, want := range map[string]string{
		"CON": "no stopped program", "10 PR#6: PRINT\nRUN": "slot 6", "10 IN#1: INPUT A\nRUN": "slot 1", "LOAD": "tape", "CALL -1": "$FFFF (-1)",
	} {
		m := engine.New(basic.Integer(), engine.Options{Input: strings.NewReader(command + "\n")})
		if stop := m.RunContext(t.Context()); stop != engine.Failed || !m.Err().Own || !strings.Contains(m.Err().Message, want) {
			t.Errorf("%s stopped with %v and %v, want an error about %q", command, stop, m.Err(), want)
		}
	}
}
