package listing

import (
	"crypto/sha256"
	"encoding/hex"
)

// Basis identifies what the document's file held when it was last read or written.
func (d *Document) Basis() string {
	sum := sha256.Sum256(d.onDisk)
	return hex.EncodeToString(sum[:])
}

// Resume gives the document a text that was left unsaved, when it had that basis.
// If the file has held something else since, a save finds that someone has changed it.
func (d *Document) Resume(text, basis string) {
	d.SetText(text)
	if basis != d.Basis() {
		d.onDisk = nil
	}
}
