//go:build unix

package conform

import (
	"context"
	"os/exec"
	"strings"
	"syscall"
)

func shellCommand(ctx context.Context, line string) *exec.Cmd {
	return exec.CommandContext(ctx, "/bin/sh", "-c", line)
}

func shellQuote(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }

// failedToRun reports whether a status is the shell's for a command that could not start, or that a signal ended.
func failedToRun(status int) bool { return status < 0 || 126 <= status && status < 160 }

// isStartFailure reports whether the shell could not start a command. In a pipeline the status is the last command's, so only its complaint shows that.
func isStartFailure(status int, complaint string) bool {
	isRefusal := strings.HasSuffix(complaint, "not found") || strings.HasSuffix(complaint, "Permission denied") || strings.HasSuffix(complaint, "No such file or directory")
	return status == 126 || status == 127 || strings.HasPrefix(complaint, "/bin/sh:") && isRefusal
}

// runWithChildren runs a command in a process group of its own, and leaves none of the group behind.
func runWithChildren(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		return err
	}
	defer cmd.Cancel()
	return cmd.Wait()
}
