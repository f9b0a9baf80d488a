package audio

import (
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

const (
	// lead is how far ahead of the reader a sound is put. It covers one read, and a turn of the screen's loop that is late.
	lead = readSize + 25*millisecond
	// longestLead is the furthest ahead that a click can be. A machine that has outrun the reader by more loses clicks.
	longestLead = 250 * millisecond
	// rest is a silence so long that nobody hears a small change in its length.
	rest = 200 * millisecond
	// stretch is the most by which time is changed to keep the lead. It is 3 cents, and more than two clocks differ by.
	stretch = 0.002

	// Above the fastest speed, clicks would screech, so they keep their own pitch. Below the slowest, a bell would go on for too long.
	fastest engine.Speed = 4
	slowest engine.Speed = 0.25
)

// A schedule puts sounds on a track that is being read in real time.
type schedule struct {
	track
	speaker cone
	// The last click, by the machine's time and by its position.
	lastCycle int64
	last      float64
}

// addBell adds a bell that a machine has rung at a speed, and returns its position.
func (s *schedule) addBell(sound console.Sound, speed engine.Speed) float64 {
	if speed == engine.Auto || speed > fastest {
		speed = engine.Original
	}
	return s.queueBell(sound, float64(s.position)+lead, cycle/float64(max(speed, slowest)))
}

// addTone adds clicks that a machine has made at a speed that is paced.
// They do not wait for bells, which may have been rung flat out.
func (s *schedule) addTone(sound console.Sound, speed engine.Speed) {
	if speed == engine.Auto || speed > fastest { // under Auto, a click sets the pace
		speed = engine.Original
	}
	at := s.follow(float64(max(0, sound.At-s.lastCycle)) * cycle / float64(speed))
	s.lastCycle = sound.At + int64((sound.Clicks-1)*sound.Interval)
	if at <= float64(s.position)+longestLead {
		s.last = s.addClicks(&s.speaker, sound, at, cycle/float64(max(speed, slowest)))
	}
}

// follow is the position for a click that the machine has made that long after the last.
func (s *schedule) follow(gap float64) float64 {
	now := float64(s.position)
	switch ahead := s.last + gap - now; {
	case ahead < 0 || gap > rest || s.last == 0: // the machine has waited, or nothing is playing
		return max(now+lead, s.last)
	case ahead > 2*lead:
		gap *= 1 - stretch
	case ahead < lead/3:
		gap *= 1 + stretch
	}
	return s.last + gap
}
