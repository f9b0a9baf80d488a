package audio

import (
	"testing"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// A toneMaker is a machine that clicks at 1 kHz by its own time, and the reader of its sound.
type toneMaker struct {
	schedule
	clock int64
}

const toneInterval, tonePitch = 500, engine.CyclesPerSecond / 2 / 500.0

// run makes that many clicks while the reader takes some samples, and returns those.
func (m *toneMaker) run(clicks int, speed engine.Speed, samples float64) []int16 {
	for range clicks {
		m.clock += toneInterval
		m.addTone(console.Sound{At: m.clock, Clicks: 1}, speed)
	}
	return m.next(samples)
}

func TestThePitchFollowsTheSpeed(t *testing.T) {
	for speed, multiple := range map[engine.Speed]float64{engine.Auto: 1, engine.Original: 1, 2: 2, 0.5: 0.5} {
		var m toneMaker
		var samples []int16
		for range 100 {
			samples = append(samples, m.run(20, speed, 20*toneInterval*cycle/multiple)...)
		}
		wantTone(t, append(samples, m.next(second)...), 2000, tonePitch*multiple)
	}
}

func TestClocksThatDifferCauseNoGapAndNoLag(t *testing.T) {
	for _, samples := range []float64{646, 647} { // for 646.6 of the machine's
		var m toneMaker
		for turn := range 20_000 { // five minutes
			before := m.last
			m.run(30, engine.Original, samples)
			if ahead, length := m.last-float64(m.position), m.last-before; ahead > 2*lead || turn > 0 && length > 650 {
				t.Fatalf("turn %d took %.0f samples, and ended %.0f ahead", turn, length, ahead)
			}
		}
	}
}

func TestATonePlaysAtOnceAfterAnyWait(t *testing.T) {
	for name, jump := range map[string]int64{"for a key": 0, "for an hour's work, done flat out": 3600 * engine.CyclesPerSecond} {
		var m toneMaker
		m.run(20, engine.Auto, second)
		m.clock += jump
		samples := m.run(40, engine.Auto, lead+25*millisecond)
		t.Run(name, func(t *testing.T) { wantTone(t, samples, 40, tonePitch) })
	}
}

func TestClicksThatOutrunTheReaderAreDropped(t *testing.T) {
	var m toneMaker
	m.run(100_000, engine.Original, longestLead+100*millisecond)
	if len(m.changes) > 0 {
		t.Errorf("%d samples are still queued", len(m.changes))
	}
}

func TestBellsFlatOutKeepTheirPitchAndDoNotPileUp(t *testing.T) {
	for rung, heard := range map[int]int{1: 1, 3: 3, 1000: 6} {
		for _, speed := range []engine.Speed{engine.Auto, engine.Max} {
			var s schedule
			for i := range rung {
				s.addBell(appleBell(int64(i)*engine.CyclesPerSecond), speed)
			}
			wantTone(t, s.next(2*second), heard*192, appleBellPitch)
		}
	}
}

func TestAToneAtAGreatMultipleKeepsItsPitch(t *testing.T) {
	var s schedule
	for i := range int64(192) {
		s.addTone(console.Sound{At: i * 546, Clicks: 1}, 300)
	}
	wantTone(t, s.next(second), 192, appleBellPitch)
}
