package console

// A Picture is graphics across the whole width of a display, from its top.
// The zero value is no picture.
type Picture struct {
	Rows          int // of text that it hides
	Width, Height int
	Pixels        []Colour // row by row
}

// Row is the pixels of a row.
func (p Picture) Row(y int) []Colour { return p.Pixels[y*p.Width:][:p.Width] }

// A Colour is one of the Apple II's sixteen.
type Colour uint8

// The colours, in the order of COLOR=.
const (
	Black Colour = iota
	Magenta
	DarkBlue
	Violet
	DarkGreen
	Grey
	Blue
	LightBlue
	Brown
	Orange
	OtherGrey
	Pink
	Green
	Yellow
	Aqua
	White
)

// RGBA makes a colour a [image/color.Color], as a television showed it.
func (c Colour) RGBA() (r, g, b, a uint32) {
	rgb := [...]uint32{
		Black: 0x000000, Magenta: 0xD01C48, DarkBlue: 0x3A30C0, Violet: 0xE040F8,
		DarkGreen: 0x00843C, Grey: 0x808080, Blue: 0x20A0FF, LightBlue: 0xB8B0FF,
		Brown: 0x7A5410, Orange: 0xFF6C1C, OtherGrey: 0x989898, Pink: 0xFF98C0,
		Green: 0x28DC28, Yellow: 0xE0E040, Aqua: 0x60F8C0, White: 0xFFFFFF,
	}[c&0xF]
	return rgb >> 16 * 0x101, rgb >> 8 & 0xFF * 0x101, rgb & 0xFF * 0x101, 0xFFFF
}
