package interp

import "github.com/russet-basic/russet/runtime/internal/vm"

// Every variable has its register from the moment that it is compiled, but the
// originals created one when they first ran into it, and programs can tell: from
// DIM, or from free memory. So each instruction that mentions a variable
// carries a trap until it has run once, and costs nothing after that.

// trapMentions sets those traps from pc on.
func (h *Host) trapMentions(pc int) {
	h.exists = append(h.exists, make([]bool, len(h.Code.Variables)-len(h.exists))...)
	for ; pc < len(h.Code.Sites); pc++ {
		if h.Code.Sites[pc].Mentions != nil {
			h.VM.SetTrap(pc, mentionTrap)
		}
	}
}

// createMentioned creates the variables that the instruction at pc needs, and lifts its trap.
func (h *Host) createMentioned(pc int) error {
	if !h.VM.Code[pc].Has(mentionTrap) {
		return nil
	}
	for _, reg := range h.Code.Sites[pc].Mentions {
		if h.exists[reg] {
			continue
		}
		if err := h.family.CreateVariable(h.Code.Variables[reg]); err != nil {
			return err
		}
		h.exists[reg] = true
	}
	h.mentioned[pc] = true
	h.VM.ClearTrap(pc, mentionTrap)
	return nil
}

// ClearVariables forgets all variables, loops and subroutines, and sets again the traps that have been lifted.
func (h *Host) ClearVariables() {
	for reg, exists := range h.exists {
		if exists {
			h.VM.Zero(vm.Reg(reg))
		}
	}
	clear(h.exists)
	h.trapMentionsAgain()
	h.VM.Unwind()
	h.DropAside()
	h.discard(Variables)
	h.family.FreeVariables()
}

func (h *Host) trapMentionsAgain() {
	for pc := range h.mentioned {
		if pc < len(h.Code.Sites) && h.Code.Sites[pc].Mentions != nil { // the code may have changed since
			h.VM.SetTrap(pc, mentionTrap)
		}
	}
	h.mentioned = map[int]bool{}
}

// SetExisting says which variables exist, after a program has changed their table in memory. The others are emptied.
func (h *Host) SetExisting(regs []vm.Reg) {
	existed := h.exists
	h.exists = make([]bool, len(h.Code.Variables))
	for _, reg := range regs {
		h.exists[reg] = true
	}
	for reg, was := range existed {
		if was && !h.exists[reg] {
			h.VM.Zero(vm.Reg(reg))
			h.trapMentionsAgain()
		}
	}
}

// ForgetNames clears the variables and gives back their registers, for a program that shares none with the last.
// The order of the registers stands for the order in which variables are searched, and so decides their prices.
func (h *Host) ForgetNames() {
	h.ClearVariables()
	h.Code.ForgetNames()
	h.exists = nil
	h.compiled = false
}

// Exists reports whether the variable or array in a register has been created.
func (h *Host) Exists(reg vm.Reg) bool {
	return h.profile.FixedVariables || int(reg) < len(h.exists) && h.exists[reg] || h.VM.Table(reg) != nil
}
