package apple

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/runtime/console"
)

func TestTheSwitchesChooseWhatShows(t *testing.T) {
	a := newTwo()
	a.ram[0x400], a.ram[0x800] = 'A'|0x80, 'B'|0x80
	a.ram[0x2000], a.ram[0x4000] = 0x01, 0x81
	for _, c := range []struct {
		mode        Mode
		char        byte
		rows, width int
		corner      console.Colour
	}{
		{TextMode | HighResolution, 'A', 0, 0, 0},
		{TextMode | SecondPage, 'B', 0, 0, 0},
		{0, 'A', 24, 40, console.Magenta},
		{Mixed | SecondPage, 'B', 20, 40, console.DarkBlue},
		{HighResolution | Mixed, 'A', 20, 280, console.Violet},
		{HighResolution | SecondPage, 'A', 24, 280, console.Blue},
	} {
		a.mode = c.mode
		d := a.Display(0)
		if p := d.Picture; d.Text[0][0].Char != c.char || p.Rows != c.rows || p.Width != c.width || p.Rows > 0 && p.Pixels[0] != c.corner {
			t.Errorf("mode %04b shows %q and %d rows of %d pixels, want %+v", c.mode, d.Text[0][0].Char, p.Rows, p.Width, c)
		}
	}
}

func TestEveryColourFillsTheScreenEvenly(t *testing.T) {
	a := newTwo()
	a.Hgr2()
	for n, want := range []console.Colour{
		console.Black, console.Green, console.Violet, console.White, console.Black, console.Orange, console.Blue, console.White,
	} {
		a.SetHColor(byte(n))
		a.HPlot(0, 0)
		a.HFill()
		for x, got := range a.Display(0).Picture.Row(191)[1 : DotsAcross-1] {
			if got != want {
				t.Fatalf("HCOLOR=%d shows as %d at %d, want %d", n, got, x+1, want)
			}
		}
	}
}

func TestDotsJoinAcrossBytes(t *testing.T) {
	got, want := make([]console.Colour, 14), make([]console.Colour, 14)
	colourDots(got, []byte{0b1000000, 0b0001101})
	want[6], want[7], want[9], want[10] = console.White, console.White, console.White, console.White
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALineLeavesThePenAtItsEnd(t *testing.T) {
	random, a := rand.New(rand.NewPCG(1, 2)), newTwo()
	a.Hgr()
	a.HPlot(0, 0)
	for range 200 {
		x, y := uint16(random.IntN(DotsAcross)), byte(random.IntN(DotsDown))
		a.HLineTo(x, y)
		if a.HFind(); a.word(penX) != x || a.ram[penY] != y {
			t.Fatalf("a line to %d,%d ended at %d,%d", x, y, a.word(penX), a.ram[penY])
		}
	}
}

func TestNoPokeBreaksDrawing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		a := newTwo()
		for i := range 256 {
			a.ram[i] = byte(random.Int())
		}
		a.HLineTo(uint16(random.Int()), byte(random.Int()))
		a.XDraw(uint16(random.Int()), byte(random.Int()))
		a.HPlot(uint16(random.Int()), byte(random.Int()))
		a.HFill()
		if [0x4000]byte(a.ram[devices:]) != [0x4000]byte{} {
			t.Fatal("the ROM was written")
		}
	}
}

func TestAShapeWithNoEndStopsAtTheROM(t *testing.T) {
	a := newTwo()
	a.Hgr()
	a.HPlot(0, 0)
	for i := 0x4000; i < devices; i++ {
		a.ram[i] = 0x2D
	}
	a.ram[Scale] = 1
	pauses := 0
	for a.XDraw(0x4000, 0) != nil {
		pauses++
	}
	if a.word(ShapeAt) != devices || pauses == 0 {
		t.Errorf("it stopped at %#x, after %d pauses", a.word(ShapeAt), pauses)
	}
}

func BenchmarkLine(b *testing.B) {
	a := newTwo()
	a.Hgr()
	for b.Loop() {
		a.HPlot(0, 0)
		a.HLineTo(279, 191)
	}
}

func BenchmarkXDraw(b *testing.B) {
	a := newTwo()
	a.Hgr()
	a.HPlot(140, 96)
	a.ram[Scale] = 100
	copy(a.ram[0x300:], []byte{0x2C, 0x3E})
	for b.Loop() {
		a.XDraw(0x300, 0)
	}
}

func BenchmarkDisplay(b *testing.B) {
	a := newTwo()
	a.Hgr2()
	a.ram[Pattern] = 0x2A
	a.HFill()
	for b.Loop() {
		a.Display(0)
	}
}
