package bench

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/russet-basic/russet/runtime"
)

// BenchmarkProgramSize times one loop of jumps and variables at the end of programs of different lengths.
func BenchmarkProgramSize(b *testing.B) {
	for _, lines := range []int{10, 10_000} {
		var source strings.Builder
		for n := 1; n <= lines; n++ {
			fmt.Fprintf(&source, "%d V%d=1\n", n, n%2000)
		}
		source.WriteString("20000 INPUT N: FOR J=1 TO 100: FOR I=1 TO 30000: GOTO 20010+N\n20010 A=I: GOSUB 20030\n20020 NEXT I,J: GOTO 20000\n20030 RETURN\n")
		b.Run(fmt.Sprint(lines, "-lines"), func(b *testing.B) {
			m, err := runtime.Load("size.bas", []byte(source.String()), runtime.Options{Dialect: "integer"})
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				m.Press("0\n")
				if state, err := m.RunFor(100_000 * time.Hour); state != runtime.Waiting || err != nil {
					b.Fatal(state, err)
				}
			}
		})
	}
}
