// Package ui is the toolkit with which the screen and the editor draw and take keys.
//
// A [Canvas] writes text into rectangles of the terminal, always as glyphs, so
// that no control character reaches the terminal. A [Field] is a line of text
// being edited, a [Question] waits for one of a few keys, and a [Paste] turns
// the keys of a paste into one event. None of them has a loop: the owner
// passes events in, and draws the whole terminal afresh for each frame.
package ui

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// Styles are the styles in which the toolkit draws.
type Styles struct {
	Plain  tcell.Style
	Faint  tcell.Style // frames, notes, and what a key does
	Strong tcell.Style // headings, questions, and the name of a key
}

// DefaultStyles returns styles that keep the terminal's own colours.
func DefaultStyles() Styles {
	plain := tcell.StyleDefault
	return Styles{Plain: plain, Faint: plain.Dim(true), Strong: plain.Bold(true)}
}

// Inverse is the style of banners and of selected text.
func (s Styles) Inverse() tcell.Style {
	_, _, attributes := s.Plain.Decompose()
	return s.Plain.Reverse(attributes&tcell.AttrReverse == 0)
}

// A Canvas is a terminal, and the styles in which to draw on it.
type Canvas struct {
	tcell.Screen
	Styles
}

// NewCanvas clears a terminal and hides its cursor, to start a frame.
func NewCanvas(t tcell.Screen, styles Styles) Canvas {
	t.Fill(' ', styles.Plain)
	t.HideCursor()
	return Canvas{t, styles}
}

// Bounds returns the whole terminal.
func (c Canvas) Bounds() image.Rectangle { return image.Rectangle{Max: image.Pt(c.Size())} }

// Glyph draws one glyph. An escaped one is in inverse.
func (c Canvas) Glyph(at image.Point, style tcell.Style, g Glyph) {
	if g.Escaped {
		c.PutStrStyled(at.X, at.Y, g.Shown, style.Reverse(true))
	} else {
		c.Put(at.X, at.Y, g.Shown, style)
	}
}

// Text writes as much of text as fits on the first row of r, and returns the part of r to its right.
func (c Canvas) Text(r image.Rectangle, style tcell.Style, text string) image.Rectangle {
	for g := range Glyphs(text) {
		if r.Empty() || g.Width > r.Dx() {
			break
		}
		c.Glyph(r.Min, style, g)
		r.Min.X += g.Width
	}
	return r
}

// Paragraph writes as much of text as fits in r, broken between words, and returns the number of the row after it.
func (c Canvas) Paragraph(r image.Rectangle, style tcell.Style, text string) int {
	for _, row := range Wrap(text, r.Dx()) {
		c.Text(CutTop(&r, 1), style, row)
	}
	return r.Min.Y
}

// Banner writes text across the top of r, in inverse.
func (c Canvas) Banner(r image.Rectangle, text string) {
	top := CutTop(&r, len(Wrap(text, r.Dx())))
	c.FillRect(top, c.Inverse(), " ")
	c.Paragraph(top, c.Inverse(), text)
}

// FillRect puts a character in every cell of r.
func (c Canvas) FillRect(r image.Rectangle, style tcell.Style, character string) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.Put(x, y, character, style)
		}
	}
}

// Frame draws around r as much of a frame as the terminal has room for.
func (c Canvas) Frame(r image.Rectangle) {
	left, right := r.Min.X-1, r.Max.X
	top, bottom := r.Min.Y-1, r.Max.Y
	c.FillRect(Box(left, r.Min.Y, 1, r.Dy()), c.Faint, "│")
	c.FillRect(Box(right, r.Min.Y, 1, r.Dy()), c.Faint, "│")
	c.FillRect(Box(r.Min.X, top, r.Dx(), 1), c.Faint, "─")
	c.FillRect(Box(r.Min.X, bottom, r.Dx(), 1), c.Faint, "─")
	c.Put(left, top, "╭", c.Faint)
	c.Put(right, top, "╮", c.Faint)
	c.Put(left, bottom, "╰", c.Faint)
	c.Put(right, bottom, "╯", c.Faint)
}
