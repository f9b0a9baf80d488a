package vm

import "strconv"

// A Fault is a kind of BASIC error. Each dialect has its own words for them.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	Syntax
	TooLong
	Overflow
	DivisionByZero
	NotByte     // a value outside 0 to 255
	BadQuantity // an argument that a function or statement cannot take
	BadSubscript
	BadSlice
	TextTooLong
	Redimensioned
	NoMemory
	NoLine
	NoGosub
	NoFor
	TooManyGosubs
	TooManyFors
	NoEnd
	NoData
	BadReply // to INPUT
	NoFunction
	TypeMismatch
	TooComplex
	NotDirect
	CannotContinue
	NotCarriedOut // the original would hang or crash
)

func (f Fault) Error() string {
	if f == NotCarriedOut {
		return "the original accepts this, but hangs or crashes when it gets here"
	}
	return "BASIC fault " + strconv.Itoa(int(f))
}
