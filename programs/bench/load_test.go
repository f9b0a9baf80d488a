package bench

import (
	"fmt"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime/engine"
)

// BenchmarkLoad times guessing the dialect of a 10,000-line program, reading it and running it once.
func BenchmarkLoad(b *testing.B) {
	for dialect, statements := range map[string]string{
		"microsoft": `A=A+1: IF A>%d THEN PRINT "HELLO";B(A);C*2`,
		"apple1":    `A=A+1: IF A>%d THEN PRINT "HELLO";RND(6);A MOD 2`,
	} {
		var source strings.Builder
		for n := 1; n <= 10_000; n++ {
			fmt.Fprintf(&source, "%d "+statements+"\n", n, n)
		}
		b.Run(dialect, func(b *testing.B) {
			for b.Loop() {
				l, err := listing.Read("long.bas", []byte(source.String()), nil)
				if err != nil || l.Program.Dialect.Name != dialect {
					b.Fatalf("read as %s: %v", l.Program.Dialect.Name, err)
				}
				m := engine.New(l.Program.Dialect, engine.Options{})
				m.Load(l.Program)
				m.Start()
				m.RunContext(b.Context())
			}
		})
	}
}
