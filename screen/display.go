package screen

import (
	"fmt"
	"slices"
)

// A Display is a way of drawing the machine's screen.
type Display int

// The displays.
const (
	AutoDisplay  Display = iota // pixels where the terminal has them and they would be large enough, or else cells
	PixelDisplay                // pixels wherever they fit
	CellDisplay                 // the terminal's own characters
)

func displayNames() []string { return []string{"auto", "pixels", "cells"} }

// UnmarshalText sets a display by name.
func (d *Display) UnmarshalText(name []byte) error {
	i := slices.Index(displayNames(), string(name))
	if i < 0 {
		return fmt.Errorf("%q is not auto, pixels or cells", name)
	}
	*d = Display(i)
	return nil
}

// MarshalText returns the display's name.
func (d Display) MarshalText() ([]byte, error) {
	if d < AutoDisplay || d > CellDisplay {
		return nil, fmt.Errorf("there is no display %d", d)
	}
	return []byte(displayNames()[d]), nil
}
