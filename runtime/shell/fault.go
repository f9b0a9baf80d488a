package shell

import "github.com/russet-basic/russet/basic/listing"

// Fault places the error that has stopped the machine in the program's file. It is nil if there is no such place:
// the statement was typed, the program is not from a text file, or it has been edited since.
func (s *Shell) Fault() *listing.Error {
	s.FollowDOS()
	e := s.Machine.Err()
	if e == nil || !s.Document.HasFile() || s.Document.Modified() || s.machineEdited {
		return nil
	}
	l, err := s.Document.Listing()
	if err != nil {
		return nil
	}
	i, found := l.Program.Search(e.Line)
	if !found {
		return nil
	}
	line := l.Program.Lines[i]
	return l.At(line, min(max(e.Offset, 0), len(line.Text)), e.Error())
}
