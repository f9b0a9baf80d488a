package term

import (
	"bytes"
	"image"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/russet-basic/russet/runtime/console"
)

func TestPicturesNeedNoUnicode(t *testing.T) {
	for _, p := range []console.Picture{{Width: 280, Height: 192, Rows: 24}, {Width: 40, Height: 48, Rows: 24}} {
		p.Pixels = make([]console.Colour, p.Width*p.Height)
		for i := range p.Pixels {
			if i%7 == 0 || i%p.Width == i/p.Width {
				p.Pixels[i] = console.White
			}
		}
		terminal := tcell.NewSimulationScreen("US-ASCII")
		if err := terminal.Init(); err != nil {
			t.Fatal(err)
		}
		RegisterPlainCharacters(terminal)
		terminal.SetSize(110, 24)
		DrawPicture(terminal, image.Rect(0, 0, 40, 24), p, tcell.StyleDefault, false)
		DrawPicture(terminal, image.Rect(40, 0, 110, 24), p, tcell.StyleDefault, false)
		terminal.Show()
		cells, _, _ := terminal.GetContents()
		var sent []byte
		for _, cell := range cells {
			sent = append(sent, cell.Bytes...)
		}
		if bytes.ContainsRune(sent, '?') || len(bytes.TrimSpace(sent)) == 0 {
			t.Errorf("a picture %d wide is drawn as %q", p.Width, sent)
		}
	}
}
