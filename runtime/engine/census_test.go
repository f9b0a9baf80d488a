package engine

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/programs"
)

// BenchmarkCensus counts the uses of each fused instruction in the bundled games, and in any listings and disks that follow -args.
// It times nothing: it is a benchmark so that it runs only when it is asked for.
func BenchmarkCensus(b *testing.B) {
	users, places, programs := map[string]int{}, map[string]int{}, map[byte]int{}
	for _, l := range censusListings(flag.Args()) {
		m := New(l.Program.Dialect, Options{Input: strings.NewReader(strings.Repeat("N\n1\n2\nY\n", 5))})
		m.Load(l.Program)
		m.Start()
		m.Run(60 * CyclesPerSecond) // so that it has its arrays
		var loop byte               // the first letter of its names
		for name, n := range m.interpreter.VM.Census() {
			users[name] += min(n, 1)
			places[name] += n
			loop = name[0]
		}
		programs[loop]++
	}
	for _, name := range slices.Sorted(maps.Keys(places)) {
		fmt.Printf("%-13s %6d places, in %3d of %d programs\n", name, places[name], users[name], programs[name[0]])
	}
}

// censusListings leaves out copies, and whatever is not a program.
func censusListings(paths []string) []*listing.Listing {
	shelf := listing.Shelf{FS: programs.Games()}
	sources := shelf.Games()
	for _, path := range paths {
		image, err := listing.OpenDisk(path)
		if err != nil {
			source, _ := shelf.Find(path)
			sources = append(sources, source)
			continue
		}
		entries, _ := image.Catalog()
		for _, e := range entries {
			source, _ := listing.FindOnImage(image, path, e.Name)
			sources = append(sources, source)
		}
	}
	byText := map[string]*listing.Listing{}
	for _, source := range sources {
		if l, err := source.Parse(nil); err == nil && len(l.Program.Lines) > 0 && l.FirstRefused() == nil {
			byText[l.Text] = l
		}
	}
	return slices.Collect(maps.Values(byText))
}
