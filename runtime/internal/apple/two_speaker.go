package apple

import "github.com/russet-basic/russet/runtime/console"

const bellCycles = 104_800

func (a *Two) ringBell() {
	a.host.Paper.Print(console.Bell)
	a.charge(bellCycles)
}
