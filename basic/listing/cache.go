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

// parseAll parses the lines that it does not have yet, on all processors if there are many.
func (c *Cache) parseAll(d *basic.Dialect, texts []string) []*basic.Line {
	lines := make([]*basic.Line, len(texts))
	var missing []int
	for i, text := range texts {
		lines[i] = c.lines[cacheKey{d, text}]
		if lines[i] == nil {
			missing = append(missing, i)
		}
	}
	const batch = 32
	var workers sync.WaitGroup
	for share := range slices.Chunk(missing, batch) {
		work := func() {
			for _, i := range share {
				lines[i] = d.Parse(texts[i])
			}
		}
		if len(share) < batch {
			work()
		} else {
			workers.Go(work)
		}
	}
	workers.Wait()
	if c.lines == nil {
		c.lines = map[cacheKey]*basic.Line{}
	}
	for _, i := range missing {
		c.lines[cacheKey{d, texts[i]}] = lines[i]
	}
	return lines
}
