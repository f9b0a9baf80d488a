//go:build !linux && !darwin && !windows

package audio

import (
	"context"
	"errors"
	"io"
)

const readSize, outputLatency = 10 * millisecond, 0

// System returns an output that fails, because Russet knows no audio for this system.
func System() Output {
	return func(context.Context, io.Reader) error { return errors.ErrUnsupported }
}
