package engine

import (
	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/runtime/internal/compile"
	"github.com/russet-basic/russet/runtime/internal/vm"
)

// A profile is all that the runtime knows about a dialect.
type profile struct {
	rules          compile.Rules
	stack          vm.Stack
	messages       map[vm.Fault]string
	fixedVariables bool // all variables exist from the start
	character      int  // cycles for each character printed

	// start builds the computer and the BASIC in it.
	start func(*Machine) family
}

func profileOf(d *basic.Dialect) profile {
	return map[string]func() profile{
		"apple1": apple1, "integer": integer, "applesoft": applesoft, "microsoft": microsoft, "tiny": tiny, "paloalto": paloAlto,
	}[d.Name]()
}

// A family is the behaviour that related dialects share: their prompt, their
// errors, their use of memory, and the services that their code calls.
type family interface {
	seed(n uint32)
	// prompt prints what comes before a command.
	prompt(after arrival)
	// enter stores or runs a typed line.
	enter(l *basic.Line) error
	// report prints an error, and returns its message.
	report(fault vm.Fault, at compile.Site) string
	// interrupted prints what follows the break key, which stopped that line.
	interrupted(line int)

	programChanged()
	clearVariables()
	// create brings a variable into being.
	create(*compile.Variable) error
	services() map[compile.Service]service
}

// A catcher is a family that can carry on after an error.
type catcher interface {
	// catch reports whether it has dealt with the fault of the instruction at pc, and sent the VM elsewhere.
	catch(fault vm.Fault, pc int) bool
}
