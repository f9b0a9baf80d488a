// Package lsp is a language server: it offers other editors what packages lint, help, rename and renumber know.
//
// One goroutine handles the messages in the order in which they came, so a request always sees the changes
// before it. A document is read when a request needs it, or once the changes pause.
//
// The protocol's library supplies the types and the framing, but not the connection. Its connection runs
// handlers in no fixed order, and ends at the first message that it cannot decode.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/russet-basic/russet/basic"
)

// checkDelay is how long the changes must pause before diagnostics are sent.
const checkDelay = 100 * time.Millisecond

// Serve speaks the Language Server Protocol until the client says to exit, or its input ends. If the dialect
// is nil, each document has its own. A read of in may still be waiting when Serve returns.
func Serve(in io.Reader, out io.Writer, dialect *basic.Dialect) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := &server{
		stream:    jsonrpc2.NewHeaderStream(streams{in, out}).(frameStream),
		dialect:   dialect,
		documents: map[uri.URI]*document{},
	}
	frames := make(chan frame)
	go readFrames(ctx, s.stream, frames)
	for !s.exited && s.writeError == nil {
		select {
		case <-s.pause:
			s.publishChanged()
		case f := <-frames:
			if errors.Is(f.err, io.EOF) {
				s.publishChanged()
				return s.writeError
			}
			if f.err != nil { // there is no telling where the next message starts
				return fmt.Errorf("reading a message: %w", f.err)
			}
			s.receive(f.body)
		}
	}
	if s.exited && !s.shutDown {
		return errors.New("the client said to exit without a shutdown")
	}
	return s.writeError
}

// A server is the state of one connection.
type server struct {
	stream    frameStream
	dialect   *basic.Dialect // of all documents, or nil
	documents map[uri.URI]*document
	pause     <-chan time.Time // says when to publish diagnostics
	lastCall  int64            // the id of the last request to the client

	takesVersions                 bool // the client can refuse an edit of text that has since changed
	initialized, shutDown, exited bool
	writeError                    error
}

// streams joins input and output, which stay the caller's to close.
type streams struct {
	io.Reader
	io.Writer
}

func (streams) Close() error { return nil }

// A frameStream can read a message without decoding it, which tells a bad message from a broken stream.
type frameStream interface {
	jsonrpc2.Stream
	ReadFrame(context.Context) ([]byte, int64, error)
}

// A frame is the text of a message, or the reason why there are no more.
type frame struct {
	body string
	err  error
}

func readFrames(ctx context.Context, stream frameStream, frames chan<- frame) {
	for {
		body, _, err := stream.ReadFrame(ctx)
		select {
		case frames <- frame{string(body), err}:
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// receive handles a message. The client's responses need no action.
func (s *server) receive(body string) {
	message, err := jsonrpc2.DecodeMessage([]byte(body))
	if err != nil {
		s.write(jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err))
		return
	}
	switch m := message.(type) {
	case *jsonrpc2.Call:
		result, err := s.answer(m)
		s.write(jsonrpc2.NewResponse(m.ID(), result, err))
	case *jsonrpc2.Notification:
		s.logFailure(m.Method(), func() error { return s.notice(m) })
	}
}

func (s *server) answer(call *jsonrpc2.Call) (encoded jsonrpc2.RawMessage, err error) {
	defer recoverAs(&err)
	result, err := s.call(call)
	if err != nil {
		return nil, err
	}
	return protocol.Marshal(result)
}

// logFailure does work that has no response in which to report an error.
func (s *server) logFailure(name string, work func() error) {
	err := func() (err error) {
		defer recoverAs(&err)
		return work()
	}()
	if err != nil {
		s.notify(protocol.MethodWindowLogMessage, &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: name + ": " + err.Error()})
	}
}

// recoverAs turns a panic into an error, so that trouble with one document leaves the others served.
func recoverAs(err *error) {
	if cause := recover(); cause != nil {
		*err = jsonrpc2.Errorf(jsonrpc2.InternalError, "internal error: %v", cause)
	}
}

func (s *server) notify(method string, params any) {
	s.write(jsonrpc2.NewNotification(method, s.encode(params)))
}

// ask sends a request to the client, and does not wait for the response.
func (s *server) ask(method string, params any) {
	s.lastCall++
	s.write(jsonrpc2.NewCall(jsonrpc2.NewNumberID(s.lastCall), method, s.encode(params)))
}

func (s *server) encode(params any) jsonrpc2.RawMessage {
	encoded, err := protocol.Marshal(params)
	if err != nil {
		s.writeError = err
	}
	return encoded
}

func (s *server) write(m jsonrpc2.Message) {
	if s.writeError == nil {
		_, s.writeError = s.stream.Write(context.Background(), m)
	}
}
