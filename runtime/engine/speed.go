package engine

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Speed is a multiple of the original machine's, or Max or Auto.
type Speed float64

// The speeds that have names. Auto is Max, except where a person would feel the
// difference: in an empty delay loop, and while a program polls its controls or clicks the speaker.
const (
	Auto     Speed = 0
	Original Speed = 1
	Max      Speed = math.MaxFloat64
)

// UnmarshalText reads original, max, auto, or a multiple such as 2.5 or 2.5x.
func (s *Speed) UnmarshalText(text []byte) error {
	name := strings.ToLower(string(text))
	for _, named := range []Speed{Auto, Original, Max} {
		if name == named.String() {
			*s = named
			return nil
		}
	}
	multiple, err := strconv.ParseFloat(strings.TrimSuffix(name, "x"), 64)
	if err != nil || !(multiple >= 0.001 && multiple <= 1e6) {
		return fmt.Errorf("the speed %q is not original, max, auto or a multiple from 0.001 to 1000000", text)
	}
	*s = Speed(multiple)
	return nil
}

func (s Speed) String() string {
	switch s {
	case Auto:
		return "auto"
	case Original:
		return "original"
	case Max:
		return "max"
	}
	return strconv.FormatFloat(float64(s), 'f', -1, 64) + "x"
}
