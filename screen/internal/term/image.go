package term

import (
	"bytes"
	"fmt"
	"image"
	"slices"
)

// An Image is some dots, enlarged and centred in a rectangle of cells. The first colour of their palette fills the rest.
type Image struct {
	Dots  *image.Paletted // with its corner at 0, 0; it must not change once it has been placed
	Scale image.Point     // the size of a dot in pixels
	Cells image.Rectangle

	cell image.Point // in pixels
}

// An image is cut into tiles of this many cells, and only those that change are sent.
const tileWidth, tileHeight = 8, 3

// placedLike reports whether two images have their dots in the same places.
func (m Image) placedLike(other Image) bool {
	return m.Cells == other.Cells && m.Scale == other.Scale && m.cell == other.cell && m.Dots.Rect == other.Dots.Rect
}

// patches divides the cells in which the image shows into rectangles: a whole tile, or else the runs of cells in each of its rows.
func (m Image) patches(shows func(image.Point) bool) []image.Rectangle {
	var patches []image.Rectangle
	for y := m.Cells.Min.Y; y < m.Cells.Max.Y; y += tileHeight {
		for x := m.Cells.Min.X; x < m.Cells.Max.X; x += tileWidth {
			tile := image.Rect(x, y, x+tileWidth, y+tileHeight).Intersect(m.Cells)
			parts := runs(tile, shows)
			isPartial := func(run image.Rectangle) bool { return run.Dx() < tile.Dx() }
			if len(parts) == tile.Dy() && !slices.ContainsFunc(parts, isPartial) {
				parts = []image.Rectangle{tile}
			}
			patches = append(patches, parts...)
		}
	}
	return patches
}

// runs returns the runs of cells in each row of r that pass a test.
func runs(r image.Rectangle, passes func(image.Point) bool) []image.Rectangle {
	var found []image.Rectangle
	for y := r.Min.Y; y < r.Max.Y; y++ {
		start := r.Min.X
		for x := start; x <= r.Max.X; x++ {
			if x < r.Max.X && passes(image.Pt(x, y)) {
				continue
			}
			if x > start {
				found = append(found, image.Rect(start, y, x, y+1))
			}
			start = x + 1
		}
	}
	return found
}

// pixels returns where a patch is, in pixels from the corner of the first dot.
func (m Image) pixels(patch image.Rectangle) image.Rectangle {
	margin := times(m.Cells.Size(), m.cell).Sub(times(m.Dots.Rect.Size(), m.Scale)).Div(2)
	patch = patch.Sub(m.Cells.Min)
	return image.Rectangle{times(patch.Min, m.cell), times(patch.Max, m.cell)}.Sub(margin)
}

func times(a, b image.Point) image.Point { return image.Pt(a.X*b.X, a.Y*b.Y) }

// dotsIn returns the dots that show in some pixels, if only in part.
func (m Image) dotsIn(pixels image.Rectangle) image.Rectangle {
	from, to := pixels.Min, pixels.Max.Add(m.Scale).Sub(image.Pt(1, 1))
	return image.Rect(from.X/m.Scale.X, from.Y/m.Scale.Y, to.X/m.Scale.X, to.Y/m.Scale.Y).Intersect(m.Dots.Rect)
}

// differs reports whether a patch has changed since an earlier image that was placed alike.
func (m Image) differs(earlier Image, patch image.Rectangle) bool {
	if !slices.Equal(m.Dots.Palette, earlier.Dots.Palette) {
		return true
	}
	r := m.dotsIn(m.pixels(patch))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		at := m.Dots.PixOffset(r.Min.X, y)
		if !bytes.Equal(m.Dots.Pix[at:][:r.Dx()], earlier.Dots.Pix[at:][:r.Dx()]) {
			return true
		}
	}
	return false
}

// render returns the pixels of a patch. Their palette has only the background and the colours that they use.
func (m Image) render(patch image.Rectangle) *image.Paletted {
	pixels := m.pixels(patch)
	out := image.NewPaletted(image.Rectangle{Max: pixels.Size()}, m.Dots.Palette[:1:1])
	var renumbered [256]uint8
	dots := m.dotsIn(pixels)
	for y := dots.Min.Y; y < dots.Max.Y; y++ {
		top, bottom := max(0, y*m.Scale.Y-pixels.Min.Y), min(pixels.Dy(), (y+1)*m.Scale.Y-pixels.Min.Y)
		row := out.Pix[top*out.Stride:][:out.Stride]
		for x := dots.Min.X; x < dots.Max.X; x++ {
			colour := m.Dots.Pix[m.Dots.PixOffset(x, y)]
			if colour == 0 {
				continue
			}
			if renumbered[colour] == 0 {
				renumbered[colour] = uint8(len(out.Palette))
				out.Palette = append(out.Palette, m.Dots.Palette[colour])
			}
			left, right := max(0, x*m.Scale.X-pixels.Min.X), min(len(row), (x+1)*m.Scale.X-pixels.Min.X)
			for i := left; i < right; i++ {
				row[i] = renumbered[colour]
			}
		}
		for below := top + 1; below < bottom; below++ {
			copy(out.Pix[below*out.Stride:], row)
		}
	}
	return out
}

// moveTo puts the cursor at the corner of a patch, which is where both protocols draw.
func moveTo(out *bytes.Buffer, patch image.Rectangle) {
	fmt.Fprintf(out, "\x1b[%d;%dH", patch.Min.Y+1, patch.Min.X+1)
}
