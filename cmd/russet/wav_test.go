package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"testing"
)

const wavRate = 44100

// wavOf runs a program with --wav, and returns the samples.
func wavOf(t *testing.T, dialect, source string) (samples []float64) {
	chdirWithFiles(t, map[string]string{"p.bas": source})
	s, _, stderr := russet(t.Context(), "", "run", "--mute", "--wav", "p.wav", "--dialect", dialect, "p.bas")
	data, err := os.ReadFile("p.wav")
	if s != statusOK || err != nil {
		t.Fatalf("status %d, %q, %v", s, stderr, err)
	}
	for i := 44; i < len(data); i += 2 {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(data[i:]))))
	}
	return samples
}

// clicksIn finds where the level steps.
func clicksIn(samples []float64) (places []int) {
	for i := 3; i < len(samples); i++ {
		if math.Abs(samples[i]-samples[i-3]) > 7000 {
			places = append(places, i)
			i += 5
		}
	}
	return places
}

// calling is a program that calls some machine code.
func calling(code string) (source string) {
	for i, b := range []byte(code) {
		source += fmt.Sprintf("%d POKE %d,%d\n", i+1, 768+i, b)
	}
	return source + "100 CALL 768:END\n"
}

// The pitches are the original ROMs'. A statement's price is an estimate, but machine code is exact.
func TestPitchesInTheWAV(t *testing.T) {
	const (
		estimate, exact = 0.05, 0.001
		waitAndRepeat   = "\xA9\x14\x20\xA8\xFC\xC6\x06\xD0\xF4\x60" // LDA #20, JSR WAIT, DEC 6, BNE, RTS
	)
	for _, test := range []struct {
		name, dialect, source string
		clicks                int
		pitch, within         float64
	}{
		{"PEEK", "integer", "10 FOR I=1 TO 200:X=PEEK(-16336):NEXT I:END", 200, 182.4, estimate},
		{"PEEK", "applesoft", "10 S=-16336:FOR I=1 TO 200:X=PEEK(S):NEXT I", 200, 147.9, estimate},
		{"four PEEKs", "integer", "10 S=-16336:FOR I=1 TO 200:X=PEEK(S)-PEEK(S)+PEEK(S)-PEEK(S):NEXT I:END", 800, 343.8, estimate},
		{"four PEEKs", "applesoft", "10 S=-16336:FOR I=1 TO 200:X=PEEK(S)-PEEK(S)+PEEK(S)-PEEK(S):NEXT I", 800, 219.6, estimate},
		{"PEEKs in an IF", "applesoft", "10 S=-16336:FOR I=1 TO 200:IF PEEK(S)+PEEK(S)<999 THEN X=PEEK(S)-PEEK(S)\n20 NEXT I", 800, 156.3, estimate},
		{name: "POKE", dialect: "integer", source: "10 FOR I=1 TO 200:POKE -16336,0:NEXT I:END"},
		{name: "POKE", dialect: "applesoft", source: "10 FOR I=1 TO 200:POKE -16336,0:NEXT I"},
		{"bell", "applesoft", "10 PRINT CHR$(7)", 192, 936.8, exact},
		{"BEEP2", "integer", "10 CALL -1054:END", 192, 936.8, exact},
		{"BELL2", "applesoft", calling("\xA0\x64\x4C\xE4\xFB"), 100, 936.8, exact},
		{"LDA and WAIT", "applesoft", calling("\xAD\x30\xC0" + waitAndRepeat), 256, 394.4, exact},
		{"STA and WAIT", "applesoft", calling("\x8D\x3F\xC0" + waitAndRepeat), 256, 394.4, exact},
		{"INC and WAIT", "applesoft", calling("\xEE\x30\xC0" + waitAndRepeat), 256, 393.8, exact},
		{name: "indexed STA", dialect: "applesoft", source: calling("\xA2\x00\x9D\x30\xC0\x60")},
		{"PREAD", "applesoft", calling("\xAD\x30\xC0\xA2\x00\x20\x1E\xFB\xC6\x06\xD0\xF4\x60"), 256, 352.5, exact},
	} {
		t.Run(test.name+" in "+test.dialect, func(t *testing.T) {
			places := clicksIn(wavOf(t, test.dialect, test.source))
			if len(places) != test.clicks {
				t.Fatalf("%d clicks, want %d", len(places), test.clicks)
			}
			if test.clicks == 0 {
				return
			}
			pitch := float64(test.clicks-1) / 2 * wavRate / float64(places[test.clicks-1]-places[0])
			if math.Abs(pitch/test.pitch-1) > test.within {
				t.Errorf("the pitch is %.1f Hz, want %.1f", pitch, test.pitch)
			}
		})
	}
}

func TestATeletypesBellRingsOutInTheWAV(t *testing.T) {
	samples := wavOf(t, "microsoft", "10 PRINT CHR$(7)")
	loudest := 0.0
	for _, sample := range samples[min(wavRate/10, len(samples)):] {
		loudest = max(loudest, sample)
	}
	if loudest < 1000 {
		t.Errorf("after a tenth of a second, the loudest sample is %.0f", loudest)
	}
}

func TestAWAVIsRefusedBeforeTheRun(t *testing.T) {
	files := program("10 PRINT 42:END")
	files["a.dsk"] = diskWith(t, 16, "HELLO")
	runRefusedTests(t, []commandTest{
		{name: "no folder", files: files, args: "run --wav x/a.wav p.bas", stderr: "x/a.wav"},
		{name: "a disk", files: files, args: "run --wav a.dsk p.bas", stderr: "never writes over"},
	})
}
