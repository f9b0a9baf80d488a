package main

import (
	"bufio"
	"io"
	"unicode/utf8"

	"github.com/russet-basic/russet/basic/listing"
)

// An asciiReader reads keys as a machine's keyboard could type them: ≠ as <>, for instance.
type asciiReader struct {
	in    *bufio.Reader
	lost  func(rune) // is told, once, of each character that has no such form
	told  map[rune]bool
	ready []byte
}

func newASCIIReader(in io.Reader, lost func(rune)) *asciiReader {
	return &asciiReader{in: bufio.NewReader(in), lost: lost, told: map[rune]bool{}}
}

// Read waits only for the first character.
func (r *asciiReader) Read(p []byte) (int, error) {
	for len(r.ready) == 0 || len(r.ready) < len(p) && r.in.Buffered() > 0 {
		c, _, err := r.in.ReadRune()
		if err != nil && len(r.ready) == 0 {
			return 0, err
		}
		if err == nil {
			r.ready = r.appendKeys(r.ready, c)
		}
	}
	n := copy(p, r.ready)
	r.ready = r.ready[n:]
	return n, nil
}

// appendKeys leaves a character that has no form for the keyboard to drop.
func (r *asciiReader) appendKeys(keys []byte, c rune) []byte {
	if c < utf8.RuneSelf {
		return append(keys, byte(c))
	}
	form, lost := listing.ASCII(string(c))
	if lost == 0 && form != "" {
		return append(keys, form...)
	}
	if lost != 0 && c != utf8.RuneError && !r.told[c] { // the error stands for bytes that are no text
		r.told[c] = true
		r.lost(c)
	}
	return append(keys, utf8.RuneSelf)
}
