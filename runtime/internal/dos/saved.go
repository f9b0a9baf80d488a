package dos

import (
	"bytes"

	"github.com/russet-basic/russet/basic/disk"
	"github.com/russet-basic/russet/runtime/internal/saved"
)

// Describe gives DOS's part of a state file.
func (d *DOS) Describe() *saved.DOS {
	s := &saved.DOS{
		Started: d.started, Private: bytes.Clone(d.private),
		Command: saved.Text(d.command), Failure: byte(d.failure),
		Working: d.working, Sending: d.sending, Passing: d.passing, MidLine: d.midLine,
		SawLine: d.sawLine, Unprompted: d.unprompted, Chosen: saved.Text(d.chosen),
		ProgramFile: saved.Text(d.loaded.Name), ProgramDrive: d.loaded.Drive, ProgramSaved: d.loaded.Saved,
	}
	for _, c := range d.output {
		s.Output = append(s.Output, int16(c))
	}
	for i := range d.drives {
		if dr := &d.drives[i]; dr.loaded {
			s.Disks[i] = describeDisk(&dr.disk)
		}
	}
	return s
}

func describeDisk(image *disk.Image) *saved.Disk {
	perTrack := image.SectorsPerTrack()
	s := &saved.Disk{Volume: image.Volume, WriteProtected: image.WriteProtected, SectorsPerTrack: perTrack, Sectors: image.Bytes()}
	for i := range image.Tracks() * perTrack {
		if image.Sector(byte(i/perTrack), byte(i%perTrack)) == nil {
			s.Unreadable = append(s.Unreadable, i)
		}
	}
	return s
}

// Rebuild is the inverse of Describe.
func (d *DOS) Rebuild(s *saved.DOS, c *saved.Checker) {
	c.Require(s.Private == nil || len(s.Private) == len(d.host.RAM), "DOS's memory is not 64K")
	*d.State = State{
		started: s.Started, private: bytes.Clone(s.Private),
		failure: Error(c.Within("DOS's error", int(s.Failure), 0, len(messages)-1)),
		working: s.Working, sending: s.Sending, passing: s.Passing, midLine: s.MidLine,
		sawLine: s.SawLine, unprompted: s.Unprompted, chosen: string(s.Chosen),
		loaded: Loaded{Name: string(s.ProgramFile), Drive: s.ProgramDrive, Saved: s.ProgramSaved},
	}
	if s.Command != "" { // nil is no command
		d.command = []byte(s.Command)
	}
	for _, character := range s.Output {
		d.output = append(d.output, output(character))
	}
	for i, described := range s.Disks {
		if described == nil {
			continue
		}
		image, ok := disk.FromSectors(described.Sectors, described.SectorsPerTrack, described.Unreadable)
		if c.Require(ok, "its sectors do not make a disk") {
			image.Volume = described.Volume
			image.WriteProtected = described.WriteProtected
			d.Insert(i+1, image)
		}
	}
}
