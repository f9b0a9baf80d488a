package apple

import "github.com/russet-basic/russet/runtime/console"

// The monitor's bell.
const (
	bellPause    = 0x40 // a WAIT before the first click, which keeps bells apart
	bellClicks   = 192
	bellInterval = 546 // a WAIT of 12 and the loop around it, which makes 937 Hz
	bellCycles   = 104_800
)

// Touch is an access that the processor makes in passing. Only the speaker is told of it: the
// other devices do the same for two accesses as for one, and the strobe must not take two keys that were typed ahead.
func (a *Two) Touch(address uint16) {
	if address&^0xF == speaker {
		a.click()
	}
}

// click moves the speaker's cone. A tune has to keep its time, whether or not it is heard.
func (a *Two) click() {
	a.host.Keyboard.Attend()
	a.sound(console.Sound{Clicks: 1})
}

func (a *Two) ringBell() {
	a.host.Paper.Print(console.Bell)
	a.charge(WaitCycles(bellPause))
	a.sound(console.Sound{Clicks: bellClicks, Interval: bellInterval, Bell: true})
	a.charge(bellCycles)
}

// sound starts a sound now.
func (a *Two) sound(s console.Sound) {
	if a.Speaker != nil {
		s.At = a.host.AccessTime()
		a.Speaker(s)
	}
}
