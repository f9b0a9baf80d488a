package audio

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/russet-basic/russet/runtime/engine"
)

func TestAWAVIsCutAtItsLimit(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a.wav")
	w, err := CreateWAV(name)
	if err != nil {
		t.Fatal(err)
	}
	w.limit = 3 * rate
	for seconds := range int64(10_000) {
		w.Add(appleBell(seconds * engine.CyclesPerSecond))
	}
	cut, err := w.Close(10_000 * engine.CyclesPerSecond)
	if !cut || err != nil {
		t.Errorf("cut is %t, with the error %v", cut, err)
	}
	data, _ := os.ReadFile(name)
	const header = "RIFF\xBC\x09\x04\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xAC\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00data\x98\x09\x04\x00"
	if len(data) != len(header)+3*rate*sampleSize || string(data[:len(header)]) != header {
		t.Fatalf("%d bytes, starting %.44q", len(data), data)
	}
	wantTone(t, decode(data[len(header):])[2*rate:], 192, appleBellPitch)
}
