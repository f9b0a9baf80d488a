package programs_test

import (
	"strings"
	"testing"
	"time"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/conform"
)

func TestConformance(t *testing.T) {
	cases, err := conform.Find([]string{"conformance"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	runner := conform.Runner{Player: conform.Russet{Shelf: listing.Shelf{FS: programs.Games()}}, Timeout: time.Minute}
	for _, c := range cases {
		t.Run(strings.TrimPrefix(c.String(), "conformance/"), func(t *testing.T) {
			t.Parallel()
			if result := runner.Check(t.Context(), c); result.Verdict != conform.Passed {
				t.Error("\n" + result.Why)
			}
		})
	}
}
