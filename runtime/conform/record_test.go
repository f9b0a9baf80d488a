package conform

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

func TestRecordingAProgramThatPolls(t *testing.T) {
	const loop = "10 N=N+1: IF PEEK(-16384)<128 THEN 10\n"
	for ending, want := range map[string]string{
		"20 PRINT N: END": "cannot be replayed: the program polls the keyboard",
		"20 PRINT 1: END": "polls the keyboard, but this run replays",
	} {
		r := Recorder{Archive: filepath.Join(t.TempDir(), "a.txtar"), Shelf: listing.Shelf{FS: fstest.MapFS{}}, Name: "p.bas", Source: []byte(loop + ending)}
		l, err := listing.Read(r.Name, r.Source, basic.Lookup("integer"))
		if err != nil {
			t.Fatal(err)
		}
		m := engine.New(l.Program.Dialect, engine.Options{})
		m.Load(l.Program)
		if err := r.Start(m); err != nil {
			t.Fatal(err)
		}
		m.Start()
		m.Run(engine.CyclesPerSecond)
		m.Press("A")
		m.Run(engine.CyclesPerSecond)
		if news, err := r.Save(t.Context()); err != nil || !strings.Contains(news, want) {
			t.Errorf("%s: %q, error %v; want %q", ending, news, err, want)
		}
	}
}
