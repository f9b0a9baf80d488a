package help

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/russet-basic/russet/basic"
)

func TestMain(m *testing.M) {
	flag.Bool("update", false, "rewrite the keyword tables in docs")
	m.Run()
}

func TestTheDocsHaveTheSameTables(t *testing.T) {
	const head = "| Keyword | Syntax | Dialects | What it does |\n| --- | --- | --- | --- |\n"
	for _, family := range []string{"woz", "microsoft", "tiny"} {
		path := "../../docs/" + family + "-basic.md"
		page := read(t, path)
		before, rest, found := strings.Cut(page, head)
		if !found {
			t.Fatalf("%s has no table of keywords", path)
		}
		_, after, _ := strings.Cut(rest, "\n\n")
		want := before + head
		for _, r := range rows(family, "prompt") {
			want += fmt.Sprintf("| `%s` | `%s` | %s | %s |\n", r.Keyword, r.Syntax, r.dialects, r.Text)
		}
		want += "\n" + after
		if flag.Lookup("update").Value.String() == "true" {
			if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if page != want {
			t.Errorf("edit basic/help/%s.txt, then run go generate ./basic/help\n%s", family, udiff.Unified(path, "help", page, want))
		}
	}
}

// read ignores the line ends that a checkout on Windows may have.
func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// keywords offers a dialect's lexer every upper-case word in the source of
// package basic, in each kind of place, since only some lexers have a table.
func keywords(t *testing.T, d *basic.Dialect) map[string]bool {
	paths, _ := filepath.Glob("../*.go")
	pattern := regexp.MustCompile(`[A-Z]{2,}2?[#=:$]?|&`)
	words, found := map[string]bool{}, map[string]bool{}
	for _, path := range paths {
		for _, word := range pattern.FindAllString(read(t, path), -1) {
			words[word] = true
		}
	}
	for word := range words {
		for _, before := range []string{"", "1 ", "1 A=", "1 A=1 ", "1 FOR A=1 TO 2 "} {
			for _, token := range d.Parse(before + word + "(1)").Tokens {
				if token.End > token.Start && (token.Kind == basic.KeywordToken || token.Kind == basic.FunctionToken) {
					found[stem(token.Text)] = true
				}
			}
		}
	}
	return found
}

func TestEveryKeywordHasOneEntry(t *testing.T) {
	for _, d := range basic.Dialects() {
		entries := map[string]bool{}
		for _, e := range Entries(d) {
			if entries[stem(e.Keyword)] || strings.Contains(e.Text, "`") || strings.Contains(e.Text, "](") {
				t.Errorf("%s: repeated, or not plain text: %v", d.Name, e)
			}
			entries[stem(e.Keyword)] = true
		}
		words := keywords(t, d)
		if len(words) < 14 {
			t.Errorf("%s: found only the keywords %v", d.Name, words)
		}
		for word := range words {
			if !entries[word] {
				t.Errorf("%s: %s has no entry", d.Name, word)
			}
		}
	}
}

func TestLookup(t *testing.T) {
	for _, c := range [][3]string{
		{"apple1", "print", "PRINT"},
		{"apple1", "himem", "HIMEM="},
		{"apple1", "VTAB", ""},
		{"apple1", "", ""},
		{"integer", "HIMEM=", "HIMEM:"},
		{"integer", "pr", "PR#"},
		{"applesoft", "?", "PRINT"},
		{"applesoft", "TAB(", "TAB"},
		{"applesoft", "left", "LEFT$"},
		{"applesoft", "MID$(", "MID$"},
		{"microsoft", "PRINTER", ""},
		{"tiny", "pr", "PRINT"},
		{"tiny", "go to", "GOTO"},
		{"tiny", "P.", ""},
		{"tiny", "renumber", "RENUMBER"},
		{"paloalto", "p.", "PRINT"},
		{"paloalto", "GOS.", "GOSUB"},
		{"paloalto", "A.(", "ABS"},
		{"paloalto", "LI.", "LIST"},
		{"paloalto", "@(", "@"},
	} {
		if e, ok := Lookup(basic.Lookup(c[0]), c[1]); e.Keyword != c[2] || ok != (c[2] != "") {
			t.Errorf("%s: %q finds %q, want %q", c[0], c[1], e.Keyword, c[2])
		}
	}
}
