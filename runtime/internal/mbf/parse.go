package mbf

import "math"

// Parse reads the number at the start of text: an optional sign, digits with an
// optional point, and an optional E with its own sign and digits. Every part
// may be missing, so that "", "." and "-E" are all zero, and spaces may fall
// anywhere. It also returns how many bytes it used, trailing spaces included.
func Parse(text []byte) (x float64, n int, fault Fault) {
	s := scanner{text: text}
	negative := s.sign()
	x, places, fault := s.digits()
	if fault != OK {
		return 0, s.pos, fault
	}
	power, fault := s.power()
	if fault != OK {
		return 0, s.pos, fault
	}
	// The original counts in one signed byte, and scales one step at a time.
	power -= places
	for ; power < 0; power++ {
		x, fault = Round(x)
		if fault != OK {
			return 0, s.pos, fault
		}
		x = div(x, 10)
	}
	for ; power > 0; power-- {
		x, fault = TimesTen(x)
		if fault != OK {
			return 0, s.pos, fault
		}
	}
	if negative {
		x = negate(x)
	}
	return x, s.pos, OK
}

// TimesTen rounds x and multiplies it by ten. The original does this with a
// shift and an add, which lose nothing.
func TimesTen(x float64) (float64, Fault) {
	x = timesTen(x)
	if math.Abs(x) >= tooLarge {
		return 0, Overflow
	}
	return x, OK
}

// timesTen is TimesTen for a caller that checks for overflow.
func timesTen(x float64) float64 {
	return round(x) * 10
}

// A scanner reads the parts of a number.
type scanner struct {
	text []byte
	pos  int
}

// peek skips spaces and returns the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	for ; s.pos < len(s.text); s.pos++ {
		if c := s.text[s.pos]; c != ' ' {
			return c
		}
	}
	return 0
}

// sign reads an optional sign and reports whether it was a minus.
func (s *scanner) sign() (negative bool) {
	c := s.peek()
	if c == '-' || c == '+' {
		s.pos++
	}
	return c == '-'
}

// digits reads digits as one whole number, and counts those after the point.
func (s *scanner) digits() (x float64, places int8, fault Fault) {
	// Nothing is lost until the number outgrows the mantissa.
	var exact uint32
	for d := s.peek() - '0'; d <= 9 && exact < math.MaxUint32/10; d = s.peek() - '0' {
		exact = exact*10 + uint32(d)
		s.pos++
	}
	x = float64(exact)
	for point := false; ; s.pos++ {
		switch c := s.peek(); {
		case c == '.' && !point:
			point = true
		case '0' <= c && c <= '9':
			x = add(round(timesTen(x)), float64(c-'0'))
			if x >= tooLarge {
				return 0, 0, Overflow
			}
			if point {
				places++
			}
		default:
			return x, places, OK
		}
	}
}

// power reads an optional E and what follows it. A third significant digit is
// an overflow, even in 0E100, or makes a negative power -100.
func (s *scanner) power() (power int8, fault Fault) {
	if s.peek() != 'E' {
		return 0, OK
	}
	s.pos++
	negative := s.sign()
	for d := s.peek() - '0'; d <= 9; d = s.peek() - '0' {
		switch {
		case power < 10:
			power = power*10 + int8(d)
		case negative:
			power = 100
		default:
			return 0, Overflow
		}
		s.pos++
	}
	if negative {
		power = -power
	}
	return power, OK
}
