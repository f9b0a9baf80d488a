package apple

import (
	"errors"
	"fmt"

	"github.com/russet-basic/russet/runtime/internal/mos6502"
)

type cpu = mos6502.CPU

// What a monitor's routine leaves to the BASIC that called it.
var (
	ErrNoKey  = errors.New("waiting for a key")
	ErrNoLine = errors.New("waiting for a line")
)

// hex is bytes as both monitors print them.
func hex(bytes ...byte) string { return fmt.Sprintf("%X", bytes) }

// hexDigit is the low half of a byte, likewise.
func hexDigit(b byte) string { return hex(b)[1:] }
