package audio

import "math"

const (
	stepWidth  = 24  // the samples over which a click is spread
	stepPhases = 128 // the places between two samples at which it can fall
)

// A stepShape is the changes of level that make a step of 1 with nothing in it above the range of hearing,
// which would come back as lower tones. It has a row for each phase.
type stepShape [stepPhases][stepWidth]float32

// newStepShape makes each row a sinc under a Blackman window.
func newStepShape() *stepShape {
	const cutoff = 17000.0 / rate
	shape := new(stepShape)
	for phase := range shape {
		row := &shape[phase]
		var sum float32
		for i := range row {
			x := float64(i+1) - stepWidth/2 - (float64(phase)+0.5)/stepPhases // never 0
			angle := 2 * math.Pi * x / stepWidth
			window := 0.42 + 0.5*math.Cos(angle) + 0.08*math.Cos(2*angle)
			row[i] = float32(window * math.Sin(2*math.Pi*cutoff*x) / x)
			sum += row[i]
		}
		for i := range row {
			row[i] /= sum
		}
	}
	return shape
}

// newStroke makes the changes of level for a stroke of a small bell: a tone and an overtone, which die away.
// It is not modelled on any one teletype.
func newStroke() []float32 {
	const (
		pitch    = 1760
		overtone = 2.76 * pitch
		length   = 600 * millisecond
	)
	changes := make([]float32, int(length))
	level := 0.0
	for i := range changes {
		seconds := float64(i) / rate
		next := 7000*math.Exp(-10*seconds)*math.Sin(2*math.Pi*pitch*seconds) +
			2500*math.Exp(-25*seconds)*math.Sin(2*math.Pi*overtone*seconds)
		changes[i] = float32(next - level*decay)
		level = next
	}
	return changes
}
