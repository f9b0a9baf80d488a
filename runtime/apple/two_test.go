package apple

import (
	"io"
	"testing"

	"pgregory.net/rapid"

	"github.com/russet-basic/russet/runtime/console"
)

func newTwo() *Two {
	return NewTwo(new([65536]byte), &console.Paper{Out: io.Discard}, &console.Keyboard{})
}

func TestNoPokeBreaksTheMonitor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := newTwo()
		var line []byte
		for range 50 {
			b := rapid.SliceOfN(rapid.Byte(), 3, 3).Draw(t, "bytes")
			a.Write(WindowLeft+uint16(b[0]%10), b[1])
			a.Print(b[2])
			a.Type(&line, b[2]&0x7F)
			a.escape('@' + b[2]%7)
			a.HLine(b[0], b[1], b[2])
			a.VLine(b[0], b[1], b[2])
		}
		a.Display(0)
		if [0x4000]byte(a.ram[devices:]) != [0x4000]byte{} {
			t.Fatal("the ROM was written")
		}
	})
}

func BenchmarkScrolling(b *testing.B) {
	a := newTwo()
	for b.Loop() {
		for _, c := range []byte("12345 HELLO\r") {
			a.Print(c)
		}
	}
}
