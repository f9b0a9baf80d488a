package main

import (
	"bytes"
	"image/png"
	"os"

	"github.com/russet-basic/russet/runtime/console"
	"github.com/russet-basic/russet/screen"
)

// writeScreenshot saves a display as a PNG.
func writeScreenshot(name string, d console.Display, p screen.Phosphor) error {
	var file bytes.Buffer
	if err := png.Encode(&file, screen.Screenshot(d, p)); err != nil {
		return err
	}
	return os.WriteFile(name, file.Bytes(), 0o666)
}
