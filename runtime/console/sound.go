package console

// A Sound is some evenly spaced clicks of a speaker, or a stroke of a teletype's bell.
// Each click moves the speaker's cone the other way, so two make one period of a tone.
type Sound struct {
	At       int64 // the cycle at which it starts
	Clicks   int   // 0 for the teletype's bell
	Interval int   // the cycles from one click to the next
	Bell     bool  // it is the computer's answer to the character [Bell]
}
