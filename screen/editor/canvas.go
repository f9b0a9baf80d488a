package editor

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/basic"
)

// A theme is the editor's styles. It uses the terminal's own background and palette, so it suits light and dark.
type theme struct {
	plain, faint, strong, bar tcell.Style
	tokens                    map[basic.Kind]tcell.Style
	mistake, warning          tcell.Style
	next                      tcell.Style // the statement that is about to run
}

func newTheme(colourless bool) theme {
	plain := tcell.StyleDefault
	ink := func(c tcell.Color) tcell.Style {
		if colourless {
			return plain
		}
		return plain.Foreground(c)
	}
	return theme{
		plain: plain, faint: plain.Dim(true), strong: plain.Bold(true), bar: plain.Reverse(true),
		tokens: map[basic.Kind]tcell.Style{
			basic.KeywordToken:    ink(tcell.ColorTeal).Bold(true),
			basic.FunctionToken:   ink(tcell.ColorTeal).Bold(true),
			basic.NumberToken:     ink(tcell.ColorPurple),
			basic.LineNumberToken: ink(tcell.ColorOlive),
			basic.StringToken:     ink(tcell.ColorGreen),
			basic.RawToken:        plain.Dim(true),
		},
		mistake: ink(tcell.ColorRed).Bold(true),
		warning: ink(tcell.ColorOlive),
		next:    ink(tcell.ColorGreen).Reverse(true),
	}
}

// A canvas is the terminal. All text reaches it as glyphs, so no control character does.
type canvas struct {
	tcell.Screen
	theme
}

// write puts as much of text as fits on the first line of r, and returns the rest of that line.
func (c canvas) write(r image.Rectangle, style tcell.Style, text string) image.Rectangle {
	for g := range glyphs(text) {
		if r.Empty() || g.width > r.Dx() {
			break
		}
		c.glyph(r.Min, g, style)
		r.Min.X += g.width
	}
	return r
}

func (c canvas) glyph(at image.Point, g glyph, style tcell.Style) {
	if g.standIn {
		c.PutStrStyled(at.X, at.Y, g.shown, style.Reverse(true))
	} else {
		c.Put(at.X, at.Y, g.shown, style)
	}
}

// lines writes one text to each line of r.
func (c canvas) lines(r image.Rectangle, style tcell.Style, texts []string) {
	for _, text := range texts {
		c.write(r, style, text)
		r.Min.Y++
	}
}

func (c canvas) fill(r image.Rectangle, style tcell.Style, with string) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.Put(x, y, with, style)
		}
	}
}

// A hint is a key and what it does.
type hint struct{ key, does string }

// hints writes those that fit in r.
func (c canvas) hints(r image.Rectangle, hints []hint) {
	rest := r
	for _, h := range hints {
		if widthOf(h.key+" "+h.does) > rest.Dx() {
			r.Min.Y++
			rest = r
		}
		rest = c.write(c.write(rest, c.strong, h.key), c.faint, " "+h.does+"  ")
	}
}

// cutTop takes up to n lines off r, and returns them.
func cutTop(r *image.Rectangle, n int) image.Rectangle {
	cut := *r
	r.Min.Y += min(n, r.Dy())
	cut.Max.Y = r.Min.Y
	return cut
}

func cutBottom(r *image.Rectangle, n int) image.Rectangle {
	cut := *r
	r.Max.Y -= min(n, r.Dy())
	cut.Min.Y = r.Max.Y
	return cut
}

func cutLeft(r *image.Rectangle, n int) image.Rectangle {
	cut := *r
	r.Min.X += min(n, r.Dx())
	cut.Max.X = r.Min.X
	return cut
}
