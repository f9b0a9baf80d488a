package programs_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/conform"
	"github.com/russet-basic/russet/runtime/engine"
)

// playRebuilding plays a case, and at each of some times describes the machine and rebuilds it from that. It returns how the run ends.
func playRebuilding(t *testing.T, c *conform.Case, times []int64) (outcome string, cycles int64) {
	var out strings.Builder
	keys := iotest.OneByteReader(strings.NewReader(c.Parts[conform.Keys])) // a state leaves out keys that have been read ahead
	m := engine.New(c.Dialect, engine.Options{Input: keys, Output: &out})
	if c.Disk {
		_ = m.StartDOS() // a case with a disk is for an Apple II
		m.Insert(1, disk.Blank(disk.UsualVolume))
	}
	game, _ := listing.Shelf{FS: programs.Games()}.Game(c.Game)
	source := cmp.Or(c.Parts[conform.Program], string(game.Source))
	if source != "" {
		l, err := listing.Read(c.Name+".bas", []byte(source), c.Dialect)
		if err != nil {
			t.Fatal(err)
		}
		m.Load(l.Program)
		m.Start()
	}
	for {
		budget := int64(engine.CyclesPerSecond)
		if len(times) > 0 {
			budget = times[0] - m.Cycles()
		}
		stop := m.Run(budget)
		if stop == engine.WantsLine || stop == engine.WantsKey || stop != engine.Paused && source != "" {
			return fmt.Sprintln(out.String(), m.Display(72), m.Variables(), m.Err(), m.Cycles()), m.Cycles()
		}
		if stop == engine.Paused && len(times) > 0 {
			times = times[1:]
			state, err := m.Describe()
			if err == nil {
				err = m.Rebuild(state)
			}
			if err != nil {
				t.Fatalf("at cycle %d: %v", m.Cycles(), err)
			}
		}
	}
}

// RUSSET_STATES=20 tries every case, at twenty times each.
func TestCasesRunTheSameWhenSavedAndResumed(t *testing.T) {
	cases, err := conform.Find([]string{"conformance"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	stride, count := 12, 3
	if n, err := strconv.Atoi(os.Getenv("RUSSET_STATES")); err == nil {
		stride, count = 1, n
	}
	for i := 0; i < len(cases); i += stride {
		c := cases[i]
		t.Run(strings.TrimPrefix(c.String(), "conformance/"), func(t *testing.T) {
			t.Parallel()
			want, cycles := playRebuilding(t, c, nil)
			r := rand.New(rand.NewPCG(uint64(i), 0))
			var times []int64
			for n := range int64(count) {
				times = append(times, (n*cycles+r.Int64N(cycles+1))/int64(count))
			}
			if got, _ := playRebuilding(t, c, times); got != want {
				t.Errorf("resumed at %v, -straight +resumed:\n%s", times, gocmp.Diff(want, got))
			}
		})
	}
}
