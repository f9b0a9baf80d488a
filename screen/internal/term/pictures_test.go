package term

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

// drawn returns the characters that a picture becomes in a terminal of that size.
func drawn(t *testing.T, size image.Point, p console.Picture, coloured bool) string {
	terminal := tcell.NewSimulationScreen("UTF-8")
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	defer terminal.Fini()
	terminal.SetSize(size.X, size.Y)
	DrawPicture(terminal, image.Rectangle{Max: size}, p, tcell.StyleDefault, coloured)
	var text strings.Builder
	for y := range size.Y {
		for x := range size.X {
			char, _, _ := terminal.Get(x, y)
			text.WriteString(char)
		}
	}
	return text.String()
}

func TestBlocks(t *testing.T) {
	p := console.Picture{Rows: 1, Width: 4, Height: 2, Pixels: []console.Colour{
		console.Black, console.Orange, console.Black, console.Orange,
		console.Black, console.Black, console.Orange, console.Orange,
	}}
	for coloured, want := range map[bool]string{true: " ▀▄█", false: " ▀▄▒"} {
		if got := drawn(t, image.Pt(4, 1), p, coloured); got != want {
			t.Errorf("coloured %v: got %q, want %q", coloured, got, want)
		}
	}
}

func TestFinePicturesAreInQuadrantsUnlessTheyAreSmall(t *testing.T) {
	p := console.Picture{Rows: 1, Width: 8, Height: 8, Pixels: make([]console.Colour, 64)}
	for i := range 8 {
		p.Row(i)[i] = console.White
	}
	for width, want := range map[int]string{2: "▀▄", 1: "⢣"} {
		if got := drawn(t, image.Pt(width, 1), p, true); got != want {
			t.Errorf("in %d cells: got %q, want %q", width, got, want)
		}
	}
}

func TestNoThinLineVanishes(t *testing.T) {
	for _, coloured := range []bool{true, false} {
		for _, colours := range []struct{ ink, paper console.Colour }{{console.Green, console.Black}, {console.Black, console.White}} {
			for _, size := range []image.Point{{40, 24}, {70, 24}} {
				shown := func(line image.Rectangle) string {
					p := console.Picture{Rows: 24, Width: 280, Height: 192, Pixels: slices.Repeat([]console.Colour{colours.paper}, 280*192)}
					for y := line.Min.Y; y < line.Max.Y; y++ {
						for x := line.Min.X; x < line.Max.X; x++ {
							p.Row(y)[x] = colours.ink
						}
					}
					return drawn(t, size, p, coloured)
				}
				empty := shown(image.Rectangle{})
				for i := range 8 {
					for _, line := range []image.Rectangle{image.Rect(272+i, 0, 273+i, 192), image.Rect(0, 184+i, 280, 185+i)} {
						if shown(line) == empty {
							t.Errorf("coloured %v, colours %v, size %v: the line %v is lost", coloured, colours, size, line)
						}
					}
				}
			}
		}
	}
}
