package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
)

func TestASignalEndsARunThatNobodyReads(t *testing.T) {
	chdirWithFiles(t, map[string]string{"endless.bas": "10 PRINT 1: GOTO 10\n"})
	ctx, signal := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() {
		_, _ = reader.Read(make([]byte, 1)) // the rest of that write is never taken
		signal()
	}()
	h := &host{ctx: ctx, stdin: strings.NewReader(""), stdout: writer, stderr: io.Discard, shelf: listing.Shelf{FS: programs.Games()}}
	if s := h.main([]string{"run", "endless.bas"}); s != statusInterrupted {
		t.Errorf("status %d", s)
	}
}
