package editor

import (
	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/screen/internal/ui"
)

// A theme is the editor's styles. It uses the terminal's own background and palette, so it suits light and dark.
type theme struct {
	ui.Styles
	tokens         map[basic.Kind]tcell.Style
	error, warning tcell.Style
	next           tcell.Style // the statement that is about to run
	colourless     bool
}

func newTheme(colourless bool) theme {
	plain := tcell.StyleDefault
	coloured := func(c tcell.Color) tcell.Style {
		if colourless {
			return plain
		}
		return plain.Foreground(c)
	}
	return theme{
		Styles:     ui.DefaultStyles(),
		colourless: colourless,
		tokens: map[basic.Kind]tcell.Style{
			basic.KeywordToken:    coloured(tcell.ColorTeal).Bold(true),
			basic.FunctionToken:   coloured(tcell.ColorTeal).Bold(true),
			basic.NumberToken:     coloured(tcell.ColorPurple),
			basic.LineNumberToken: coloured(tcell.ColorOlive),
			basic.StringToken:     coloured(tcell.ColorGreen),
			basic.RawToken:        plain.Dim(true),
		},
		error:   coloured(tcell.ColorRed).Bold(true),
		warning: coloured(tcell.ColorOlive),
		next:    coloured(tcell.ColorGreen).Reverse(true),
	}
}
