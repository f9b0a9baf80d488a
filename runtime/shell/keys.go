package shell

import "fmt"

// NoSuchKey is what to say of a character that was typed, and has no form in ASCII.
func NoSuchKey(c rune) string {
	return fmt.Sprintf("%q (%U) is not ASCII, and these machines have no key for it; it is left out", c, c)
}
