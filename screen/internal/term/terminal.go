// Package term opens the terminal, and draws a machine's pictures on it.
//
// [DrawPicture] draws in character cells, which any terminal has. A [Terminal] that has
// kitty graphics or sixel also shows an [Image], among the text that tcell draws.
package term

import (
	"bytes"
	"image"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A Terminal is a screen on which a frame may have an image. The frame is drawn afresh each time, and Show sends what has changed.
type Terminal struct {
	tcell.Screen
	link    *link
	encoder encoder // nil until the terminal has said that it has one

	next  Image // that of the frame being drawn, if it has Dots
	shown shownFrame
	out   bytes.Buffer
}

// An encoder writes images in one of the terminals' protocols.
type encoder interface {
	// draw shows those parts of an image, each in place of whatever was drawn in the same cells.
	draw(out *bytes.Buffer, m Image, patches []image.Rectangle)
	// erase removes a patch, if writing text in its cells would not.
	erase(out *bytes.Buffer, patch image.Rectangle)
}

// A shownFrame is what the terminal has been sent, while that includes an image.
type shownFrame struct {
	Image
	patches map[image.Rectangle]bool // false for one that must be sent again
	text    textLocks
}

// CellSize returns the size of a cell in pixels, or zero if the terminal cannot show images.
func (t *Terminal) CellSize() image.Point {
	known := t.link.abilities()
	switch {
	case t.encoder != nil:
	case known.kitty:
		t.encoder = newKitty()
	case known.sixel:
		t.encoder = newSixel()
		t.EnableFocus() // for Refresh
	default:
		return image.Point{}
	}
	cell := known.cell
	if cell.X == 0 || cell.Y == 0 {
		window, _ := t.link.WindowSize() // after an error it is zero
		cell = image.Pt(window.CellDimensions())
	}
	if cell.X == 0 || cell.Y == 0 {
		return image.Point{}
	}
	return cell
}

// Behind reports whether the terminal has yet to finish with the last image. Another frame would only wait in a queue.
func (t *Terminal) Behind() bool { return t.encoder != nil && t.link.behind() }

// imageStyle marks the cells in which the image shows. Nothing else is drawn in it.
func imageStyle() tcell.Style {
	return tcell.StyleDefault.Background(tcell.NewHexColor(0)).Foreground(tcell.NewHexColor(0x010203))
}

// Place puts an image in the frame. Whatever is then drawn in its cells covers it. CellSize must not be zero.
func (t *Terminal) Place(m Image) {
	m.cell = t.CellSize()
	t.next = m
	style := imageStyle()
	for y := m.Cells.Min.Y; y < m.Cells.Max.Y; y++ {
		for x := m.Cells.Min.X; x < m.Cells.Max.X; x++ {
			t.Put(x, y, " ", style)
		}
	}
}

// Show sends the frame.
func (t *Terminal) Show() {
	m, size := t.next, image.Pt(t.Size())
	t.next = Image{}
	if t.shown.Dots != nil && (m.Dots == nil || !m.placedLike(t.shown.Image) || size != t.shown.text.size) {
		t.removeImage()
		t.Screen.Sync() // which clears the terminal, the one sure way to be rid of sixels
	}
	if m.Dots == nil {
		t.Screen.Show()
		return
	}
	t.shown.text.lockUnchanged(t.Screen)
	t.Screen.Show()
	if image.Pt(t.Size()) == size { // otherwise the image may not fit, and a resize event is on its way
		t.sendImage(m)
	}
}

// sendImage sends the patches of an image that are new or have changed.
func (t *Terminal) sendImage(m Image) {
	patches := map[image.Rectangle]bool{}
	var changed []image.Rectangle
	for _, patch := range m.patches(t.shown.text.showsImage) {
		patches[patch] = true
		if !t.shown.patches[patch] || m.differs(t.shown.Image, patch) {
			changed = append(changed, patch)
		}
	}
	for patch := range t.shown.patches {
		if !patches[patch] {
			t.encoder.erase(&t.out, patch)
		}
	}
	t.encoder.draw(&t.out, m, changed)
	t.flush()
	t.shown.Image, t.shown.patches = m, patches
}

// flush sends what the encoder has written as one update, and leaves the cursor where it was.
func (t *Terminal) flush() {
	const begin, end = "\x1b[?2026h\x1b7", "\x1b8\x1b[?2026l"
	if t.out.Len() > 0 {
		t.link.send(begin + t.out.String() + end)
		t.out.Reset()
	}
}

// removeImage erases what clearing the terminal may not, and forgets what was shown.
func (t *Terminal) removeImage() {
	for patch := range t.shown.patches {
		t.encoder.erase(&t.out, patch)
	}
	t.flush()
	t.shown.text.unlock(t.Screen)
	t.shown = shownFrame{}
}

// Refresh has the next frame send the whole image. It is for when the window gains the focus:
// xterm keeps only its last sixteen sixel images, so it cannot repaint what another window has hidden.
func (t *Terminal) Refresh() {
	for patch := range t.shown.patches {
		t.shown.patches[patch] = false
	}
}

// Sync starts again from a clear terminal, whose size or font may have changed.
func (t *Terminal) Sync() {
	t.removeImage()
	t.Screen.Sync()
	if t.link.abilities().cell != (image.Point{}) {
		t.link.send(askCellSize)
	}
}

// exitLimit is the longest wait for an answer that the shell would otherwise get as keys.
const exitLimit = time.Second

// Suspend gives the terminal back, with no image on it.
func (t *Terminal) Suspend() error {
	t.removeImage()
	t.link.await(exitLimit)
	return t.Screen.Suspend()
}
