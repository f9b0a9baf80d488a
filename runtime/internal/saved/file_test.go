package saved

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func sample(t testing.TB) (*File, []byte) {
	var everyByte []byte
	for c := range 256 {
		everyByte = append(everyByte, byte(c))
	}
	f := &File{Source: Source{Name: "géme.bas"}, Machine: Machine{Dialect: "tiny", Memory: everyByte, History: Text(everyByte)}}
	data, err := f.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return f, data
}

func TestAFileKeepsEveryByte(t *testing.T) {
	want, data := sample(t)
	got, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNoChangedBitAndNoCutIsMisread(t *testing.T) {
	want, data := sample(t)
	for i := range data {
		if _, err := Decode(data[:i]); err == nil {
			t.Fatalf("the first %d bytes were taken for a file", i)
		}
		changed := bytes.Clone(data)
		changed[i] ^= 1 << (i % 8)
		if got, err := Decode(changed); err == nil && !cmp.Equal(want, got) { // gzip's header has bytes that mean nothing
			t.Fatalf("a change in byte %d was misread", i)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	_, data := sample(t)
	for want, file := range map[string][]byte{
		"cut short":      data[:len(data)/2],
		"of version 21":  bytes.Replace(data, []byte(" 1\n"), []byte(" 21\n"), 1),
		"line endings":   bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")),
		"has no version": []byte(Signature),
		"not a saved":    []byte("10 END\n"),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// FuzzDecode tries any bytes. FuzzRebuild, in package engine, tries what passes the checksum.
func FuzzDecode(f *testing.F) {
	_, data := sample(f)
	f.Add(data)
	f.Add([]byte(Signature + "1\n\x1f\x8b"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Decode(data); err != nil && strings.Contains(err.Error(), "\n") {
			t.Fatalf("refused in more than a line: %q", err)
		}
	})
}
