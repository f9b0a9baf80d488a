// Package disk reads and writes images of Apple DOS 3.3 and 3.2 disks, as bytes.
//
// An [Image] is the sectors of one disk. [Decode] takes it out of the file that
// holds it, which is called its container, and [Encode] puts it back.
//
// Among the sectors is DOS's file system. The [VTOC] says which are free, and
// leads to a chain of catalog sectors. Each [Entry] there leads to a chain of
// track/sector lists, which name the sectors of a file's data.
package disk

import (
	"bytes"
	"slices"
)

// SectorSize is the number of bytes in a sector.
const SectorSize = 256

// UsualVolume is the volume number that INIT gives a disk unless it is told another.
const UsualVolume = 254

const (
	fewestTracks = 35
	mostTracks   = 50 // that the VTOC has room for
	dos33Sectors = 16 // in a track
	dos32Sectors = 13
	bootTracks   = 3 // where a disk that boots has DOS
)

// An Image is the sectors of one disk. It is plain data.
type Image struct {
	Volume         byte // as in the address fields, if the container has them, and otherwise as in the VTOC
	WriteProtected bool

	sectorsPerTrack int
	data            []byte // in DOS's order
	unreadable      []bool // for each sector
}

// An address is the place of a sector.
type address struct{ track, sector byte }

func addressAt(b []byte) address { return address{b[0], b[1]} }

func (at address) putAt(b []byte) { b[0], b[1] = at.track, at.sector }

func newImage(tracks, sectorsPerTrack int) *Image {
	return &Image{
		sectorsPerTrack: sectorsPerTrack,
		data:            make([]byte, tracks*sectorsPerTrack*SectorSize),
		unreadable:      make([]bool, tracks*sectorsPerTrack),
	}
}

// Blank is a DOS 3.3 disk as INIT leaves it before writing DOS and the greeting program.
func Blank(volume byte) *Image {
	m := newImage(fewestTracks, dos33Sectors)
	m.Volume = volume
	vtoc := m.vtoc()
	vtoc[0] = 4 // INIT writes this, and nothing reads it
	address{VTOCTrack, dos33Sectors - 1}.putAt(vtoc[Link:])
	vtoc[vtocRelease] = 3
	vtoc[VTOCVolume] = volume
	vtoc[VTOCPairsInList] = PairsInList
	vtoc[VTOCLastTrack] = VTOCTrack
	vtoc[VTOCDirection] = 1
	vtoc[VTOCTracks] = fewestTracks
	vtoc[VTOCSectors] = dos33Sectors
	vtoc[vtocSectorSize+1] = SectorSize >> 8
	for _, at := range m.addresses() {
		vtoc.SetFree(at.track, at.sector, at.track >= bootTracks && at.track != VTOCTrack)
	}
	for sector := byte(2); sector < dos33Sectors; sector++ {
		address{VTOCTrack, sector - 1}.putAt(m.Sector(VTOCTrack, sector)[Link:])
	}
	return m
}

// FromSectors is the inverse of [Image.Bytes], given also the indices of the sectors that could not be decoded.
// It looks for no file system, and fails only if they are not a whole disk.
func FromSectors(data []byte, sectorsPerTrack int, unreadable []int) (m *Image, ok bool) {
	if sectorsPerTrack != dos33Sectors && sectorsPerTrack != dos32Sectors {
		return nil, false
	}
	tracks := len(data) / (sectorsPerTrack * SectorSize)
	m = newImage(min(max(tracks, fewestTracks), mostTracks), sectorsPerTrack)
	if len(data) != len(m.data) {
		return nil, false
	}
	copy(m.data, data)
	for _, i := range unreadable {
		if i < 0 || i >= len(m.unreadable) {
			return nil, false
		}
		m.unreadable[i] = true
	}
	return m, true
}

// Tracks is usually 35. Some drives had 40, and DOS allows 50.
func (m *Image) Tracks() int { return len(m.unreadable) / m.sectorsPerTrack }

// SectorsPerTrack is 16, or 13 for a disk of DOS 3.2.
func (m *Image) SectorsPerTrack() int { return m.sectorsPerTrack }

// Sector returns the image's own 256 bytes, to read or change. It is nil if there is no such sector, or it could not be decoded.
func (m *Image) Sector(track, sector byte) []byte {
	i := m.index(address{track, sector})
	if int(sector) >= m.sectorsPerTrack || i >= len(m.unreadable) || m.unreadable[i] {
		return nil
	}
	return m.data[i*SectorSize:][:SectorSize:SectorSize]
}

func (m *Image) at(at address) []byte { return m.Sector(at.track, at.sector) }

func (m *Image) index(at address) int { return int(at.track)*m.sectorsPerTrack + int(at.sector) }

func (m *Image) vtoc() VTOC { return m.Sector(VTOCTrack, 0) }

// addresses are those of all the sectors, in order.
func (m *Image) addresses() []address {
	all := make([]address, len(m.unreadable))
	for i := range all {
		all[i] = address{byte(i / m.sectorsPerTrack), byte(i % m.sectorsPerTrack)}
	}
	return all
}

// Clone returns a copy that shares nothing. That of nil is nil.
func (m *Image) Clone() *Image {
	if m == nil {
		return nil
	}
	clone := *m
	clone.data = bytes.Clone(m.data)
	clone.unreadable = slices.Clone(m.unreadable)
	return &clone
}

// Equal reports whether two images have the same sectors and volume number. Either may be nil.
func (m *Image) Equal(other *Image) bool {
	if m == nil || other == nil {
		return m == other
	}
	return m.Volume == other.Volume && bytes.Equal(m.data, other.data) && slices.Equal(m.unreadable, other.unreadable)
}

// Bytes returns a copy of the sectors in DOS's order, as a .dsk or .d13 file has them. Those that could not be decoded are zeros.
func (m *Image) Bytes() []byte { return bytes.Clone(m.data) }
