package term

import (
	"bytes"
	"image"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A link is a terminal that can be asked questions. Its replies come among the keys at any time, and Read takes them out.
type link struct {
	tcell.Tty

	// These belong to the goroutine that reads.
	reading chan chunk // nil unless a read is under way
	held    []byte     // what may be the start of a reply
	keys    bytes.Buffer

	mutex      sync.Mutex
	known      abilities
	unanswered int           // how many times askAttributes has been sent and not answered
	asked      time.Time     // when it was last sent
	answered   chan struct{} // is signalled at each answer
}

// abilities are what a terminal has said about itself.
type abilities struct {
	kitty, sixel bool
	cell         image.Point // in pixels, or zero
}

const (
	askKitty    = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
	askCellSize = "\x1b[16t"
	// Every terminal answers this, and in order, so the answer shows that it has dealt with all that went before.
	askAttributes = "\x1b[c"

	// probeLimit is the longest that the start is delayed. A later reply still counts.
	probeLimit = 150 * time.Millisecond
	// answerLimit is when an answer is taken to be lost.
	answerLimit = 3 * time.Second
)

func newLink(tty tcell.Tty) *link { return &link{Tty: tty, answered: make(chan struct{}, 1)} }

// probe asks what the terminal can show. It is called on the alternate screen, since some terminals print what they do not understand.
func (l *link) probe() {
	if inMultiplexer() {
		return
	}
	l.send(askKitty + askCellSize)
	l.await(probeLimit)
}

// inMultiplexer reports whether tmux or the like stands in front of the terminal. One may take
// the kitty query for a title, or report sixel whether or not the real terminal has it.
func inMultiplexer() bool {
	name := os.Getenv("TERM")
	isSet := func(variable string) bool { return os.Getenv(variable) != "" }
	return strings.HasPrefix(name, "screen") || strings.HasPrefix(name, "tmux") || slices.ContainsFunc([]string{"TMUX", "STY", "ZELLIJ"}, isSet)
}

// send writes to the terminal, and asks it to say when it has done all that.
func (l *link) send(output string) {
	l.mutex.Lock()
	if time.Since(l.asked) >= answerLimit {
		l.unanswered = 0
	}
	l.unanswered++
	l.asked = time.Now()
	l.mutex.Unlock()
	_, _ = io.WriteString(l.Tty, output+askAttributes) // the reader reports a terminal that has gone
}

// behind reports whether an answer is still to come.
func (l *link) behind() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.unanswered > 0 && time.Since(l.asked) < answerLimit
}

// await waits up to that long for the answers that are to come.
func (l *link) await(limit time.Duration) {
	timeout := time.After(limit)
	for l.behind() {
		select {
		case <-l.answered:
		case <-timeout:
			return
		}
	}
}

func (l *link) abilities() abilities {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.known
}
