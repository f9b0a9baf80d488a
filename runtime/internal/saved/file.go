// Package saved is the format of a state file: a whole machine, described in the terms of its BASIC and its computer.
// It names no instruction or register, so it outlasts any compiler. docs/states.md describes it.
//
// The names of the fields are the keys in the file. Later releases must go on reading every version,
// so a field may be added, but not renamed, removed or given another meaning.
package saved

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"
)

// A file is one line of text with the version, and then a File as JSON, compressed by gzip.
const (
	Signature = "RUSSET STATE "
	version   = 1
	// MaxSize bounds a file, and its JSON. The largest program with the fullest arrays and disks takes under half of it.
	MaxSize = 32 << 20
)

// A File is a machine, and what its host knew about it.
type File struct {
	Time    time.Time // the zero time if the host has no clock
	Source  Source
	Drives  Drives
	Machine Machine
}

// A Source is where the program came from.
type Source struct {
	Name   string // as it was opened; "" if it was typed
	SHA256 string // of its text
	Help   string
	Speed  string // from its header
	Prompt bool   // the run began at the prompt, and so does not end with the program
}

// Drives are where the disks came from. The disks themselves are in [DOS].
type Drives struct {
	Resident bool // DOS was started for a disk, rather than by a program's first command
	Origins  [2]Origin
}

// An Origin tells one disk from another, as a kept disk's description does.
type Origin struct {
	Label  string
	Kind   string
	Path   string
	SHA256 string
	Number int
}

// Encode returns the bytes of the file.
func (f *File) Encode() ([]byte, error) {
	var data bytes.Buffer
	fmt.Fprintf(&data, "%s%d\n", Signature, version)
	packer := gzip.NewWriter(&data)
	if err := json.NewEncoder(packer).Encode(f); err != nil {
		return nil, err
	}
	err := packer.Close()
	return data.Bytes(), err
}

// Decode reads a file. Whether its parts make a machine is found out when they are loaded.
func Decode(data []byte) (*File, error) {
	rest, isState := bytes.CutPrefix(data, []byte(Signature))
	if !isState {
		return nil, errors.New("it is not a saved state")
	}
	digits, packed, _ := bytes.Cut(rest, []byte("\n"))
	switch n, err := strconv.Atoi(string(digits)); {
	case bytes.HasSuffix(digits, []byte("\r")):
		return nil, Damaged("its line endings have been changed, as if it were text")
	case err != nil || n < 1:
		return nil, Damaged("its first line has no version")
	case n > version:
		return nil, fmt.Errorf("it is a saved state of version %d, and this Russet reads up to version %d", n, version)
	}
	text, err := unpack(packed)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return nil, Damaged("it has been cut short")
	}
	if err != nil {
		return nil, Damaged(err.Error())
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	f := new(File)
	if err := decoder.Decode(f); err != nil {
		return nil, Damaged(err.Error())
	}
	return f, nil
}

// unpack reads to the end, where gzip has its checksum.
func unpack(packed []byte) ([]byte, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, MaxSize))
	if len(text) == MaxSize {
		return nil, errors.New("it is larger than any machine")
	}
	return text, err
}

// Damaged is the error for a file that no machine could have been saved as. It says what is wrong.
type Damaged string

func (d Damaged) Error() string { return "the saved state is damaged: " + string(d) }
