package conform

import (
	"context"
	"fmt"
	"strings"

	"github.com/russet-basic/russet/basic/listing"
	"github.com/russet-basic/russet/runtime"
)

// Play runs a case, plain and with seed 0, and returns what it printed.
func (c *Case) Play(ctx context.Context, shelf listing.Shelf) (string, error) {
	var output strings.Builder
	m := runtime.New(c.Dialect, runtime.Options{Input: strings.NewReader(c.Keys), Output: &output})
	source := []byte(c.Program)
	if c.Program == "" && c.Game != "" {
		game, ok := shelf.Game(c.Game)
		if !ok {
			return "", fmt.Errorf("there is no game called %s", c.Game)
		}
		source = game.Source
	}
	if len(source) > 0 {
		l, err := listing.Read(c.Name+".bas", source, c.Dialect)
		if err != nil {
			return "", err
		}
		m.Load(l.Program)
		m.Start()
	}
	for {
		if stop := m.RunContext(ctx); len(source) > 0 || stop != runtime.Ended && stop != runtime.Failed {
			return output.String(), ctx.Err()
		}
	}
}
