//go:build unix

package main

import (
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestMain lets the test binary stand in for the command, under its name.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "russet" {
		main()
	}
	os.Exit(m.Run())
}

// An exampleFolder is a folder in which to run the manual's examples. It has russet, and the files that they name.
type exampleFolder struct {
	*testing.T
	folder string
	page   string // where the examples are from
}

func newExampleFolder(t *testing.T, page string) exampleFolder {
	r := exampleFolder{t, t.TempDir(), page}
	self, err := os.Executable()
	r.must(err)
	r.must(os.Symlink(self, filepath.Join(r.folder, "russet")))
	r.must(os.Mkdir(filepath.Join(r.folder, "docs"), 0o777))
	r.must(os.Mkdir(filepath.Join(r.folder, "data"), 0o777))
	for name, text := range map[string]string{
		"game.bas": "10 PRINT 1\n", "rose.bas": "10 HGR\n", "spiral.bas": "10 HGR\n", "replies.txt": "", "mybasic": "#!/bin/sh\n",
		"cases.txtar": "dialect: tiny\n-- input.bas --\n10 END\n-- input.out --\n",
		"master.d13":  diskWith(t, 13, "BRICK OUT"),
		"master.dsk":  diskWith(t, 16, "HELLO"),

		"data/scores.txt": "1\n", "data/picture#062000": "X",
	} {
		r.write(name, text)
	}
	return r
}

func (r exampleFolder) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r exampleFolder) write(name, text string) {
	r.must(os.WriteFile(filepath.Join(r.folder, name), []byte(text), 0o777))
}

// An ending is the exit status of an example, and part of what it writes to standard error.
type ending struct {
	status status
	stderr string
}

var (
	needsTerminal = ending{statusUsage, "the editor needs a terminal"}
	needsProgram  = ending{statusUsage, "name a program to run"} // the menu is only on the screen
	wantsInput    = ending{statusExhausted, "wants input"}
	reachesLimit  = ending{statusExhausted, "stopped by --limit"}
	findsFault    = ending{status: statusFault}
)

// endings has the examples that do not succeed here, where there is no terminal and nobody types.
// The keys are the page, and the command from "russet" on, without any comment. All others must exit with 0.
var endings = map[string]map[string]ending{
	"README.md": {
		"russet run startrek":  wantsInput,
		"russet run":           needsProgram,
		"russet edit game.bas": needsTerminal,
	},
	"checking.md": {
		"russet check game.bas": findsFault,
	},
	"conformance.md": {
		"russet test --dialect tiny --against './mybasic {}' --loose --quiet": findsFault,
		"russet run --record games.txtar startrek":                            wantsInput,
	},
	"disks.md": {
		"russet edit master.dsk:HELLO": needsTerminal,
	},
	"editor.md": {
		"russet edit game.bas": needsTerminal,
	},
	"games.md": {
		"russet run startrek --screenshot docs/startrek.png":                           wantsInput,
		"russet run kata --screenshot docs/kata.png":                                   wantsInput,
		"russet run oregon --seed 1 --screenshot docs/oregon.png":                      wantsInput,
		"russet run rogue --seed 13742 --screenshot docs/rogue.png":                    wantsInput,
		"russet run asteroids --seed 18 --limit 5858s --screenshot docs/asteroids.png": reachesLimit,
		"russet run fleet --screenshot docs/fleet.png":                                 wantsInput,
		"russet run lander --screenshot docs/lander.png":                               wantsInput,
		"russet run wumpus --screenshot docs/wumpus.png":                               wantsInput,
	},
	"states.md": {
		"russet run sum.bas --save-state sum.state >first.txt": wantsInput,
	},
	"--help": {
		"russet run startrek --save-state trek.state": wantsInput,
		"russet run startrek --speed original":        wantsInput,
		"russet edit new.bas --dialect applesoft":     needsTerminal,
		"russet edit wumpus":                          needsTerminal,
	},
}

// run runs a command in the shell, checks how it ends, and returns what it prints.
func (r exampleFolder) run(command string) string {
	command = strings.Replace(command, "go run ./cmd/russet", "russet", 1)
	sh := exec.Command("sh", "-c", command)
	var stderr strings.Builder
	sh.Dir = r.folder
	sh.Env = append(os.Environ(), "PATH="+r.folder+":"+os.Getenv("PATH"))
	sh.Stderr = &stderr
	out, _ := sh.Output() // the status is checked below

	key, _, _ := strings.Cut(command[strings.Index(command, "russet"):], " #")
	want := endings[r.page][strings.TrimSpace(key)]
	if got := status(sh.ProcessState.ExitCode()); got != want.status || !strings.Contains(stderr.String(), want.stderr) {
		r.Errorf("%s: status %d and %q, want %d and %q", command, got, &stderr, want.status, want.stderr)
	}
	return string(out)
}

// runExamples runs the examples in the text of a page, and returns how many there were.
func (r exampleFolder) runExamples(text string) (examples int) {
	each := func(pattern string, do func(match []string)) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			examples++
			do(match)
		}
	}
	each(`(?m)^    \$ (.*)\n((?:    [^$].*\n)*)`, func(m []string) {
		text := strings.ReplaceAll("\n"+m[2], "\n    ", "\n")[1:]
		if name, ok := strings.CutPrefix(m[1], "cat "); ok {
			r.write(name, text)
		} else if diff := cmp.Diff(text, r.run(m[1])); diff != "" {
			r.Errorf("%s (-docs +got):\n%s", m[1], diff)
		}
	})
	each(`(?m)^    ((?:[^$\n].*\|\s+)?(?:go run \./cmd/)?russet .*)$`, func(m []string) {
		if strings.Contains(m[1], " [-") { // a synopsis
			return
		}
		r.run(m[1])
		if _, name, ok := strings.Cut(m[1], "--screenshot docs/"); ok && !reflect.DeepEqual(r.picture("../../docs/"+name), r.picture(r.folder+"/docs/"+name)) {
			r.Errorf("docs/%s is not what its command makes", name)
		}
	})
	each("(?s)```basic\n(.*?)```", func(m []string) {
		r.write("listed.bas", m[1])
		if r.run("russet check --strict listed.bas") != "" {
			r.Errorf("russet check finds fault with\n%s", m[1])
		}
	})
	each("(?s)```text\n(dialect:.*?)```", func(m []string) {
		r.write("listed.txtar", m[1])
		if !strings.Contains(r.run("russet test listed.txtar"), " 0 failed") {
			r.Errorf("this case fails:\n%s", m[1])
		}
	})
	each("(?s)```go\n(.*?)```", func(m []string) {
		source, err := os.ReadFile("../../runtime/example_test.go")
		r.must(err)
		if !strings.Contains(strings.ReplaceAll(string(source), "\n\t", "\n"), m[1]) {
			r.Errorf("this is not one of the tested examples:\n%s", m[1])
		}
	})
	return examples
}

func (r exampleFolder) picture(name string) image.Image {
	f, err := os.Open(name)
	r.must(err)
	defer f.Close()
	picture, err := png.Decode(f)
	r.must(err)
	return picture
}

func TestTheManualsExamplesRun(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	examples := 0
	for _, name := range append(pages, "../../README.md") {
		t.Run(filepath.Base(name), func(t *testing.T) {
			r := newExampleFolder(t, filepath.Base(name))
			page, err := os.ReadFile(name)
			r.must(err)
			examples += r.runExamples(string(page))
			for _, link := range regexp.MustCompile(`(?:\]\(|src=")([\w/-]+\.(?:md|png))`).FindAllSubmatch(page, -1) {
				_, err := os.Stat(filepath.Join(filepath.Dir(name), string(link[1])))
				r.must(err)
			}
		})
	}
	if examples < 25 {
		t.Errorf("only %d examples were found", examples)
	}
}

func TestTheHelpsExamplesRun(t *testing.T) {
	for _, command := range commandNames() {
		r := newExampleFolder(t, "--help")
		if r.runExamples(r.run("russet "+command+" --help")) == 0 {
			t.Errorf("%s --help has no examples", command)
		}
	}
}
