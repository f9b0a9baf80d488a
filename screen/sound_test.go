package screen

import (
	"context"
	"errors"
	"io"
	"testing"
	"testing/synctest"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/audio"
)

func TestWhenTheTerminalsBellStandsIn(t *testing.T) {
	working := func(ctx context.Context, _ io.Reader) error {
		<-ctx.Done()
		return nil
	}
	failing := func(context.Context, io.Reader) error { return errors.New("no server") }
	for _, test := range []struct {
		name        string
		dialect     *basic.Dialect
		output      audio.Output
		muted, want bool
	}{
		{name: "audio", dialect: basic.Applesoft(), output: working},
		{name: "audio for a teletype", dialect: basic.Microsoft(), output: working},
		{name: "no speaker", dialect: basic.Apple1(), output: working, want: true},
		{name: "no server", dialect: basic.Applesoft(), output: failing, want: true},
		{name: "no output", dialect: basic.Applesoft(), want: true},
		{name: "muted", dialect: basic.Applesoft(), output: failing, muted: true},
		{name: "muted with no speaker", dialect: basic.Apple1(), output: working, muted: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			m := engine.New(test.dialect, engine.Options{})
			s := newSound(m, engine.NewPacer(m, engine.Auto), test.output)
			defer s.close()
			s.setMuted(test.muted)
			m.Print("\a")
			synctest.Wait()
			if ring, _ := s.takeBell(); ring != test.want {
				t.Errorf("%s: ring is %t", test.name, ring)
			}
			s.setMuted(false)
			if ring, _ := s.takeBell(); ring {
				t.Errorf("%s: it rings later", test.name)
			}
		})
	}
}
