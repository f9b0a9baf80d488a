package saved

import "golang.org/x/text/encoding/charmap"

// A Text is any bytes. JSON holds only characters, so each byte is written as the one with its number.
type Text string

// MarshalText gives the characters.
func (t Text) MarshalText() ([]byte, error) { return charmap.ISO8859_1.NewDecoder().Bytes([]byte(t)) }

// UnmarshalText takes them.
func (t *Text) UnmarshalText(characters []byte) error {
	data, err := charmap.ISO8859_1.NewEncoder().Bytes(characters)
	*t = Text(data)
	return err
}
