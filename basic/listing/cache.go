package listing

import (
	"slices"
	"sync"

	"github.com/russet-basic/russet/basic"
)

// A Cache keeps the parsed lines of the last text that was read with it, so that text which has changed a little is quick to read again.
// Goroutines may share one, and then read in turn.
type Cache struct {
	reading sync.Mutex
	lines   map[cacheKey]*basic.Line
}

type cacheKey struct {
	dialect *basic.Dialect
	text    string
}

// chunkLines is how many lines are parsed at a time, before their tokens are counted against the limit.
const chunkLines = 128

// parseProgram parses all of a program's lines in its dialect, and forgets all others.
// It fails once they pass [basic.MaxTokens].
func (c *Cache) parseProgram(d *basic.Dialect, texts []string) error {
	kept := map[cacheKey]*basic.Line{}
	for _, text := range texts {
		kept[cacheKey{d, text}] = c.lines[cacheKey{d, text}]
	}
	c.lines = kept
	tokens := 0
	for some := range slices.Chunk(texts, chunkLines) {
		for _, l := range c.parseAll(d, some) {
			tokens += len(l.Tokens)
			if tokens > basic.MaxTokens {
				return basic.TooLarge{}
			}
		}
	}
	return nil
}

// parseAll returns the lines, and parses those that it does not have yet.
func (c *Cache) parseAll(d *basic.Dialect, texts []string) []*basic.Line {
	if c.lines == nil {
		c.lines = map[cacheKey]*basic.Line{}
	}
	lines := make([]*basic.Line, len(texts))
	var missing []int
	var missingTexts []string
	for i, text := range texts {
		lines[i] = c.lines[cacheKey{d, text}]
		if lines[i] == nil {
			missing = append(missing, i)
			missingTexts = append(missingTexts, text)
		}
	}
	for n, line := range parseEach(d, missingTexts) {
		lines[missing[n]] = line
		c.lines[cacheKey{d, missingTexts[n]}] = line
	}
	return lines
}

// parseEach parses lines, on all processors if there are many.
func parseEach(d *basic.Dialect, texts []string) []*basic.Line {
	const batch = 32
	lines := make([]*basic.Line, len(texts))
	var workers sync.WaitGroup
	for start := 0; start < len(texts); start += batch {
		end := min(start+batch, len(texts))
		work := func() {
			for i := start; i < end; i++ {
				lines[i] = d.Parse(texts[i])
			}
		}
		if end-start < batch {
			work()
		} else {
			workers.Go(work)
		}
	}
	workers.Wait()
	return lines
}
