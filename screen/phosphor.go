package screen

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"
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
}

func (p Phosphor) palette() palette {
	plain := tcell.StyleDefault
	if p == Colourless {
		return palette{plain, plain.Dim(true), plain.Bold(true)}
	}
	colours := [...]struct{ bright, faint int32 }{
		Green: {0x41FF5A, 0x2FA544}, Amber: {0xFFB62E, 0xB07C1E}, White: {0xF0F0F0, 0x9C9C9C},
	}[p]
	dark := plain.Background(tcell.NewHexColor(0))
	text := dark.Foreground(tcell.NewHexColor(colours.bright))
	return palette{text, dark.Foreground(tcell.NewHexColor(colours.faint)), text.Bold(true)}
}
