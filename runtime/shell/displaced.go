package shell

import (
	"cmp"

	"github.com/russet-basic/russet/basic/listing"
)

// displacedWork is unsaved work in whose place a running program has had DOS load another.
// Nobody could be asked then, so it is offered back at the next prompt.
type displacedWork struct {
	document *listing.Document
	recovery recoveryCopy
}

func (w displacedWork) String() string {
	return listing.Legible(listing.ShortName(cmp.Or(w.document.Name, "Your program"))) + " was not saved when DOS replaced it."
}

// displace sets the document aside, with its recovery copy.
func (s *Shell) displace() {
	w := displacedWork{s.Document, s.recovery}
	s.recovery = recoveryCopy{}
	if err := s.stash(w.document, &w.recovery); err != nil {
		s.Notify(err.Error())
	}
	s.displaced = append(s.displaced, w)
}

// OfferDisplaced asks whether to bring back unsaved work that DOS has replaced, if there is any.
// It waits until nothing is running, and the program that is there now has been saved.
func (s *Shell) OfferDisplaced() {
	if !s.Interactive || s.Question != nil || s.Machine.Running() {
		return
	}
	s.FollowDOS()
	if len(s.displaced) == 0 || s.Unsaved() {
		return
	}
	w := s.displaced[0]
	bringBack := func() error {
		s.reopen(w.document)
		s.stashOrNotify()
		return s.dropDisplaced()
	}
	s.Question = &Question{
		Text: w.String() + " Bring it back?",
		Yes:  bringBack, No: s.dropDisplaced,
		Choices: []Choice{{"Y", "bring it back", bringBack}, {"D", "discard", s.dropDisplaced}},
	}
}

// dropDisplaced forgets the first of the displaced works, which has been dealt with.
func (s *Shell) dropDisplaced() error {
	w := s.displaced[0]
	s.displaced = s.displaced[1:]
	return w.recovery.remove()
}
