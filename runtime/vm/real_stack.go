package vm

type realStack struct{ height int }

func (s *realStack) unwindFrom(pc int) {}
