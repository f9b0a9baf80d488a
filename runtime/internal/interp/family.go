package interp

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/saved"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A Family is one BASIC, as the interpreter sees it. This is one half of the
// contract between them; the exported names of [Host] are the other.
//
// A family keeps all that changes in one struct of plain data, which it is given, and the rest of it is fixed once it is made.
type Family interface {
	// Profile is the dialect's fixed facts.
	Profile() Profile
	// Compiler returns a compiler for one unit of code.
	Compiler(*compile.Emitter) compile.Compiler
	// Services are all that the compiler's code can call.
	Services() Services
	// Start sets up memory as the original had it at its first prompt.
	Start()
	// Seed sets RND's seed. With 0 it is the original's at power-on.
	Seed(seed uint32)

	Prompter
	Memory
	Saveable
}

// Saveable is how a BASIC goes into a state file, and comes out again. The interpreter sees to its program, variables and stacks.
type Saveable interface {
	// Describe fills in the family's own part.
	Describe(*Describer, *saved.Machine)
	// RebuildMemory restores its account of memory, and gives the variables their cells. Nothing has been compiled yet.
	RebuildMemory(*Rebuilder, *saved.Machine)
	// RebuildRun restores the rest, once there is code.
	RebuildRun(*Rebuilder, *saved.Machine)
}

// A Prompter is what a BASIC does between runs.
type Prompter interface {
	// Prompt prints what comes before a command.
	Prompt(after Arrival)
	// Enter stores or runs a typed line.
	Enter(l *basic.Line) error
	// Report prints an error, and returns its message.
	Report(fault vm.Fault, at compile.Site) string
	// ReportBreak prints what follows the break key, which stopped that line.
	ReportBreak(line int)
}

// Memory is how a BASIC keeps account of its program and variables. A family does not
// call these itself: it calls [Host.ProgramChanged] and [Host.ClearVariables], which do.
type Memory interface {
	// LayOutProgram puts the program where the original kept it, after any change.
	LayOutProgram()
	// FreeVariables gives back the room of all variables.
	FreeVariables()
	// CreateVariable takes room for a variable that the run has come to for the first time.
	CreateVariable(compile.Variable) error
}

// Addressable is a family whose variables and text can be read and written in memory. It says where they lie with [Host.Watch].
type Addressable interface {
	// CopyOut writes some areas to memory, as the original would have them now.
	CopyOut(Area)
	// CopyIn follows what has been written there since.
	CopyIn(Area)
	// LineAt returns the number and the stored bytes of the line at an address, unless the program ends there.
	LineAt(address int) (number int, stored []byte, ok bool)
	// RestOfLine returns the stored bytes from an address to the end of its line.
	RestOfLine(address int) []byte
	// EndsStatement reports whether the original would go on from the byte at an address to another statement.
	EndsStatement(address int) bool
	// MoveInstructions passes each instruction's number that the family has kept through a function, for when the code is made again.
	MoveInstructions(move func(pc int) int)
}

// A Profile is what the interpreter needs to know about a dialect.
type Profile struct {
	Prices          compile.Prices
	CharacterCycles int // for each character printed or typed
	Stack           vm.Stack
	Messages        map[vm.Fault]string // the names of its errors, if they have any
	Real            bool                // its numbers are floating point
	FirstElement    int                 // the lowest subscript of an array
	LineHeader      int                 // the bytes before a line's text in memory
	FixedVariables  bool                // all variables exist from the start
}

// An Arrival is how the machine came to its prompt, which decides what it prints there.
type Arrival int

// The ways of coming to the prompt.
const (
	AtPowerOn  Arrival = iota
	AfterStore         // a numbered line was entered
	AfterCommand
	AfterError
)

// A Catcher is a family that can go on after an error.
type Catcher interface {
	// Catch reports whether it has dealt with the fault of the instruction at pc, and sent the VM elsewhere.
	// The fault would otherwise be reported at that site.
	Catch(fault vm.Fault, pc int, at compile.Site) bool
}

// A Tracer is a family that has TRACE.
type Tracer interface {
	// Trace is called before every instruction, while [Host.SetTracing] has it on.
	Trace(pc int)
}

// Bounded is a family that lets a program set the bounds of its memory, LOMEM and HIMEM.
type Bounded interface {
	// ResetBounds puts back the bounds that the old program had set.
	ResetBounds()
	// SetBounds sets the new program's bounds, and lays it out within them.
	SetBounds()
}
