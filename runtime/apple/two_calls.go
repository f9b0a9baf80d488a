package apple

import "github.com/russet-basic/russet/runtime/console"

// Call does what the monitor's routine at an address does, and reports whether it knows that address.
func (a *Two) Call(address uint16) bool {
	switch address {
	case 0xFC58: // -936
		a.Home()
	case 0xFC42: // -958
		a.ClearBelow()
	case 0xFC9C: // -868
		a.ClearLine()
	case 0xFC66: // -922
		a.Down()
	case 0xFC1A: // -998
		a.Up()
	case 0xFC70: // -912
		a.Scroll()
	case 0xFF3A: // -198
		a.Print(console.Bell)
	default:
		return false
	}
	return true
}
