package console

// savedLines is how much of a roll goes into a state file.
const savedLines = 200

// Text is the last lines, with a Return between them.
func (r *Roll) Text() string {
	var text []byte
	for i := max(0, r.last-savedLines); i <= r.last; i++ {
		line := &r.lines[i%keptLines]
		text = append(text, line.text...)
		if i < r.last && !line.runsOn {
			text = append(text, Return)
		}
	}
	return string(text)
}

// SetText makes the roll what printing some text on a new one would.
func (r *Roll) SetText(text string) {
	*r = Roll{}
	for _, c := range []byte(text) {
		r.Put(c)
	}
}
