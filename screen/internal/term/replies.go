package term

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	// wholeReply matches the answers to askKitty, askCellSize and askAttributes. Its groups are
	// kitty's verdict, the cell's height and width, and the attributes that follow the terminal's class.
	wholeReply = regexp.MustCompile(`\x1b_Gi=1;([ -~]*)\x1b\\|\x1b\[6;(\d{1,3});(\d{1,3})t|\x1b\[\?\d*([\d;]*)c`)
	// partReply matches the start of one of those at the end of the input.
	partReply = regexp.MustCompile(`\x1b(_(G(i(=(1(;[ -~]*\x1b?)?)?)?)?)?|\[(6(;[\d;]*)?|\?[\d;]*)?)?$`)
)

// How long to wait for the rest of a reply.
const (
	keyPatience   = 50 * time.Millisecond // after what a key also sends: ESC, and at most one more byte
	replyPatience = time.Second
)

// A chunk is the result of one read.
type chunk struct {
	data []byte
	err  error
}

// Read returns the input without the replies. It may return nothing.
func (l *link) Read(p []byte) (int, error) {
	if l.keys.Len() == 0 {
		err := l.receive()
		if l.keys.Len() == 0 {
			return 0, err
		}
	}
	return l.keys.Read(p)
}

// receive takes one chunk of input, or else gives up waiting for the rest of what is held.
func (l *link) receive() error {
	if l.reading == nil {
		l.reading = make(chan chunk, 1)
		go l.readChunk(l.reading)
	}
	var timeout <-chan time.Time
	if len(l.held) > 2 {
		timeout = time.After(replyPatience)
	} else if len(l.held) > 0 {
		timeout = time.After(keyPatience)
	}
	select {
	case c := <-l.reading:
		l.reading = nil
		l.separate(append(l.held, c.data...))
		return c.err
	case <-timeout:
		l.keys.Write(l.held)
		if len(l.held) == 1 {
			l.keys.WriteString("[27u") // the Esc key in full, so that tcell does not wait again
		}
		l.held = nil
		return nil
	}
}

func (l *link) readChunk(result chan<- chunk) {
	data := make([]byte, 4096)
	n, err := l.Tty.Read(data)
	result <- chunk{data[:n], err}
}

// separate notes the replies in some input, holds an unfinished one if any is due, and passes on the rest.
func (l *link) separate(input []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, groups := range wholeReply.FindAllStringSubmatch(string(input), -1) {
		l.note(groups)
	}
	input = wholeReply.ReplaceAll(input, nil)
	l.held = nil
	if l.unanswered > 0 {
		l.held = partReply.Find(input)
	}
	l.keys.Write(bytes.TrimSuffix(input, l.held))
}

// note takes a match of wholeReply.
func (l *link) note(groups []string) {
	reply, verdict, attributes := groups[0], groups[1], groups[4]
	switch reply[len(reply)-1] {
	case 't':
		height, _ := strconv.Atoi(groups[2]) // they are a few digits
		width, _ := strconv.Atoi(groups[3])
		l.known.cell = image.Pt(width, height)
	case 'c':
		l.known.sixel = slices.Contains(strings.Split(attributes, ";"), "4")
		l.unanswered = max(0, l.unanswered-1)
		select {
		case l.answered <- struct{}{}:
		default:
		}
	default:
		l.known.kitty = verdict == "OK"
	}
}
