// Package bench times the interpreter on the workloads beside this file.
package bench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

// BenchmarkWorkloads also reports how many times faster than the original machine each one runs.
func BenchmarkWorkloads(b *testing.B) {
	files, _ := filepath.Glob("*.bas")
	for _, file := range files {
		name := strings.TrimSuffix(file, ".bas")
		b.Run(name, func(b *testing.B) {
			source, want := read(b, file), string(read(b, name+".out"))
			var cycles int64
			for b.Loop() {
				l, err := listing.Read(file, source, nil)
				if err != nil {
					b.Fatal(err)
				}
				var output strings.Builder
				m := engine.New(l.Program.Dialect, engine.Options{Output: &output})
				m.Load(l.Program)
				m.Start()
				if stop := m.RunContext(b.Context()); stop != engine.Ended || output.String() != want {
					b.Fatalf("stopped with %v after printing %q, want %q", stop, output.String(), want)
				}
				cycles += m.Cycles()
			}
			b.ReportMetric(float64(cycles)/engine.CyclesPerSecond/b.Elapsed().Seconds(), "x-original")
		})
	}
}

func read(b *testing.B, name string) []byte {
	data, err := os.ReadFile(name)
	if err != nil {
		b.Fatal(err)
	}
	return data
}
