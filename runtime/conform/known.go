package conform

import (
	"os"
	"slices"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
)

// KnownFailures are the full names of cases that are expected to fail.
type KnownFailures []string

// ReadKnownFailures reads a file that has a name on each line. What follows a # at the start of a line, or after a space, is a remark.
func ReadKnownFailures(path string) (KnownFailures, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _ := listing.Decode(data)
	known := KnownFailures{}
	for line := range strings.Lines(strings.ReplaceAll(text, "\t", " ")) {
		name, _, _ := strings.Cut(" "+line, " #")
		name = strings.TrimSpace(name)
		if name != "" {
			known = append(known, strings.ReplaceAll(name, `\`, "/"))
		}
	}
	return known, nil
}

// has reports whether a case is among them. Its name may have more folders at its start, so one file serves for the built-in cases and for a copy of them.
func (k KnownFailures) has(c *Case) bool {
	full := "/" + c.String()
	return slices.ContainsFunc(k, func(name string) bool { return strings.HasSuffix(full, "/"+name) })
}
