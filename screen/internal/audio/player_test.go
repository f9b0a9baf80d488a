package audio

import (
	"context"
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// A fakeOutput is read only when a test says so.
type fakeOutput struct {
	starts  int
	samples io.Reader // nil while it is not playing
	fail    chan error
}

func (o *fakeOutput) play(ctx context.Context, samples io.Reader) error {
	o.starts++
	o.samples = samples
	defer func() { o.samples = nil }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-o.fail:
		return err
	}
}

func (o *fakeOutput) next(length float64) []int16 {
	synctest.Wait()
	buffer := make([]byte, int(length)*sampleSize)
	n, _ := o.samples.Read(buffer)
	return decode(buffer[:n])
}

func withPlayer(t *testing.T, test func(*testing.T, *Player, *fakeOutput)) {
	synctest.Test(t, func(t *testing.T) {
		output := &fakeOutput{fail: make(chan error)}
		p := NewPlayer(output.play)
		defer p.Close()
		test(t, p, output)
	})
}

func wantBell(t *testing.T, p *Player, missed, waiting bool) {
	t.Helper()
	synctest.Wait()
	if gotMissed, gotWaiting := p.TakeBell(); gotMissed != missed || gotWaiting != waiting {
		t.Errorf("missed %t and waiting %t, want %t and %t", gotMissed, gotWaiting, missed, waiting)
	}
}

func TestTheOutputStartsAtTheFirstSoundThatIsHeard(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, output *fakeOutput) {
		p.Play(console.Sound{Clicks: 1}, engine.Max)
		synctest.Wait()
		if output.starts != 0 {
			t.Error("a click at max has started the output")
		}
		p.Play(appleBell(0), engine.Max)
		wantBell(t, p, false, true)
		wantTone(t, output.next(second), 192, appleBellPitch)
		wantBell(t, p, false, false)
	})
}

func TestBellsAreMissedUntilAFailedOutputIsTriedAgain(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, output *fakeOutput) {
		p.Play(appleBell(0), engine.Auto)
		output.fail <- errors.New("no server")
		wantBell(t, p, true, false)
		wantBell(t, p, false, false)
		p.Play(appleBell(0), engine.Auto)
		wantBell(t, p, true, false)

		time.Sleep(retryDelay)
		p.Play(appleBell(0), engine.Auto)
		wantTone(t, output.next(second), 192, appleBellPitch)
		output.fail <- errors.New("the server has died")
		wantBell(t, p, false, false)
	})
}

func TestFillingTheOutputLeavesNoGapInTheFirstTone(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, output *fakeOutput) {
		p.Play(console.Sound{Clicks: 1}, engine.Auto)
		samples := output.next(outputLatency)
		p.Play(console.Sound{At: toneInterval, Clicks: 99, Interval: toneInterval}, engine.Auto)
		wantTone(t, append(samples, output.next(second)...), 100, tonePitch)
	})
}

func TestHushDropsWhatIsQueued(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, output *fakeOutput) {
		p.Play(appleBell(0), engine.Auto)
		p.Hush()
		wantBell(t, p, false, false)
		if !silent(output.next(second)) {
			t.Error("the bell has rung")
		}
	})
}

func TestAnIdleOutputIsGivenUpUntilTheNextSound(t *testing.T) {
	withPlayer(t, func(t *testing.T, p *Player, output *fakeOutput) {
		p.Play(appleBell(0), engine.Auto)
		output.next(outputLatency + idleTime)
		if len(output.next(second)) > 0 {
			t.Fatal("the samples have not ended")
		}
		output.fail <- nil
		synctest.Wait()
		p.Play(appleBell(0), engine.Auto)
		wantTone(t, output.next(second), 192, appleBellPitch)
	})
}
