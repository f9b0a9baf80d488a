package bench

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A peer is another interpreter, and the extension of its versions of the workloads.
type peer struct {
	name, extension string
	command         []string
}

func (p peer) file(workload string) string { return filepath.Join("peers", workload+p.extension) }

// BenchmarkPeers runs the russet command and other interpreters in turn, and reports how many times
// more CPU they take, start-up included. Each time is the least of its runs. A peer that is not installed is left out.
func BenchmarkPeers(b *testing.B) {
	russet := filepath.Join(b.TempDir(), "russet.exe")
	if out, err := exec.Command("go", "build", "-o", russet, "../../cmd/russet").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	var peers []peer
	for _, p := range []peer{{"brandy", ".bbc", []string{"brandy", "-quit"}}, {"yabasic", ".yab", []string{"yabasic"}}, {"lua", ".lua", []string{"lua5.4"}}} {
		if _, err := exec.LookPath(p.command[0]); err == nil {
			peers = append(peers, p)
		}
	}
	for group, names := range map[string]string{"integer": "sieve queens sort life calls strings", "applesoft": "mandel maze orbit parser text"} {
		workloads := strings.Fields(names)
		ratios := map[string][]float64{} // by peer
		for _, name := range workloads {
			b.Run(name, func(b *testing.B) {
				for peer, ratio := range race(b, russet, name, peersWith(name, peers)) {
					b.ReportMetric(ratio, "x-"+peer)
					ratios[peer] = append(ratios[peer], ratio)
				}
			})
		}
		for peer, all := range ratios {
			if len(all) == len(workloads) {
				b.Logf("%s mean: %.1f x %s", group, geometricMean(all), peer)
			}
		}
	}
}

func geometricMean(xs []float64) float64 {
	product := 1.0
	for _, x := range xs {
		product *= x
	}
	return math.Pow(product, 1/float64(len(xs)))
}

// peersWith is the peers that have a version of a workload.
func peersWith(workload string, peers []peer) []peer {
	return slices.DeleteFunc(slices.Clone(peers), func(p peer) bool {
		_, err := os.Stat(p.file(workload))
		return err != nil
	})
}

func race(b *testing.B, russet, workload string, peers []peer) (ratios map[string]float64) {
	want, least := strings.TrimSpace(string(read(b, workload+".out"))), map[string]time.Duration{}
	run := func(who string, command ...string) {
		c := exec.Command(command[0], command[1:]...)
		c.Env = append(os.Environ(), "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy") // Debian's Brandy opens a window
		if out, err := c.Output(); err != nil || strings.TrimSpace(string(out)) != want {
			b.Fatalf("%s printed %q (%v), want %q", who, out, err, want)
		}
		if cpu := c.ProcessState.UserTime() + c.ProcessState.SystemTime(); least[who] == 0 || cpu < least[who] {
			least[who] = cpu
		}
	}
	for b.Loop() {
		run("russet", russet, "run", "--plain", workload+".bas")
		for _, p := range peers {
			run(p.name, append(p.command, p.file(workload))...)
		}
	}
	b.ReportMetric(float64(least["russet"]), "ns/op")
	ratios = map[string]float64{}
	for _, p := range peers {
		ratios[p.name] = float64(least[p.name]) / float64(least["russet"])
	}
	return ratios
}
