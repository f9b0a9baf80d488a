package screen

import (
	"fmt"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen/internal/monitor"
	"github.com/russet-basic/russet/screen/internal/ui"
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

func phosphorNames() []string { return []string{"green", "amber", "white"} }

// MarshalText returns the phosphor's name. Colourless has none.
func (p Phosphor) MarshalText() ([]byte, error) {
	if p < Green || p >= Colourless {
		return nil, fmt.Errorf("phosphor %d has no name", p)
	}
	return []byte(phosphorNames()[p]), nil
}

// UnmarshalText sets a phosphor by name.
func (p *Phosphor) UnmarshalText(name []byte) error {
	i := slices.Index(phosphorNames(), string(name))
	if i < 0 {
		return fmt.Errorf("%q is not green, amber or white", name)
	}
	*p = Phosphor(i)
	return nil
}

// next is the phosphor that F2 changes to.
func (p Phosphor) next() Phosphor {
	if p == Colourless {
		return p
	}
	return (p + 1) % Colourless
}

// colours returns the colours of text. An image needs some, so for Colourless they are white.
func (p Phosphor) colours() monitor.Phosphor {
	switch p {
	case Green:
		return monitor.Green
	case Amber:
		return monitor.Amber
	}
	return monitor.White
}

// styles returns the styles of the machine's text, and of the frame and notes around it.
func (p Phosphor) styles() ui.Styles {
	if p == Colourless {
		return ui.DefaultStyles()
	}
	black := tcell.StyleDefault.Background(tcell.NewHexColor(0))
	bright := black.Foreground(tcell.FromImageColor(p.colours().Bright))
	dim := black.Foreground(tcell.FromImageColor(p.colours().Dim))
	return ui.Styles{Plain: bright, Faint: dim, Strong: bright.Bold(true)}
}

// Screenshot is a display as its monitor showed it, with text in the colour of
// a phosphor. Flashing characters are caught inverse, and the cursor unlit.
func Screenshot(d console.Display, p Phosphor) image.Image { return monitor.Image(d, p.colours()) }
