package editor

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A glyph is a character with any marks that combine with it, in a form that is safe to show.
type glyph struct {
	at, end int // in the text
	shown   string
	width   int
	standIn bool // what is shown only stands for the text
}

func glyphs(text string) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		for at := 0; at < len(text); {
			g := glyphAt(text, at)
			if at = g.end; !yield(g) {
				return
			}
		}
	}
}

func glyphAt(text string, at int) glyph {
	cluster, width := text[at:at+1], 1
	if text[at] >= utf8.RuneSelf || at+1 < len(text) && text[at+1] >= utf8.RuneSelf {
		cluster, _, width, _ = uniseg.FirstGraphemeClusterInString(text[at:], -1)
	}
	g := glyph{at, at + len(cluster), cluster, width, false}
	switch c := cluster[0]; {
	case c == '\t':
		g.shown, g.width = " ", 1
	case c < ' ' || c == 0x7F:
		g.shown, g.width, g.standIn = "^"+string(rune(c^0x40)), 2, true
	case width < 1 || width > 2 || !utf8.ValidString(cluster) || strings.ContainsFunc(cluster, unicode.IsControl):
		g.shown, g.width, g.standIn = "?", 1, true
	}
	return g
}

// clusterBefore is the start of the last glyph that starts before an offset.
func clusterBefore(text string, offset int) (start int) {
	for g := range glyphs(text) {
		if g.at >= offset {
			break
		}
		start = g.at
	}
	return start
}

func widthOf(text string) (width int) {
	for g := range glyphs(text) {
		width += g.width
	}
	return width
}

// wrap breaks text into rows of that width, between words where it can.
func wrap(text string, width int) []string {
	var rows []string
	for line := range strings.SplitSeq(text, "\n") {
		start, space, used := 0, 0, 0
		for g := range glyphs(line) {
			if line[g.at] == ' ' {
				space = g.end
			} else if used+g.width > width && g.at > start {
				if space <= start {
					space = g.at
				}
				rows, start = append(rows, strings.TrimRight(line[start:space], " ")), space
				used = widthOf(line[start:g.at])
			}
			used += g.width
		}
		rows = append(rows, line[start:])
	}
	return rows
}
