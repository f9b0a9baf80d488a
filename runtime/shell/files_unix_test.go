//go:build unix

package shell

import (
	"syscall"
	"testing"

	"github.com/russet-basic/russet/basic"
)

func TestAPipeIsRefusedAndNotWaitedFor(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("pipe.dsk", 0o600); err != nil {
		t.Fatal(err)
	}
	for _, lines := range [][]string{{`LOAD "pipe.dsk"`}, {`LOAD "PIPE.DSK:HELLO"`}, {`SAVE "pipe.dsk"`}, {"10 END", "BYE", "S", "pipe.dsk"}} {
		u := newUser(t, basic.Applesoft())
		u.wantContains(u.typeLines(lines...), "is a pipe or a device")
	}
}
