package console

import (
	"bytes"
	"fmt"
	"io"

	"github.com/russet-basic/russet/runtime/internal/saved"
)

// Verbatim is a key that no keyboard has. It says that a line is to be taken just as it comes.
const Verbatim = 0xFF

// A Keyboard is a queue of keys. They come from a person, through Press, or
// from a script, which is read only as far as the program has got.
type Keyboard struct {
	Script io.Reader      // nil for a person
	Wait   func()         // called before a read of the script, which may block
	Copy   func(key byte) // if it is set, is given each key when the program first sees it
	// Live, if it is set, is called when the program does something whose timing a person can feel.
	Live func()
	// Clock, if it is set, gives the machine's cycles. Without it, a key that has been seen is overwritten as soon as another comes.
	Clock func() int64

	state   KeyboardState
	afterCR bool
	ended   bool // the script has come to its end
	err     error
}

// A KeyboardState is the keys that are waiting, and what the program has seen of them, as plain data.
type KeyboardState struct {
	keys    []byte
	typed   byte
	seen    bool // the program has seen the first of the keys
	polled  bool
	starved bool

	seenAt  int64 // the clock when it first did
	arrived int   // if keys have come since then, the index of the first of the last to come together; otherwise 0
}

// State returns a copy of the keyboard's state.
func (k *Keyboard) State() KeyboardState {
	s := k.state
	s.keys = bytes.Clone(s.keys)
	return s
}

// SetState gives the keyboard a copy of a state.
func (k *Keyboard) SetState(s KeyboardState) {
	k.state = s
	k.state.keys = bytes.Clone(s.keys)
}

// Describe gives the keyboard's part of a state file. A script's keys are its own until the program has seen them.
func (k *Keyboard) Describe() saved.Keyboard {
	s := k.state
	switch {
	case k.Script != nil && s.seen:
		s.keys = s.keys[:1]
		s.arrived = 0
	case k.Script != nil:
		s.keys = nil
	}
	return saved.Keyboard{Keys: saved.Text(s.keys), Seen: s.seen, Typed: s.typed, Polled: s.polled, SeenAt: s.seenAt, Arrived: s.arrived}
}

// Rebuild is the inverse of Describe.
func (k *Keyboard) Rebuild(s saved.Keyboard, c *saved.Checker) {
	c.Require(!s.Seen || s.Keys != "", "it has seen a key that it does not have")
	arrived := c.Within("the index of a key", s.Arrived, 0, len(s.Keys))
	k.state = KeyboardState{keys: []byte(s.Keys), seen: s.Seen, typed: s.Typed, polled: s.Polled, seenAt: s.SeenAt, arrived: arrived}
}

// Press adds keys. Letters arrive in upper case, as on the originals, and any line ending is Return.
func (k *Keyboard) Press(keys []byte) {
	first := len(k.state.keys)
	for _, c := range keys {
		afterCR := k.afterCR
		k.afterCR = c == '\r'
		switch {
		case c == '\n' && afterCR, c >= 0x80:
			continue
		case c == '\n':
			c = Return
		}
		k.state.keys = append(k.state.keys, c)
	}
	k.noteArrival(first)
}

// Strike adds one key, just as it is.
func (k *Keyboard) Strike(key byte) {
	k.state.keys = append(k.state.keys, key)
	k.noteArrival(len(k.state.keys) - 1)
}

// noteArrival notes that the keys from an index on have just come.
func (k *Keyboard) noteArrival(first int) {
	switch {
	case !k.state.seen || first == len(k.state.keys):
	case k.Clock == nil:
		k.drop(1)
	default:
		k.state.arrived = first
	}
}

// takingTime is how many cycles a program has to take a key that it has seen: a quarter of a second.
const takingTime = 256_000

// Peek polls the keyboard: it returns the next key, if there is one, and leaves it there.
//
// Many games never clear a key, and rely on the next to overwrite it in the latch. But a terminal can send keys faster
// than fingers do, so one is overwritten only when the program has had time to take it, and is still polling.
func (k *Keyboard) Peek() (key byte, ok bool) {
	s := &k.state
	s.polled = true
	k.Attend()
	if s.arrived > 0 && k.Clock() > s.seenAt+takingTime {
		k.drop(s.arrived)
	}
	return k.first()
}

// Attend notes that the program has looked at its controls, or made a sound.
func (k *Keyboard) Attend() {
	if k.Live != nil {
		k.Live()
	}
}

// Polled reports whether Peek has ever been called.
func (k *Keyboard) Polled() bool { return k.state.polled }

// Starved reports whether the last call of Next found no key.
func (k *Keyboard) Starved() bool { return k.state.starved }

// longestSilence is how many bytes of a script may pass without a key. They take
// none of the machine's time, so no budget would end an endless run of them.
const longestSilence = 1 << 16

// fill reads the script until it has a key, or the script ends.
func (k *Keyboard) fill() {
	for dropped := 0; len(k.state.keys) == 0 && k.Script != nil && !k.ended; {
		k.Wait()
		var buffer [4096]byte
		n, err := k.Script.Read(buffer[:])
		k.Press(buffer[:n])
		dropped += n
		if len(k.state.keys) == 0 && dropped > longestSilence {
			err = fmt.Errorf("the input is not text: %d bytes in a row are not ASCII", longestSilence)
		}
		k.ended = err != nil
		if err != io.EOF {
			k.err = err
		}
	}
}

func (k *Keyboard) first() (key byte, ok bool) {
	k.fill()
	if len(k.state.keys) == 0 {
		return 0, false
	}
	key = k.state.keys[0]
	k.state.typed = key
	if 'a' <= key && key <= 'z' {
		key -= 'a' - 'A'
	}
	if !k.state.seen && k.Copy != nil {
		k.Copy(key)
	}
	if !k.state.seen && k.Clock != nil {
		k.state.seenAt = k.Clock()
	}
	k.state.seen = true
	return key, true
}

// drop removes the first n keys.
func (k *Keyboard) drop(n int) {
	k.state.keys = k.state.keys[n:]
	k.state.seen = false
	k.state.arrived = 0
}

// Typed is the last key that the program saw, before it was put in upper case.
func (k *Keyboard) Typed() byte { return k.state.typed }

// Next takes the next key, if there is one.
func (k *Keyboard) Next() (key byte, ok bool) {
	key, ok = k.first()
	if ok {
		k.drop(1)
	}
	k.state.starved = !ok
	return key, ok
}

// HasLine reports whether a line can be read. A person's is not read until it
// is whole, so that it can still be edited, and its backspaces are applied first.
func (k *Keyboard) HasLine() bool {
	if k.Script != nil {
		return true
	}
	end := bytes.IndexByte(k.state.keys, Return)
	if end < 0 {
		return false
	}
	var line []byte
	for _, c := range k.state.keys[:end] {
		if c != Backspace {
			line = append(line, c)
		} else if len(line) > 0 {
			line = line[:len(line)-1]
		}
	}
	k.state.keys = k.state.keys[end-len(line):]
	k.state.arrived = 0
	copy(k.state.keys, line)
	return true
}

// Take removes and returns the keys that are waiting.
func (k *Keyboard) Take() []byte {
	keys := k.state.keys
	k.drop(len(keys))
	k.state.keys = nil
	return keys
}

// Reopen lets the script be read again after its end, as a terminal can be after Ctrl-D.
func (k *Keyboard) Reopen() { k.ended = false }

// Err is the error, if any, that ended the script early.
func (k *Keyboard) Err() error { return k.err }

// Controls are the Apple II's paddles and their buttons.
type Controls struct {
	Paddles [4]byte
	Buttons [3]bool
}
