package vm

const firstReal Op = 128

func (m *Machine) stepReal(in *Instr) Stop { return m.proceed(NotCarriedOut) }

func (op Op) transfersReal() bool { return false }
