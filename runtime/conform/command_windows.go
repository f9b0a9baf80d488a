package conform

import (
	"context"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	// cmd.exe does not undo the quoting that Go gives to arguments.
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /D /S /C "` + line + `"`}
	return cmd
}

func shellQuote(s string) string { return `"` + s + `"` }

// failedToRun reports whether a status is the shell's for an unknown command, or an exception's.
func failedToRun(status int) bool { return status == 9009 || uint32(status)>>28 == 0xC }

// isStartFailure reports whether the shell could not start a command.
func isStartFailure(status int, complaint string) bool {
	return status == 9009 || strings.Contains(complaint, "is not recognized as an internal or external command")
}

// runWithChildren runs a command, and ends its whole tree of processes if it is cancelled.
func runWithChildren(cmd *exec.Cmd) error {
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return cmd.Run()
}
