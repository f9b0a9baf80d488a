// Package audio turns a machine's sounds into samples, for a WAV file or the system's audio.
//
// A track holds the sound that is yet to be read, and each sound is added to it at a position counted in samples.
// A [WAV] takes that position from the machine's time alone. A [Player] has to fit the machine's time to the
// time of the system's audio, which goes on while the machine waits and falls behind when it runs flat out.
package audio

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// Samples are mono, of 16 bits, with the low byte first.
const (
	rate       = 44100
	sampleSize = 2

	// Lengths of time, in samples.
	second      = float64(rate)
	millisecond = second / 1000
	cycle       = second / engine.CyclesPerSecond
)

const (
	// swing is how far a click moves the level. It leaves room for a bell on top of a tone.
	swing = 12000
	// decay is what is left of the level after a sample. It is a high-pass filter at 28 Hz, so a speaker at rest is silent.
	decay = 0.996

	// strokeTime is the time between strokes of a teletype's bell, at ten characters a second.
	strokeTime = 100 * millisecond
	// bellBacklog is the longest that a bell waits for those before it. Any more are left out.
	bellBacklog = 550 * millisecond
)

// A track is the sound that is yet to be read. It is kept as changes of level, so sounds mix by adding.
type track struct {
	position int64     // of the next sample to be read
	changes  []float32 // for each sample from there on
	level    float64
	bellsEnd float64 // the earliest position for another queued bell

	step   *stepShape // these are made when they are first needed
	stroke []float32
}

// A cone is which way a speaker's cone last moved.
type cone struct{ out bool }

// addClicks adds a sound's clicks from a position on, with that many samples to a cycle. It returns the position of the last.
func (t *track) addClicks(c *cone, s console.Sound, at, scale float64) (last float64) {
	if t.step == nil {
		t.step = newStepShape()
	}
	for i := range s.Clicks {
		last = at + float64(i*s.Interval)*scale
		c.out = !c.out
		height := float32(swing)
		if !c.out {
			height = -height
		}
		whole, fraction := math.Modf(last)
		t.add(int64(whole), t.step[int(fraction*stepPhases)][:], height)
	}
	return last
}

// queueBell adds a bell at a position, or after those that are still to ring. It returns where, or if there are too many, the position given.
func (t *track) queueBell(s console.Sound, at, scale float64) (start float64) {
	start = max(at, t.bellsEnd)
	switch {
	case start > at+bellBacklog:
		return at
	case s.Clicks > 0:
		t.bellsEnd = t.addClicks(new(cone), s, start, scale) + float64(s.Interval)*scale
	default:
		if t.stroke == nil {
			t.stroke = newStroke()
		}
		t.add(int64(start), t.stroke, 1)
		t.bellsEnd = start + strokeTime
	}
	return start
}

// add mixes in changes of level from a position on, or from the next sample if that has been read.
func (t *track) add(at int64, changes []float32, gain float32) {
	from := int(max(0, at-t.position))
	if more := from + len(changes) - len(t.changes); more > 0 {
		t.changes = append(t.changes, make([]float32, more)...)
	}
	mixed := t.changes[from:]
	for i, change := range changes {
		mixed[i] += change * gain
	}
}

// end is the position after the last change.
func (t *track) end() int64 { return t.position + int64(len(t.changes)) }

// discard drops the sound that has not been read. The level then decays, with no pop.
func (t *track) discard() {
	t.changes = nil
	t.bellsEnd = 0
}

// read fills a buffer with the next samples.
func (t *track) read(buffer []byte) {
	n := len(buffer) / sampleSize
	t.position += int64(n)
	if len(t.changes) == 0 && t.level == 0 {
		clear(buffer)
		return
	}
	level := t.level
	for i := range n {
		level *= decay
		if i < len(t.changes) {
			level += float64(t.changes[i])
		}
		sample := min(max(int(level), math.MinInt16), math.MaxInt16)
		binary.LittleEndian.PutUint16(buffer[i*sampleSize:], uint16(sample))
	}
	t.level = level
	if math.Abs(level) < 0.01 { // it would never reach 0 by itself
		t.level = 0
	}
	t.changes = slices.Delete(t.changes, 0, min(n, len(t.changes)))
}
