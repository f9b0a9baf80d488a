package audio

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// appleBell is the monitor's bell, at a cycle.
func appleBell(at int64) console.Sound {
	return console.Sound{At: at, Clicks: 192, Interval: 546, Bell: true}
}

const appleBellPitch = engine.CyclesPerSecond / 2 / 546.0

func decode(data []byte) []int16 {
	samples := make([]int16, len(data)/sampleSize)
	for i := range samples {
		samples[i] = int16(binary.LittleEndian.Uint16(data[i*sampleSize:]))
	}
	return samples
}

func (t *track) next(length float64) []int16 {
	buffer := make([]byte, int(length)*sampleSize)
	t.read(buffer)
	return decode(buffer)
}

// clicksIn finds where the level steps.
func clicksIn(samples []int16) (places []int) {
	for i := 3; i < len(samples); i++ {
		if math.Abs(float64(samples[i])-float64(samples[i-3])) > swing*0.6 {
			places = append(places, i)
			i += 5
		}
	}
	return places
}

// wantTone checks that some samples are that many clicks, at a pitch.
func wantTone(t *testing.T, samples []int16, clicks int, pitch float64) {
	t.Helper()
	places := clicksIn(samples)
	if len(places) != clicks {
		t.Fatalf("%d clicks, want %d", len(places), clicks)
	}
	if got := float64(clicks-1) / 2 * rate / float64(places[clicks-1]-places[0]); math.Abs(got/pitch-1) > 0.003 {
		t.Errorf("the pitch is %.1f Hz, want %.1f", got, pitch)
	}
}

// strength is the amplitude of one pitch.
func strength(samples []int16, pitch float64) float64 {
	var sum complex128
	for i, sample := range samples {
		sum += cmplx.Rect(float64(sample), 2*math.Pi*pitch*float64(i)/rate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func silent(samples []int16) bool { return slices.Min(samples) == 0 && slices.Max(samples) == 0 }

func TestASpeakerAtRestIsSilent(t *testing.T) {
	var track track
	track.addClicks(new(cone), console.Sound{Clicks: 1}, 0, cycle)
	if peak := slices.Max(track.next(100 * millisecond)); peak < swing*0.9 {
		t.Errorf("a click reaches only %d", peak)
	}
	if !silent(track.next(second)) {
		t.Error("the level has not come back to 0")
	}
}

func TestHighTonesDoNotAlias(t *testing.T) {
	const pitch = engine.CyclesPerSecond / 2 / 40.0
	var track track
	track.addClicks(new(cone), console.Sound{Clicks: 2 * 13000, Interval: 40}, 0, cycle)
	samples := track.next(second)
	if tone, alias := strength(samples, pitch), strength(samples, rate-3*pitch); tone < swing/2 || alias > tone/1000 {
		t.Errorf("the tone has strength %.0f, and the alias of its third harmonic %.0f", tone, alias)
	}
}

func TestATeletypesStrokesAreSpacedAndFew(t *testing.T) {
	var track track
	for range 1000 {
		track.queueBell(console.Sound{Bell: true}, 0, cycle)
	}
	for stroke := range 6 {
		if got := strength(track.next(strokeTime), 1760); got < 4000 {
			t.Errorf("stroke %d has strength %.0f", stroke, got)
		}
	}
	track.next(600 * millisecond)
	if !silent(track.next(second)) {
		t.Error("it is still ringing")
	}
}
