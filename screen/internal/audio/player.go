package audio

import (
	"context"
	"io"
	"sync"
	"time"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// An Output plays samples as it needs them, until they end, the context is done, or it fails. It may hang.
type Output func(ctx context.Context, samples io.Reader) error

const (
	// idleTime is the silence after which the output is given up, so that an idle Russet does no work.
	idleTime = 30 * second
	// retryDelay is how long an output that has failed is left alone.
	retryDelay = 5 * time.Second
)

// A Player plays sounds as a machine makes them. It starts its output at the first
// sound, in a goroutine that it never waits for, so none of its methods blocks.
type Player struct {
	output Output

	mu      sync.Mutex
	stream  *stream   // nil while the output is not in use
	retryAt time.Time // when the output may next be tried
	missed  bool      // a bell has not been played, and never will be
}

// A stream is one use of the output. The player's lock guards it.
type stream struct {
	player *Player
	cancel context.CancelFunc
	schedule
	filling int     // the bytes of silence that are still to come before the track
	bellAt  float64 // the position of the last bell, or 0
	idleEnd int64   // the position at which it ends, unless there is another sound
}

// NewPlayer returns a player that has not yet touched its output.
func NewPlayer(output Output) *Player { return &Player{output: output} }

// Play plays a sound that a machine has just made at a speed.
func (p *Player) Play(sound console.Sound, speed engine.Speed) {
	if !sound.Bell && speed == engine.Max {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stream == nil && time.Now().Before(p.retryAt) {
		p.missed = p.missed || sound.Bell
		return
	}
	if p.stream == nil {
		p.start()
	}
	s := p.stream
	s.idleEnd = s.position + int64(idleTime)
	if sound.Bell {
		s.bellAt = max(s.bellAt, s.addBell(sound, speed))
	} else {
		s.addTone(sound, speed)
	}
}

func (p *Player) start() {
	ctx, cancel := context.WithCancel(context.Background())
	s := &stream{player: p, cancel: cancel, filling: int(outputLatency) * sampleSize}
	p.stream = s
	go func() {
		defer cancel()
		_ = p.output(ctx, s) // whatever the reason, there is only the terminal's bell to fall back on
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.stream == s { // it was still wanted
			p.stream = nil
			p.retryAt = time.Now().Add(retryDelay)
			p.missed = p.missed || s.owesBell()
		}
	}()
}

// TakeBell reports whether a bell has gone unplayed since the last call, and whether one is waiting that still might.
func (p *Player) TakeBell() (missed, waiting bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	missed = p.missed
	p.missed = false
	return missed, p.stream != nil && p.stream.owesBell()
}

// Hush drops the sounds that have not been played.
func (p *Player) Hush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.missed = false
	if s := p.stream; s != nil {
		s.discard()
		s.bellAt = 0
		s.last = 0
	}
}

// Close gives up the output.
func (p *Player) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stream != nil {
		p.stream.cancel()
		p.stream = nil
	}
}

func (s *stream) owesBell() bool { return s.bellAt > float64(s.position) }

// Read gives the output its samples, which are silence while the machine makes no sound.
func (s *stream) Read(buffer []byte) (int, error) {
	p := s.player
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stream == s && s.position >= s.idleEnd {
		p.stream = nil
	}
	if p.stream != s {
		return 0, io.EOF
	}
	buffer = buffer[:len(buffer)-len(buffer)%sampleSize]
	// An output starts by filling its buffers, which would use up the first sound's lead.
	silence := min(s.filling, len(buffer))
	s.filling -= silence
	clear(buffer[:silence])
	s.read(buffer[silence:])
	return len(buffer), nil
}
