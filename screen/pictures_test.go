package screen

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
)

// after is an Applesoft session that has carried out a line.
func after(t *testing.T, line string) Session {
	s := prompt(basic.Applesoft())
	s.Machine.Press(line + "\n")
	if stop := s.Machine.RunContext(t.Context()); stop != engine.Ended {
		t.Fatalf("%s: %v", line, s.Machine.Err())
	}
	return s
}

// dots is the smallest rectangle of cells that holds all the braille on the terminal.
func (d *desk) dots() (r image.Rectangle) {
	for y, row := range strings.Split(d.text(), "\n") {
		for x, char := range []rune(row) {
			if char > '⠀' && char <= '⣿' {
				r = r.Union(box(x, y, 1, 1))
			}
		}
	}
	return r
}

func TestBlocksAreWideWhereThereIsRoom(t *testing.T) {
	sit(t, 80, 24, after(t, `GR: COLOR=9: PLOT 1,0: COLOR=2: PLOT 1,1: PRINT "SCORE";7`), func(d *desk) {
		want := Green.palette().pixels(console.Orange, console.DarkBlue)
		painted := func(columns ...int) {
			for x := range 6 {
				if got := d.style(x, 0) == want; got != slices.Contains(columns, x) {
					t.Errorf("column %d painted: %v, want only %v", x, got, columns)
				}
			}
		}
		painted(2, 3)
		d.sees("SCORE7", "F1 help")
		d.resize(40, 24)
		painted(1)
	})
}

func TestTheWholePictureShowsAndGrowsWithTheTerminal(t *testing.T) {
	s := after(t, `HGR: HCOLOR=3: HPLOT 0,0 TO 279,0 TO 279,159 TO 0,159 TO 0,0: VTAB 21: PRINT 6*7`)
	sit(t, 80, 24, s, func(d *desk) {
		for _, size := range [][2]image.Point{
			{{40, 24}, {40, 20}}, {{80, 24}, {70, 20}}, {{120, 40}, {115, 33}}, {{200, 60}, {140, 40}},
		} {
			d.resize(size[0].X, size[0].Y)
			d.sees("42", "F1", "help")
			if got := d.dots().Size(); got != size[1] {
				t.Errorf("in %v the picture is %v, want %v", size[0], got, size[1])
			}
		}
	})
}

func TestNoThinLineVanishes(t *testing.T) {
	for _, phosphor := range []Phosphor{Green, Colourless} {
		for _, colours := range [][2]console.Colour{{console.Green, console.Black}, {console.Black, console.White}} {
			for _, size := range []image.Point{{40, 24}, {70, 24}} {
				terminal := newSimulation(t, size.X, size.Y)
				shown := func(line image.Rectangle) string {
					p := console.Picture{Rows: 24, Width: 280, Height: 192, Pixels: slices.Repeat(colours[1:], 280*192)}
					for y := line.Min.Y; y < line.Max.Y; y++ {
						copy(p.Row(y)[line.Min.X:line.Max.X], slices.Repeat(colours[:1], 280))
					}
					newCanvas(terminal, phosphor.palette()).picture(image.Rectangle{Max: size}, p)
					terminal.Show()
					return (&desk{terminal: terminal}).text()
				}
				plain := shown(image.Rectangle{})
				for i := range 8 {
					for _, line := range []image.Rectangle{box(272+i, 0, 1, 192), box(0, 184+i, 280, 1)} {
						if shown(line) == plain {
							t.Errorf("phosphor %d, colours %v, size %v: the line %v is lost", phosphor, colours, size, line)
						}
					}
				}
			}
		}
	}
}

func TestBlocksWithoutColourAreShaded(t *testing.T) {
	s := after(t, "GR: FOR I=1 TO 4: COLOR=2^I-1: VLIN 0,1 AT I: NEXT: PLOT 5,0: PLOT 6,1")
	s.Phosphor = Colourless
	sit(t, 40, 24, s, func(d *desk) {
		if d.sees(" ░▒▓█▀▄\n"); d.style(1, 0) != tcell.StyleDefault {
			t.Error("a colourless picture has colour")
		}
	})
}

func TestTypingShowsOverAPicture(t *testing.T) {
	sit(t, 80, 24, after(t, "HGR2"), func(d *desk) {
		d.misses("]")
		d.enter("TEX")
		d.sees("]TEX")
		d.press(tcell.KeyF1)
		d.sees("run or show it")
	})
}

func TestAFullTeletypeKeepsItsHints(t *testing.T) {
	sit(t, 80, 24, prompt(basic.Microsoft()), func(d *desk) {
		d.enter(`FOR I=1 TO 2000: PRINT "X";: NEXT` + "\n")
		d.sees("│"+strings.Repeat("X", 72)+"│", "F1", "quit")
	})
}

func TestScreenshots(t *testing.T) {
	for _, c := range []struct {
		line string
		x, y int // in dots
		want color.Color
	}{
		{"GR: COLOR=13: PLOT 39,39", 279, 159, console.Yellow},
		{"HGR2: HCOLOR=5: HPLOT 279,191", 279, 191, console.Orange},
		{`HOME: PRINT "T"`, 1, 0, Amber.glow()},
		{`HOME: PRINT "T"`, 1, 1, console.Black},
		{`HOME: INVERSE: PRINT "T"`, 1, 0, console.Black},
		{`HOME: INVERSE: PRINT "T"`, 1, 1, Amber.glow()},
		{`HGR: VTAB 21: PRINT "T"`, 1, 160, Amber.glow()},
	} {
		shot := Screenshot(after(t, c.line).Machine.Display(40), Amber)
		if got := shot.At(border+c.x*dotSize, border+c.y*dotSize); got != c.want {
			t.Errorf("%s: dot %d,%d is %v, want %v", c.line, c.x, c.y, got, c.want)
		}
	}
}

func TestEveryCharacterHasItsOwnShape(t *testing.T) {
	seen := map[[glyphWidth * glyphHeight]bool]byte{}
	for char := byte(' '); char <= '~'; char++ {
		var shape [glyphWidth * glyphHeight]bool
		for i := range shape {
			shape[i] = inked(char, i%glyphWidth, i/glyphWidth)
		}
		if other, ok := seen[shape]; ok {
			t.Errorf("%q looks like %q", char, other)
		}
		seen[shape] = char
	}
}
