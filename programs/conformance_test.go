package programs_test

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
	"github.com/russet-basic/russet/runtime/conform"
)

func TestConformance(t *testing.T) {
	archives, _ := filepath.Glob("conformance/*/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no archives found")
	}
	for _, archive := range archives {
		cases, err := conform.ReadArchive(archive)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			t.Run(archive+"/"+c.Name, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
				defer cancel()
				got, err := c.Play(ctx, listing.Shelf{FS: programs.Games()})
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(strings.TrimRight(c.Output, " \n"), strings.TrimRight(got, " \n")); diff != "" {
					t.Errorf("output differs (-original +russet):\n%s", diff)
				}
			})
		}
	}
}
