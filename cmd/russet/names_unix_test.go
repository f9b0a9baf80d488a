//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestNoMessageHasTheEscapeInAName(t *testing.T) {
	const name = "a\x1b]0;b\a.bas"
	for _, source := range []string{"TITLE\n1 GOTO C\n1 PRINT B\n", "1 PRINT (\n65536 END\n", "\x00\x02\x03", "1 PRINT 3²\n"} {
		for _, command := range []string{"run --plain", "list", "check --xref", "check --json", "renumber", "renumber -w", "test", "convert " + name, "convert " + name + " no/"} {
			chdirWithFiles(t, map[string]string{name: source})
			args := strings.Fields(strings.Replace(command+" "+name, "/ ", "/", 1))
			if _, stdout, stderr := russet(t.Context(), "", args...); strings.ContainsAny(stdout+stderr, "\x1b\a") || stdout+stderr == "" {
				t.Errorf("%q of %q printed %q and %q", command, source, stdout, stderr)
			}
		}
	}
}
