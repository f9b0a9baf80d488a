package engine

import (
	"bytes"
	"strings"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A kim is a KIM-1 with a teletype, taking lines as Pittman's Tiny BASIC does.
type kim struct {
	console.Teletype
	longest int // how many characters fit in the line being typed
}

// begin makes ready for a line, with that many bytes on the expression stack.
func (k *kim) begin(leftover byte, stacked int) {
	k.RAM[tinySeed] ^= leftover
	k.longest = compile.TinyBufferEnd - tinyBuffer - stacked - 3
}

// Type takes a key. Each but the last is stirred into the seed.
func (k *kim) Type(line *[]byte, key byte) (done bool) {
	const rubOut, cancel, tapeStop, del = '_', 0x18, 0x13, 0x7F
	if key != console.Return {
		k.Print(key)
	}
	switch {
	case key == cancel, key == rubOut && len(*line) == 0:
		*line = (*line)[:0]
		fallthrough
	case key == console.Return:
		k.keep(string(*line))
		k.Print(console.Return)
		k.RAM[tinyColumn] = 0
		return true
	case key == rubOut:
		*line = (*line)[:len(*line)-1]
	case key == 0 || key == tapeStop || key == del:
	case len(*line) >= k.longest:
		key = console.Bell
		k.Print(key)
	default:
		*line = append(*line, key)
	}
	k.RAM[tinySeed] ^= key
	return false
}

// keep puts a line in the buffer, where programs can see it.
func (k *kim) keep(line string) {
	n := copy(k.RAM[tinyBuffer:compile.TinyBufferEnd], line+"\r")
	k.RAM[compile.TinyTypedEnd] = byte(tinyBuffer + n)
}

// unread is the text from the input pointer to the next Return. A program may point it anywhere.
func (t *pittman) unread() string {
	rest := t.ram[t.word(tinyPointer):]
	rest, _, _ = bytes.Cut(rest[:min(len(rest), 256)], []byte{console.Return})
	return string(rest)
}

func (t *pittman) advance(n int) { t.setWord(tinyPointer, t.word(tinyPointer)+n) }

// next moves past spaces, and returns the character that follows them, or Return.
func (t *pittman) next() byte {
	text := t.unread() + "\r"
	spaces := len(text) - len(strings.TrimLeft(text, " "))
	t.advance(spaces)
	return text[spaces]
}

// ask evaluates the next reply, and asks for a line only if the last one is used up.
func (t *pittman) ask(in *vm.Instr) error {
	for branch := branchInput; t.asking || t.next() == console.Return; branch = branchInputAgain {
		_, ok := t.readLine(func() {
			t.write([]byte("? "))
			t.kim.begin(tinyAddress(branch), 1)
		})
		if !ok {
			return halt(WantsLine)
		}
		t.setWord(tinyPointer, tinyBuffer)
	}
	if t.next() == ',' {
		t.advance(1)
	}
	l := t.Dialect().ParseReply(t.unread())
	last := l.Tokens[len(l.Tokens)-1]
	if t.advance(last.End); last.Kind == basic.NumberToken {
		t.next() // it has looked for another digit
	}
	return t.reply.evaluate(t.Machine, in, l)
}

// nextVariable goes on with a direct INPUT, in whatever is now in the buffer.
func (t *pittman) nextVariable(in *vm.Instr) error {
	site, step := &t.compiler.Sites[t.vm.PC()-1], compile.StepInputEnd
	switch t.next() {
	case console.Return:
		t.vm.Ints[in.A] = 0
		return nil
	case ',':
		t.advance(1)
		if c := t.next(); 'A' <= c && c <= 'Z' {
			t.advance(1)
			t.vm.Ints[in.A] = int32(t.compiler.Variable(basic.Name(rune(c))).Reg)
			return nil
		}
		step = compile.StepInputVariable
	}
	site.Detail = int(step)
	return vm.Syntax
}
