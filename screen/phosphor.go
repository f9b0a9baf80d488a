package screen

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

// A Phosphor is the colour of the monitor.
type Phosphor int

// The phosphors. Colourless leaves the terminal's own colours, for NO_COLOR.
const (
	Green Phosphor = iota
	Amber
	White
	Colourless
)

// UnmarshalText sets a phosphor by name.
func (p *Phosphor) UnmarshalText(name []byte) error {
	i := slices.Index([]string{"green", "amber", "white"}, string(name))
	if i < 0 {
		return fmt.Errorf("%q is not green, amber or white", name)
	}
	*p = Phosphor(i)
	return nil
}

func (p Phosphor) next() Phosphor {
	if p == Colourless {
		return p
	}
	return (p + 1) % Colourless
}

// A palette is the styles of one phosphor.
type palette struct {
	text  tcell.Style // the machine's
	faint tcell.Style // the frame and the notes around it
	key   tcell.Style // a key in a hint

	coloured bool
}

func (p Phosphor) palette() palette {
	plain := tcell.StyleDefault
	if p == Colourless {
		return palette{plain, plain.Dim(true), plain.Bold(true), false}
	}
	faint := [...]int32{Green: 0x2FA544, Amber: 0xB07C1E, White: 0x9C9C9C}[p]
	dark := plain.Background(tcell.NewHexColor(0))
	text := dark.Foreground(tcell.FromImageColor(p.glow()))
	return palette{text, dark.Foreground(tcell.NewHexColor(faint)), text.Bold(true), true}
}

// glow is the colour of text.
func (p Phosphor) glow() color.Color {
	switch p {
	case Green:
		return color.RGBA{0x41, 0xFF, 0x5A, 0xFF}
	case Amber:
		return color.RGBA{0xFF, 0xB6, 0x2E, 0xFF}
	}
	return color.RGBA{0xF0, 0xF0, 0xF0, 0xFF}
}

// pixels is the style of a cell of a picture, which has its own colours under any phosphor.
func (p palette) pixels(ink, paper console.Colour) tcell.Style {
	if !p.coloured {
		return p.text
	}
	return p.text.Foreground(tcell.FromImageColor(ink)).Background(tcell.FromImageColor(paper))
}
