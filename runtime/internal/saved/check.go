package saved

import "fmt"

// A Checker keeps the first fault that is found in a file, so that loading need not stop to look after every field.
// What its methods return is always in range.
type Checker struct{ err error }

// Err is that fault, or nil.
func (c *Checker) Err() error { return c.err }

// Require notes a fault unless a condition holds, and returns the condition.
func (c *Checker) Require(holds bool, fault string) bool {
	if !holds && c.err == nil {
		c.err = Damaged(fault)
	}
	return holds
}

// Within checks that a number is from least to most.
func (c *Checker) Within(what string, n, least, most int) int {
	if n < least || n > most {
		c.Require(false, fmt.Sprintf("%s is %d, and not from %d to %d", what, n, least, most))
		return least
	}
	return n
}

// Address checks an address, or the end of memory.
func (c *Checker) Address(what string, n int) int { return c.Within(what, n, 0, 1<<16) }

// Name checks that a name is one of some, and returns its index.
func (c *Checker) Name(what, name string, names []string) int {
	for i, known := range names {
		if name == known {
			return i
		}
	}
	c.Require(false, fmt.Sprintf("%.20q is no %s", name, what))
	return 0
}
