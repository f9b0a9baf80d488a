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

// A reader of the manual has russet on the path, and the files that its examples name.
type reader struct {
	*testing.T
	folder string
}

func newReader(t *testing.T) reader {
	r := reader{t, t.TempDir()}
	self, err := os.Executable()
	r.must(err)
	r.must(os.Symlink(self, filepath.Join(r.folder, "russet")))
	r.must(os.Mkdir(filepath.Join(r.folder, "docs"), 0o777))
	r.must(os.CopyFS(filepath.Join(r.folder, "programs/conformance/apple1"), os.DirFS("../../programs/conformance/apple1")))
	game := tokens(t, "integer", "10 PRINT 1: END", true)
	for name, text := range map[string]string{
		"game.bas": "10 PRINT 1\n", "rose.bas": "10 HGR\n", "spiral.bas": "10 HGR\n", "replies.txt": "", "mybasic": "#!/bin/sh\n",
		"cases.txtar": "dialect: tiny\n-- input.bas --\n10 END\n-- input.out --\n",
		"master.d13":  string(newFloppy(13, false).save("BRICK OUT", 1, game).image),
		"master.dsk":  string(newFloppy(16, false).save("HELLO", 1, game).image),
	} {
		r.write(name, text)
	}
	r.must(os.Mkdir(filepath.Join(r.folder, "cases"), 0o777))
	r.must(os.Link(filepath.Join(r.folder, "cases.txtar"), filepath.Join(r.folder, "cases/a.txtar")))
	return r
}

func (r reader) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r reader) write(name, text string) {
	r.must(os.WriteFile(filepath.Join(r.folder, name), []byte(text), 0o777))
}

// types runs a command in the shell. It may find faults or run out of input, but must not be bad usage.
func (r reader) types(command string) string {
	sh := exec.Command("sh", "-c", strings.Replace(command, "go run ./cmd/russet", "russet", 1))
	var stderr strings.Builder
	sh.Dir, sh.Env, sh.Stderr = r.folder, append(os.Environ(), "PATH="+r.folder+":"+os.Getenv("PATH")), &stderr
	out, _ := sh.Output()
	wantsScreen := strings.Contains(stderr.String(), "needs a terminal") || strings.Contains(stderr.String(), "name a program to run")
	if s := status(sh.ProcessState.ExitCode()); s != statusOK && s != statusFault && s != statusStarved && !wantsScreen {
		r.Errorf("%s: status %d: %s", command, s, stderr.String())
	}
	return string(out)
}

// follows runs the examples in a page, and returns how many there were.
func (r reader) follows(page string) (examples int) {
	each := func(pattern string, do func(match []string)) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
			examples++
			do(match)
		}
	}
	each(`(?m)^    \$ (.*)\n((?:    [^$].*\n)*)`, func(m []string) {
		text := strings.ReplaceAll("\n"+m[2], "\n    ", "\n")[1:]
		if name, ok := strings.CutPrefix(m[1], "cat "); ok {
			r.write(name, text)
		} else if diff := cmp.Diff(text, r.types(m[1])); diff != "" {
			r.Errorf("%s (-docs +got):\n%s", m[1], diff)
		}
	})
	each(`(?m)^    ((?:[^$\n].*\|\s+)?(?:go run \./cmd/)?russet .*)$`, func(m []string) {
		if strings.Contains(m[1], " [-") { // a synopsis
			return
		}
		r.types(m[1])
		if _, name, ok := strings.Cut(m[1], "--screenshot docs/"); ok && !reflect.DeepEqual(r.picture("../../docs/"+name), r.picture(r.folder+"/docs/"+name)) {
			r.Errorf("docs/%s is not what its command makes", name)
		}
	})
	each("(?s)```basic\n(.*?)```", func(m []string) {
		if r.write("listed.bas", m[1]); r.types("russet check --strict listed.bas") != "" {
			r.Errorf("russet check finds fault with\n%s", m[1])
		}
	})
	each("(?s)```text\n(dialect:.*?)```", func(m []string) {
		if r.write("listed.txtar", m[1]); !strings.Contains(r.types("russet test listed.txtar"), " 0 failed") {
			r.Errorf("this case fails:\n%s", m[1])
		}
	})
	each("(?s)```go\n(.*?)```", func(m []string) {
		source, err := os.ReadFile("../../runtime/example_test.go")
		if r.must(err); !strings.Contains(strings.ReplaceAll(string(source), "\n\t", "\n"), m[1]) {
			r.Errorf("this is not one of the tested examples:\n%s", m[1])
		}
	})
	return examples
}

func (r reader) picture(name string) image.Image {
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
			r := newReader(t)
			page, err := os.ReadFile(name)
			r.must(err)
			examples += r.follows(string(page))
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
	for _, c := range commands() {
		r := newReader(t)
		if r.follows(r.types("russet "+c.name+" --help")) == 0 {
			t.Errorf("%s --help has no examples", c.name)
		}
	}
}
