package microsoft

import "github.com/russet-basic/russet/runtime/internal/mos6502"

type cpu = mos6502.CPU

// usrDepth is the stack that a simple assignment has taken by the time that it calls USR.
const usrDepth = 7

// The kinds of argument that USR can have.
const (
	numberArgument = iota
	stringArgument
	variableArgument // a string that is just a variable
)
