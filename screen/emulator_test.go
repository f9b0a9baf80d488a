package screen

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-sixel"

	"github.com/russet-basic/russet/screen/internal/ui"
)

// An emulator is a terminal that carries out the bytes it is sent, as far as text and images go.
// Sixels replace text and are replaced by it. Kitty's images lie over the text until they are deleted.
type emulator struct {
	t        testing.TB
	protocol string // kitty, sixel or none
	input    chan string
	drained  chan struct{}

	sync.Mutex
	size, cell    image.Point
	onResize      func()
	cursor, saved image.Point
	text          map[image.Point]rune
	sixels        *image.NRGBA
	images        map[string]placedImage // kitty's, by number
	upload        string                 // the keys and the data so far of an image in several chunks

	stalled bool   // replies are kept back
	owed    string // those replies
	painted int    // how many pixels it has been sent
	written int    // how many characters
}

type placedImage struct {
	image.Image
	at image.Point
}

func newEmulator(t testing.TB, protocol string, size, cell image.Point) *emulator {
	e := &emulator{t: t, protocol: protocol, input: make(chan string, 100), drained: make(chan struct{}), size: size, cell: cell, images: map[string]placedImage{}}
	e.clear()
	return e
}

func (e *emulator) clear() {
	e.text = map[image.Point]rune{}
	e.sixels = image.NewNRGBA(image.Rectangle{Max: e.pixel(e.size)})
}

func (e *emulator) pixel(cell image.Point) image.Point {
	return image.Pt(cell.X*e.cell.X, cell.Y*e.cell.Y)
}

func (e *emulator) Start() error { return nil }
func (e *emulator) Stop() error  { return nil }
func (e *emulator) Close() error { return nil }

func (e *emulator) Drain() error {
	close(e.drained)
	return nil
}

func (e *emulator) NotifyResize(f func()) {
	e.Lock()
	defer e.Unlock()
	e.onResize = f
}

func (e *emulator) WindowSize() (tcell.WindowSize, error) {
	e.Lock()
	defer e.Unlock()
	pixels := e.pixel(e.size)
	return tcell.WindowSize{Width: e.size.X, Height: e.size.Y, PixelWidth: pixels.X, PixelHeight: pixels.Y}, nil
}

func (e *emulator) Read(p []byte) (int, error) {
	select {
	case keys := <-e.input:
		return copy(p, keys), nil
	case <-e.drained:
		return 0, io.EOF
	}
}

// resize changes the window or the font, and leaves what was on show.
func (e *emulator) resize(size, cell image.Point) {
	e.Lock()
	defer e.Unlock()
	e.size, e.cell = size, cell
	old := e.sixels
	e.sixels = image.NewNRGBA(image.Rectangle{Max: e.pixel(size)})
	draw.Draw(e.sixels, old.Rect, old, image.Point{}, draw.Src)
	e.onResize()
}

// stall says whether to keep replies back, and sends any that are no longer to be kept.
func (e *emulator) stall(on bool) {
	e.Lock()
	defer e.Unlock()
	e.stalled = on
	e.reply("")
}

func (e *emulator) reply(text string) {
	e.owed += text
	if !e.stalled && e.owed != "" {
		e.input <- e.owed
		e.owed = ""
	}
}

var sequence = regexp.MustCompile(`^\x1b(\[[0-?]*[ -/]*[@-~]|[]P_][^\x1b\a]*(\x1b\\|\a)|[()].|.)`)

func (e *emulator) Write(p []byte) (int, error) {
	e.Lock()
	defer e.Unlock()
	for rest := p; len(rest) > 0; {
		if s := sequence.Find(rest); s != nil {
			e.control(string(s))
			rest = rest[len(s):]
			continue
		}
		char, n := utf8.DecodeRune(rest)
		rest = rest[n:]
		if char == '\b' {
			e.cursor.X--
		} else if char >= ' ' {
			e.print(char)
		}
	}
	return len(p), nil
}

func (e *emulator) print(char rune) {
	e.text[e.cursor] = char
	corner := e.pixel(e.cursor)
	draw.Draw(e.sixels, image.Rectangle{corner, corner.Add(e.cell)}, image.Transparent, image.Point{}, draw.Src)
	e.cursor.X += ui.Width(string(char))
	e.written++
}

func (e *emulator) control(s string) {
	switch {
	case s == "\x1b7":
		e.saved = e.cursor
	case s == "\x1b8":
		e.cursor = e.saved
	case s == "\x1b[2J":
		e.clear()
	case s == "\x1b[c" && e.protocol == "sixel":
		e.reply("\x1b[?63;1;4;22c")
	case s == "\x1b[c":
		e.reply("\x1b[?62;c")
	case s[1] == '[' && s[len(s)-1] == 'H':
		row, column := 1, 1
		_, _ = fmt.Sscanf(s, "\x1b[%d;%dH", &row, &column) // both are optional
		e.cursor = image.Pt(column-1, row-1)
	case s[1] == 'P':
		e.drawSixel(s)
	case s[1] == '_' && e.protocol == "kitty":
		e.kittyCommand(s[3 : len(s)-2])
	}
}

func (e *emulator) drawSixel(s string) {
	var m image.Image
	err := sixel.NewDecoder(strings.NewReader(s)).Decode(&m)
	if err != nil || e.protocol != "sixel" {
		e.t.Errorf("a %s terminal is sent a sixel image (%v)", e.protocol, err)
		return
	}
	size, corner := m.Bounds().Size(), e.pixel(e.cursor)
	switch {
	case size.X > 1000 || size.Y > 1000 || strings.Contains(s, "#16"):
		e.t.Errorf("a sixel image of %v is too large or has too many colours", size)
	case size.X%e.cell.X != 0 || size.Y%e.cell.Y != 0:
		e.t.Errorf("a sixel image of %v is not whole cells", size)
	case (corner.Y+(size.Y+5)/6*6-1)/e.cell.Y+1 >= e.size.Y:
		e.t.Errorf("a sixel image of %v at %v scrolls the terminal", size, e.cursor)
	}
	draw.Draw(e.sixels, m.Bounds().Add(corner), m, image.Point{}, draw.Over)
	e.painted += size.X * size.Y
	e.cursor.Y += size.Y / e.cell.Y
}

func (e *emulator) kittyCommand(command string) {
	keys, data, _ := strings.Cut(command, ";")
	if len(data) > 4096 {
		e.t.Errorf("a chunk has %d bytes", len(data))
	}
	if e.upload == "" {
		e.upload = keys + ";"
	}
	e.upload += data
	if strings.Contains(keys, "m=1") {
		return
	}
	keys, data, _ = strings.Cut(e.upload, ";")
	e.upload = ""
	value := map[string]string{}
	for pair := range strings.SplitSeq(keys, ",") {
		value[pair[:1]] = pair[2:]
	}
	switch {
	case value["a"] == "q":
		e.reply("\x1b_Gi=" + value["i"] + ";OK\x1b\\")
	case value["a"] == "d" && value["d"] == "I":
		delete(e.images, value["i"])
	default:
		m, err := png.Decode(base64.NewDecoder(base64.StdEncoding, bytes.NewBufferString(data)))
		if err != nil || value["a"] != "T" || value["q"] != "2" {
			e.t.Errorf("kitty is sent %s (%v)", keys, err)
			return
		}
		e.images[value["i"]] = placedImage{m, e.cursor}
		e.painted += m.Bounds().Dx() * m.Bounds().Dy()
	}
}

// picture is all the pixels on show, and the smallest rectangle that holds them.
func (e *emulator) picture() (all *image.NRGBA, bounds image.Rectangle) {
	e.Lock()
	defer e.Unlock()
	all = &image.NRGBA{Pix: slices.Clone(e.sixels.Pix), Stride: e.sixels.Stride, Rect: e.sixels.Rect}
	for _, m := range e.images {
		r := m.Bounds().Add(e.pixel(m.at))
		if all.NRGBAAt(r.Min.X, r.Min.Y).A != 0 {
			e.t.Errorf("images overlap at %v", m.at)
		}
		draw.Draw(all, r, m, image.Point{}, draw.Src)
	}
	for y := range all.Rect.Dy() {
		for x := range all.Rect.Dx() {
			if all.NRGBAAt(x, y).A != 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return all, bounds
}

// legible is the text that no pixel hides.
func (e *emulator) legible() string {
	pixels, _ := e.picture()
	e.Lock()
	defer e.Unlock()
	var text strings.Builder
	for y := range e.size.Y {
		for x := range e.size.X {
			char, corner := e.text[image.Pt(x, y)], e.pixel(image.Pt(x, y))
			if char == 0 || pixels.NRGBAAt(corner.X, corner.Y).A != 0 {
				char = ' '
			}
			text.WriteRune(char)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// traffic returns how many pixels and characters have been sent since it was last called.
func (e *emulator) traffic() (painted, written int) {
	e.Lock()
	defer e.Unlock()
	painted, written = e.painted, e.written
	e.painted, e.written = 0, 0
	return painted, written
}
