//go:build darwin || windows

package audio

import (
	"cmp"
	"context"
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// readSize is how many samples the output reads at once. It must be no less than the device takes at once.
	readSize = 30 * millisecond
	// outputLatency is about how many the library and the device hold between them.
	outputLatency = 2 * readSize
)

// System returns the output to the system's audio. A process can open that only once, so only one such output works.
func System() Output {
	open := sync.OnceValues(openDevice)
	return func(ctx context.Context, samples io.Reader) error {
		device, err := open()
		if err != nil {
			return err
		}
		return playOnDevice(ctx, device, samples)
	}
}

func openDevice() (*oto.Context, error) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 30 * time.Millisecond,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
}

func playOnDevice(ctx context.Context, device *oto.Context, samples io.Reader) error {
	player := device.NewPlayer(samples)
	player.SetBufferSize(int(readSize) * sampleSize)
	player.Play()
	defer player.Pause()
	// The library reports the end, and a failure, only when it is asked.
	poll := time.NewTicker(time.Second / 4)
	defer poll.Stop()
	for player.IsPlaying() && device.Err() == nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-poll.C:
		}
	}
	return cmp.Or(device.Err(), player.Err())
}
