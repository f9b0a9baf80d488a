package audio

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

// This file and server_linux.go use only the library's protocol. In version 0.1.1 its Connect and its
// streams panic if the server hangs up at the wrong moment, in a goroutine where nothing can recover.

const (
	// readSize is about how many samples the output reads at once.
	readSize = 10 * millisecond
	// outputLatency is how many the server and the device hold between them.
	outputLatency = 50 * millisecond
	// patience is how long the server may go without wanting samples. A wireless device takes a second or two to wake.
	patience = 3 * time.Second
)

// System returns the output to PulseAudio, or to PipeWire in its place.
func System() Output { return playOnServer }

func playOnServer(ctx context.Context, samples io.Reader) error {
	conn, err := dialServer(ctx)
	if err != nil {
		return err
	}
	// Everything below ends when the connection is closed.
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	context.AfterFunc(ctx, func() { _ = conn.Close() }) // nothing is lost if it fails
	watchdog := time.AfterFunc(patience, hangUp)
	defer watchdog.Stop()

	var wanted atomic.Int64 // bytes
	asked := make(chan struct{}, 1)
	ask := func(size uint32) {
		wanted.Add(int64(size))
		select {
		case asked <- struct{}{}:
		default:
		}
	}
	client := &proto.Client{Callback: func(message any) {
		switch message := message.(type) {
		case *proto.Request:
			ask(message.Length)
		case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
			hangUp()
		}
	}}
	client.SetTimeout(time.Second)
	client.Open(conn)
	stream, err := openStream(client)
	if err != nil {
		return err
	}
	ask(stream.Missing)

	buffer := make([]byte, rate*sampleSize/4)
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-asked:
		}
		watchdog.Reset(patience)
		for wanted.Load() >= sampleSize {
			n, err := samples.Read(buffer[:min(wanted.Load(), int64(len(buffer)))])
			if errors.Is(err, io.EOF) {
				return nil
			}
			err = client.Send(stream.StreamIndex, buffer[:n])
			if err != nil {
				return err
			}
			wanted.Add(int64(-n))
		}
	}
}

// openStream introduces Russet to the server, and starts a stream on the default device.
func openStream(client *proto.Client) (*proto.CreatePlaybackStreamReply, error) {
	var server proto.AuthReply
	err := client.Request(&proto.Auth{Version: client.Version(), Cookie: cookie()}, &server)
	if err != nil {
		return nil, err
	}
	client.SetVersion(server.Version)
	names := proto.PropList{"application.name": proto.PropListString("Russet"), "media.name": proto.PropListString("Speaker")}
	err = client.Request(&proto.SetClientName{Props: names}, new(proto.SetClientNameReply))
	if err != nil {
		return nil, err
	}
	stream := new(proto.CreatePlaybackStreamReply)
	err = client.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes:        proto.ChannelVolumes{0}, // ignored without VolumeSet
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferPrebufferLength: proto.Undefined,
		BufferTargetLength:    uint32(outputLatency) * sampleSize,
		BufferMinimumRequest:  uint32(readSize) * sampleSize,
		AdjustLatency:         true,
		Properties:            names,
	}, stream)
	return stream, err
}
