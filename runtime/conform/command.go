package conform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/russet-basic/russet/basic/listing"
)

// A Command plays cases on another interpreter, through the system's shell.
type Command struct {
	line  string
	shelf listing.Shelf
}

// NewCommand returns a player for a command line, in which {} stands for the
// program's file and {dialect} for the name of its dialect.
func NewCommand(line string, shelf listing.Shelf) (*Command, error) {
	if !strings.Contains(line, "{}") {
		return nil, fmt.Errorf("the command %q needs a {} where the program's file goes", line)
	}
	return &Command{line, shelf}, nil
}

// A startFailure is the shell's reason for not running a command at all.
type startFailure string

func (s startFailure) Error() string { return "the command cannot start: " + string(s) }

// Play implements [Player]. An interpreter may exit as it likes after a BASIC
// error, so its status counts only if it shows a crash or a failure to start.
func (p *Command) Play(ctx context.Context, c *Case) (Outcome, error) {
	source, err := c.source(p.shelf)
	if err != nil {
		return Outcome{}, err
	}
	if len(source) == 0 {
		return Outcome{}, skipReason("typed at the prompt, so there is no program to give the command")
	}
	folder, err := os.MkdirTemp("", "russet-")
	if err != nil {
		return Outcome{}, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "case.bas")
	if err := os.WriteFile(file, source, 0o666); err != nil {
		return Outcome{}, err
	}

	output, ctx, cancel := captureOutput(ctx, c)
	defer cancel(nil)
	stderr := &capture{limit: 1000}
	quotedFile := shellQuote(file)
	cmd := shellCommand(ctx, strings.NewReplacer(`"{}"`, quotedFile, `'{}'`, quotedFile, "{}", quotedFile, "{dialect}", c.Dialect.Name).Replace(p.line))
	cmd.Stdin = strings.NewReader(c.Parts[Keys])
	cmd.Stdout = output
	cmd.Stderr = stderr
	cmd.WaitDelay = time.Second // a child that outlives the command may hold its pipes open
	err = runWithChildren(cmd)
	complaint, _, _ := strings.Cut(string(stderr.text), "\n")
	didNotStart := len(output.text) == 0 && cmd.ProcessState != nil && isStartFailure(cmd.ProcessState.ExitCode(), complaint)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && !failedToRun(exit.ExitCode()) || errors.Is(err, exec.ErrWaitDelay) {
		err = nil
	}
	switch {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case didNotStart:
		err = startFailure(cmp.Or(strings.TrimSpace(complaint), cmd.ProcessState.String()))
	case err != nil:
		err = fmt.Errorf("the command failed: %w", err)
	}
	return Outcome{map[Part]string{Output: string(output.text)}, string(stderr.text)}, err
}
