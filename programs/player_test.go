package programs_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// A player plays a bundled game through the runtime. Any BASIC error fails the test.
type player struct {
	testing.TB
	machine *engine.Machine
	output  *strings.Builder
	over    bool // the program has ended
}

// A game is a bundled listing, which is read when it is first played.
type game func() (*listing.Listing, error)

func bundled(name string) game {
	return sync.OnceValues(func() (*listing.Listing, error) {
		source, err := listing.Shelf{FS: programs.Games()}.Find(name)
		if err != nil {
			return nil, err
		}
		return listing.Read(name, source.Source, nil)
	})
}

// start loads the game and starts it, but does not run it yet.
func (g game) start(t testing.TB, seed uint32) *player {
	return g.startOn(t, seed, func(*engine.Machine) {})
}

// startOn is start, on a machine that is first prepared.
func (g game) startOn(t testing.TB, seed uint32, prepare func(*engine.Machine)) *player {
	l, err := g()
	if err != nil {
		t.Fatal(err)
	}
	p := &player{TB: t, output: new(strings.Builder)}
	p.machine = engine.New(l.Program.Dialect, engine.Options{Seed: seed, Output: p.output})
	prepare(p.machine)
	p.machine.Load(l.Program)
	p.machine.Start()
	return p
}

// runFor runs for that many of the machine's seconds, or until the game waits or ends. It reports whether it is still busy.
func (p *player) runFor(seconds float64) (busy bool) {
	p.Helper()
	if p.over {
		return false
	}
	stop := p.machine.Run(int64(seconds * engine.CyclesPerSecond))
	if stop == engine.Failed {
		p.Fatalf("%v, after:\n%s", p.machine.Err(), tail(p.output.String()))
	}
	p.over = stop == engine.Ended
	return stop == engine.Paused
}

// press types keys, runs until the game waits for more, and returns what it has printed since the last time.
func (p *player) press(keys string) string {
	p.Helper()
	p.machine.Press(keys)
	if p.runFor(3600) {
		p.Fatalf("stuck after %q:\n%s", keys, tail(p.output.String()))
	}
	defer p.output.Reset()
	return p.output.String()
}

// say presses a line and Return.
func (p *player) say(line string) string {
	p.Helper()
	return p.press(line + "\n")
}

// do makes assignments in the game, to set up a position.
func (p *player) do(assignments ...string) {
	p.Helper()
	for _, a := range assignments {
		p.text(a)
	}
}

// text is the value of an expression in the game.
func (p *player) text(expression string) string {
	p.Helper()
	value, err := p.machine.Debugger().Evaluate(expression)
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return strings.Trim(value, `"`)
}

func (p *player) number(expression string) float64 {
	p.Helper()
	x, err := strconv.ParseFloat(p.text(expression), 64)
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return x
}

func (p *player) whole(expression string) int {
	p.Helper()
	return int(p.number(expression))
}

// screen is the 24 rows of text.
func (p *player) screen() string { return p.machine.Display(72).String() }

// clicks are the cycles at which the speaker has moved.
type clicks []int64

// listen collects the speaker's clicks from now on, apart from bells.
func (p *player) listen() *clicks {
	heard := new(clicks)
	p.machine.Listen(func(s console.Sound) {
		for i := 0; i < s.Clicks && !s.Bell; i++ {
			*heard = append(*heard, s.At+int64(i*s.Interval))
		}
	})
	return heard
}

// take returns the clicks so far, and forgets them.
func (c *clicks) take() clicks {
	taken := *c
	*c = nil
	return taken
}

func (c clicks) seconds() float64 {
	if len(c) == 0 {
		return 0
	}
	return float64(c[len(c)-1]-c[0]) / engine.CyclesPerSecond
}

// pitches has the pitch in Hz that each gap between clicks would make.
func (c clicks) pitches() (hz []float64) {
	for i := 1; i < len(c); i++ {
		hz = append(hz, engine.CyclesPerSecond/float64(2*(c[i]-c[i-1])))
	}
	return hz
}

// shape says whether the clicks are silence, steady, rising, falling or noise.
func (c clicks) shape() string {
	hz := c.pitches()
	switch {
	case len(hz) == 0:
		return "silence"
	case slices.Max(hz) < 1.02*slices.Min(hz):
		return "steady"
	case slices.IsSorted(hz):
		return "rising"
	}
	slices.Reverse(hz)
	if slices.IsSorted(hz) {
		return "falling"
	}
	return "noise"
}

// notes are the pitches of a tune, to the nearest 10 Hz. A note is five gaps or more that are alike.
func (c clicks) notes() (tune []int) {
	hz := c.pitches()
	for start, end := 0, 0; start < len(hz); start = end {
		for end < len(hz) && math.Abs(hz[end]/hz[start]-1) < 0.02 {
			end++
		}
		if end-start >= 5 {
			tune = append(tune, 10*int(math.Round(hz[start]/10)))
		}
	}
	return tune
}

// A scoreKeeper is a game that keeps its best results on disk.
type scoreKeeper struct {
	game game
	file string
	// finish plays a game that has just started to its end, with that result, and signs the table if it is asked to.
	finish func(p *player, result int, name string)
	// row is how the table shows such a result, with single spaces.
	row func(place, result int, name string) string
	// trapsErrors is whether its BASIC has ONERR.
	trapsErrors bool
}

// play plays one game with a disk. It returns the last screen, with single spaces, and the disk as it is then.
func (k scoreKeeper) play(t *testing.T, resident bool, d *disk.Image, result int, name string) (string, *disk.Image) {
	t.Helper()
	p := k.game.startOn(t, 1, func(m *engine.Machine) {
		if resident {
			_ = m.StartDOS() // these games are for an Apple II
		}
		m.Insert(1, d)
	})
	k.finish(p, result, name)
	return strings.Join(strings.Fields(p.screen()), " "), p.machine.Disk(1)
}

// diskWith is a disk that has one file.
func diskWith(t *testing.T, f disk.File) *disk.Image {
	t.Helper()
	d := disk.Blank(disk.UsualVolume)
	err := d.Write(f)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// appleText is text as DOS keeps it.
func appleText(text string) []byte {
	data := []byte(strings.ReplaceAll(text, "\n", "\r"))
	for i := range data {
		data[i] |= 0x80
	}
	return data
}

func wantRows(t *testing.T, screen string, rows ...string) {
	t.Helper()
	if !strings.Contains(screen, strings.Join(rows, " ")) {
		t.Errorf("no %q in: %s", rows, screen)
	}
}

func (k scoreKeeper) test(t *testing.T) {
	t.Parallel()
	for name, resident := range map[string]bool{"DOS in memory": true, "DOS started by the game": false} {
		t.Run("five results last, in order, with "+name, func(t *testing.T) {
			d := disk.Blank(disk.UsualVolume)
			var screen string
			for i, result := range []int{300, 100, 500, 300, 200, 400, 50} {
				screen, d = k.play(t, resident, d, result, "ABCDEFG"[i:i+1]+"X,\bZ")
			}
			wantRows(t, screen, k.row(1, 500, "CZ"), k.row(2, 400, "FZ"), k.row(3, 300, "AZ"), k.row(4, 300, "DZ"), k.row(5, 200, "EZ"))
		})
	}
	t.Run("a damaged file is replaced", func(t *testing.T) {
		for _, text := range []string{"", "AL", "AL\n-5\n", "AL\n1E99\n9999999999\n", "A,B:C\n\"\n?\n", strings.Repeat("JUNK ", 200)} {
			d := diskWith(t, disk.File{Name: k.file, Type: disk.Text, Data: appleText(text)})
			_, d = k.play(t, true, d, 200, "BO")
			screen, _ := k.play(t, true, d, 100, "CY")
			wantRows(t, screen, k.row(1, 200, "BO"), k.row(2, 100, "CY"))
		}
	})
	t.Run("a file that cannot be written is still read", func(t *testing.T) {
		_, signed := k.play(t, true, disk.Blank(disk.UsualVolume), 200, "BO")
		entry, _ := signed.Find(k.file)
		data, err := signed.Read(entry)
		if err != nil {
			t.Fatal(err)
		}
		disks := []*disk.Image{diskWith(t, disk.File{Name: k.file, Type: disk.Text, Data: data, Locked: true})}
		if k.trapsErrors {
			signed.WriteProtected = true
			disks = append(disks, signed)
		}
		for _, d := range disks {
			screen, after := k.play(t, true, d, 300, "CY")
			wantRows(t, screen, k.row(1, 300, "CY"), k.row(2, 200, "BO"))
			if !after.Equal(d) {
				t.Error("the disk has changed")
			}
		}
	})
	if !k.trapsErrors {
		return
	}
	t.Run("the player is told of a disk that takes no file", func(t *testing.T) {
		full := disk.Blank(disk.UsualVolume)
		clear(full.Sector(disk.VTOCTrack, 0)[disk.VTOCBitmap:])
		wrongType := diskWith(t, disk.File{Name: k.file, Type: disk.Binary, Data: []byte{0, 3, 1, 0, 96}})
		for _, d := range []*disk.Image{full, wrongType, nil} {
			screen, _ := k.play(t, true, d, 300, "CY")
			wantRows(t, screen, k.row(1, 300, "CY"))
			wantRows(t, screen, "THE DISK WOULD NOT TAKE YOUR")
		}
	})
}

func tail(text string) string { return text[max(0, len(text)-1500):] }
