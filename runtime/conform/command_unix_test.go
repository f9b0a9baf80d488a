//go:build unix

package conform

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/russet-basic/russet/basic/listing"
)

func commandRunner(t *testing.T, line string) Runner {
	command, err := NewCommand(line, listing.Shelf{FS: fstest.MapFS{"game.bas": {Data: []byte("GAME\n")}}})
	if err != nil {
		t.Fatal(err)
	}
	return Runner{Player: command, Timeout: time.Hour}
}

func TestCommand(t *testing.T) {
	awkward := filepath.Join(t.TempDir(), "it's here")
	if err := os.Mkdir(awkward, 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", awkward)
	a, _ := parseArchive("a", "dialect: apple1\nprogram: game\n"+
		"-- own.bas --\nOWN\n-- own.in --\nKEYS\n-- own.out --\napple1\nOWN\nKEYS\n-- own.screen --\nX\n-- game.out --\napple1\nGAME\n")
	cases := append(a.cases(), apple1Case("prompt", "", ""))
	for line, want := range map[string]string{
		"echo {dialect}; cat {} -; exit 1": "2 passed, 0 failed, 1 skipped",
		`echo apple1; cat "{}" -`:          "no screen\n    a/own\nskipped: typed at the prompt",
		"echo oh >&2; : {}":                "the interpreter said: oh",
		"kill -SEGV $$; : {}":              "the command failed: signal: segmentation fault",
		"yes {}":                           "8 MB too much",
	} {
		var report strings.Builder
		if _, err := commandRunner(t, line).Run(t.Context(), cases, &report); err != nil || !strings.Contains(report.String(), want) {
			t.Errorf("%s: error %v, want %q in:\n%s", line, err, want, &report)
		}
	}
	if left, _ := os.ReadDir(awkward); len(left) > 0 {
		t.Errorf("left %v behind", left)
	}
}

func TestACommandThatCannotStartIsOneError(t *testing.T) {
	cases := []*Case{apple1Case("a", "10 END", ""), apple1Case("b", "10 END", "")}
	for _, line := range []string{"./absent {}", "absent-basic {} | cat", "/dev/null {}"} {
		var report strings.Builder
		_, err := commandRunner(t, line).Run(t.Context(), cases, &report)
		if err == nil || !strings.HasPrefix(err.Error(), "the command cannot start: /bin/sh: ") || report.Len() > 0 {
			t.Errorf("%s: error %v after:\n%s", line, err, &report)
		}
	}
}

func TestACommandsChildrenEndWithIt(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("pipe", 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go commandRunner(t, "(sleep 30; echo alive) >pipe & wait; : {}").Check(ctx, apple1Case("p", "10 END", ""))
	pipe, err := os.Open("pipe") // waits for the child to start
	if err != nil {
		t.Fatal(err)
	}
	defer pipe.Close()
	cancel()
	if said, _ := io.ReadAll(pipe); len(said) > 0 {
		t.Error("the child lived on")
	}
}
