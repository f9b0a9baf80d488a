package ui

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/russet-basic/russet/runtime/wrap"
)

// A Glyph is a character with any marks that combine with it, in a form that is safe to show.
type Glyph struct {
	Start, End int // byte offsets in the text
	Shown      string
	Width      int  // in columns
	Escaped    bool // Shown is a substitute, such as ^G, for what a terminal cannot be sent
}

// Glyphs yields the glyphs of text in order.
func Glyphs(text string) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		for at := 0; at < len(text); {
			g := GlyphAt(text, at)
			if !yield(g) {
				return
			}
			at = g.End
		}
	}
}

// GlyphAt returns the glyph that starts at an offset in text.
func GlyphAt(text string, at int) Glyph {
	cluster, width := text[at:at+1], 1
	if text[at] >= utf8.RuneSelf || at+1 < len(text) && text[at+1] >= utf8.RuneSelf {
		cluster, _, width, _ = uniseg.FirstGraphemeClusterInString(text[at:], -1)
	}
	end := at + len(cluster)
	switch c := cluster[0]; {
	case c == '\t':
		return Glyph{Start: at, End: end, Shown: " ", Width: 1}
	case c < ' ' || c == 0x7F:
		return Glyph{Start: at, End: end, Shown: "^" + string(rune(c^0x40)), Width: 2, Escaped: true}
	case width < 1 || width > 2 || !utf8.ValidString(cluster) || strings.ContainsFunc(cluster, unicode.IsControl):
		return Glyph{Start: at, End: end, Shown: "?", Width: 1, Escaped: true}
	}
	return Glyph{Start: at, End: end, Shown: cluster, Width: width}
}

// Width returns the number of columns that a canvas gives to text.
func Width(text string) (width int) {
	for g := range Glyphs(text) {
		width += g.Width
	}
	return width
}

// Wrap breaks text into rows of that many columns, between words where it can.
func Wrap(text string, width int) []string { return wrap.Rows(text, width, Width) }

// Fold breaks text into rows that are full, and so drops none of its spaces.
func Fold(text string, width int) []string {
	var rows []string
	start, used := 0, 0
	for g := range Glyphs(text) {
		if used+g.Width > width && g.Start > start {
			rows = append(rows, text[start:g.Start])
			start, used = g.Start, 0
		}
		used += g.Width
	}
	return append(rows, text[start:])
}
