package lint

import (
	"slices"
	"strings"
	"sync"

	"github.com/russet-basic/russet/basic"
	"github.com/russet-basic/russet/basic/help"
)

// A vocabulary is the words that hints may suggest or name in one dialect.
type vocabulary struct {
	keywords []string // as its help has them
	stems    []string // the keywords that are words, without any sign at the end; the longest first
	foreign  map[string]foreignWord
}

// vocabularies are built once, when a finding first needs one, and never changed.
var vocabularies = sync.OnceValue(func() map[*basic.Dialect]*vocabulary {
	all := map[*basic.Dialect]*vocabulary{}
	var known []string
	for _, d := range basic.Dialects() {
		all[d] = ownWords(d)
		known = append(known, all[d].stems...)
	}
	for d, v := range all {
		v.foreign = foreignWords(d, v.stems, known)
	}
	return all
})

func (c *checker) vocabulary() *vocabulary { return vocabularies()[c.Dialect] }

func ownWords(d *basic.Dialect) *vocabulary {
	v := &vocabulary{}
	for _, e := range help.Entries(d) {
		v.keywords = append(v.keywords, e.Keyword)
		if stem := strings.TrimRight(e.Keyword, "(=:#"); len(stem) > 1 && isLetter(stem[0]) {
			v.stems = append(v.stems, stem)
		}
	}
	slices.SortStableFunc(v.stems, func(a, b string) int { return len(b) - len(a) })
	return v
}
