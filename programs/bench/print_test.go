package bench

import (
	"io"
	"testing"

	"github.com/russet-basic/russet/runtime"
)

// BenchmarkPrinting times a million lines of about thirty characters.
func BenchmarkPrinting(b *testing.B) {
	const source = "10 J=J+1\n20 PRINT \"THE QUICK BROWN FOX JUMPS \",J\n30 IF J<1000 THEN GOTO 10\n40 J=0\n50 I=I+1\n60 IF I<1000 THEN GOTO 10\n70 END"
	for _, dialect := range []string{"apple1", "integer", "applesoft", "microsoft", "tiny"} {
		b.Run(dialect, func(b *testing.B) {
			for b.Loop() {
				m, err := runtime.Load("print.bas", []byte(source), runtime.Options{Dialect: dialect, Output: io.Discard})
				if err == nil {
					_, err = m.Run(b.Context())
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
