package audio

import (
	"cmp"
	"encoding/binary"
	"os"

	"github.com/russet-basic/russet/runtime/console"
)

// WAVMinutes is the most that a file holds, which is 159 MB. Flat out, a machine gets through hours in a second.
const WAVMinutes = 30

// blockSamples is how many samples are written at once.
const blockSamples = 1 << 15

// A WAV is a file that sounds are written to as they come, at the machine's time.
type WAV struct {
	file    *os.File
	limit   int64 // the most samples that it may hold
	track   track
	speaker cone
	block   []byte
	err     error // the first in writing, after which the rest is dropped
}

// CreateWAV starts a file. Until it is closed, its header gives the greatest length, which suits a pipe.
func CreateWAV(name string) (*WAV, error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return nil, err
	}
	w := &WAV{file: file, limit: WAVMinutes * 60 * rate, block: make([]byte, blockSamples*sampleSize)}
	_, err = file.Write(wavHeader(w.limit))
	if err != nil {
		return nil, cmp.Or(err, file.Close())
	}
	return w, nil
}

// Add adds a sound. One that belongs in what has been written comes just after that.
func (w *WAV) Add(s console.Sound) {
	at := float64(s.At) * cycle
	if int64(at) >= w.limit {
		return
	}
	if int64(at) >= w.track.position+blockSamples {
		w.writeUpTo(int64(at))
	}
	switch {
	case w.err != nil:
	case s.Clicks == 0:
		w.track.queueBell(s, at, cycle)
	default:
		w.track.addClicks(&w.speaker, s, at, cycle)
	}
}

// Close ends the file at a cycle, or when the last sound ends. It reports whether that was too long, and has been cut.
func (w *WAV) Close(cycles int64) (cut bool, err error) {
	end := max(int64(float64(cycles)*cycle), w.track.end())
	w.writeUpTo(min(end, w.limit))
	err = cmp.Or(w.err, w.correctHeader())
	return err == nil && end > w.limit, cmp.Or(err, w.file.Close())
}

func (w *WAV) writeUpTo(end int64) {
	for w.err == nil && w.track.position < end {
		block := w.block[:min(blockSamples, end-w.track.position)*sampleSize]
		w.track.read(block)
		_, w.err = w.file.Write(block)
	}
}

// correctHeader gives the true length, if the file is one that can be gone back over.
func (w *WAV) correctHeader() error {
	info, err := w.file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return err
	}
	_, err = w.file.WriteAt(wavHeader(w.track.position), 0)
	return err
}

func wavHeader(samples int64) []byte {
	const pcm, channels = 1, 1
	size := uint32(samples * sampleSize)
	order := binary.LittleEndian
	h := order.AppendUint32([]byte("RIFF"), 36+size)
	h = order.AppendUint32(append(h, "WAVEfmt "...), 16)
	h = order.AppendUint16(h, pcm)
	h = order.AppendUint16(h, channels)
	h = order.AppendUint32(h, rate)
	h = order.AppendUint32(h, rate*sampleSize)
	h = order.AppendUint16(h, sampleSize)
	h = order.AppendUint16(h, 8*sampleSize)
	return order.AppendUint32(append(h, "data"...), size)
}
