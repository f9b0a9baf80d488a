package screen

import (
	"fmt"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/runtime/engine"
	"github.com/russet-basic/russet/screen/internal/audio"
)

// RecordSound starts a WAV file of all the sound that a machine makes, in the machine's own time. It does not
// touch the system's audio. Finish completes the file, and returns a note for the user if it had to be cut short.
func RecordSound(m *engine.Machine, name string) (finish func() (note string, err error), err error) {
	wav, err := audio.CreateWAV(name)
	if err != nil {
		return nil, err
	}
	m.Listen(wav.Add)
	return func() (string, error) {
		cut, err := wav.Close(m.Elapsed())
		if cut {
			return fmt.Sprintf("%s has only the first %d minutes of the machine's time", name, audio.WAVMinutes), err
		}
		return "", err
	}, nil
}

// A sound plays a machine's sound as it runs, and says when the terminal's bell has to stand in.
type sound struct {
	machine *engine.Machine
	pacer   *engine.Pacer
	player  *audio.Player // nil if there is only the terminal's bell
	muted   bool
	bells   int // how many of the machine's bells have been dealt with
}

// newSound starts to listen to a machine. With a nil output, it leaves every bell to the terminal.
func newSound(m *engine.Machine, pacer *engine.Pacer, output audio.Output) *sound {
	s := &sound{machine: m, pacer: pacer}
	if output != nil {
		s.player = audio.NewPlayer(output)
		m.Listen(s.play)
	}
	return s
}

func (s *sound) play(made console.Sound) {
	if s.muted {
		return
	}
	if made.Bell {
		s.bells++
	}
	s.player.Play(made, s.pacer.Speed())
}

// takeBell reports whether the terminal's bell is to ring now. If it is too soon to tell, the loop should ask again before long.
func (s *sound) takeBell() (ring, askAgain bool) {
	if s.player != nil {
		ring, askAgain = s.player.TakeBell()
	}
	ring = ring || s.machine.Bells() > s.bells // the player has not had it, as on an Apple-1
	s.bells = s.machine.Bells()
	return ring && !s.muted, askAgain
}

// setMuted turns the sound and the terminal's bell off, at once, or on again.
func (s *sound) setMuted(muted bool) {
	if muted || s.muted {
		s.bells = s.machine.Bells()
	}
	s.muted = muted
	if muted && s.player != nil {
		s.player.Hush()
	}
}

// close gives up the system's audio, without waiting for it.
func (s *sound) close() {
	s.setMuted(true) // the machine may outlast the screen
	if s.player != nil {
		s.player.Close()
	}
}
