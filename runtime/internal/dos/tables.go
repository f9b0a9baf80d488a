package dos

import "slices"

// The command interpreter goes by tables in its memory, which programs patch to
// rename commands, reword messages and lift limits. Whatever is put there, a look-up ends within a page.
const (
	handlerTable = 0x9D1E // for each command, its handler's address less one
	wordTable    = 0xA884 // the commands' words, and then a zero
	syntaxTable  = 0xA909 // for each, its syntax, high byte first
	letterTable  = 0xA941 // the options' letters
	bitTable     = 0xA94B // their bits; a patch to this has no effect
	rangeTable   = 0xA955 // the least and the most of each that takes a number
	messageTable = 0xA971
	offsetTable  = 0xAA3F // where in that each error's message starts

	page = 256
)

func (d *DOS) installTables() {
	m := d.memory()
	var words []byte
	for place, c := range commands {
		words = append(words, marked(c.word)...)
		d.setWord(handlerTable+2*place, int(c.handler)-1)
		m[syntaxTable+2*place] = byte(c.syntax >> 8)
		m[syntaxTable+2*place+1] = byte(c.syntax)
	}
	copy(m[wordTable:], words)

	copy(m[letterTable:], highBits(optionLetters))
	for o := range option(len(optionLetters)) {
		m[bitTable+o] = byte(o.bit())
		if o >= commandsOption {
			m[bitTable+o] |= o.monitorBit()
		}
	}
	for o, bounds := range [...]struct{ least, most int }{
		volumeOption: {0, 254}, driveOption: {1, 2}, slotOption: {1, 7}, lengthOption: {1, 32767},
		recordOption: {0, 32767}, byteOption: {0, 32767}, addressOption: {0, 65535},
	} {
		d.setWords(rangeTable+4*o, bounds.least, bounds.most)
	}

	var texts []byte
	for code, message := range messages {
		if code > 0 && message == messages[code-1] {
			m[offsetTable+code] = m[offsetTable+code-1]
			continue
		}
		m[offsetTable+code] = byte(len(texts))
		texts = append(texts, marked(message)...)
	}
	copy(m[messageTable:], append(texts, carriageReturn))
}

// marked is text as the tables have it: only its last character has the top bit.
func marked(text string) []byte {
	codes := []byte(text)
	codes[len(codes)-1] |= 0x80
	return codes
}

// firstMarked is the marked text at the start of some bytes, or all of them if it has no end.
func firstMarked(codes []byte) []byte {
	if last := slices.IndexFunc(codes, func(c byte) bool { return c >= 0x80 }); last >= 0 {
		return codes[:last+1]
	}
	return codes
}

// commandWords are the words of the commands, in order.
func (d *DOS) commandWords() [][]byte {
	words := make([][]byte, 0, len(commands))
	for rest := d.memory()[wordTable:][:page]; len(rest) > 0 && rest[0] != 0 && len(words) < len(commands); {
		word := firstMarked(rest)
		words = append(words, word)
		rest = rest[len(word):]
	}
	return words
}

func (d *DOS) handler(place int) uint16 { return uint16(d.word(handlerTable+2*place) + 1) }

func (d *DOS) syntax(place int) syntax {
	entry := d.memory()[syntaxTable+2*place:]
	return syntax(entry[0])<<8 | syntax(entry[1])
}

func (d *DOS) inRange(o option, n int) bool {
	entry := rangeTable + 4*int(o)
	return d.word(entry) <= n && n <= d.word(entry+2)
}

// message is an error's text, which is never empty.
func (d *DOS) message(code Error) string {
	m := d.memory()
	text := slices.Clone(firstMarked(m[messageTable:][m[offsetTable+int(code)]:page]))
	text[len(text)-1] &= 0x7F
	return string(text)
}
