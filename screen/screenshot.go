package screen

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/russet-basic/russet/runtime/engine"
)

// takeScreenshot writes the display as a PNG in the working folder, under a name that no file has.
func (a *app) takeScreenshot() {
	d := a.display()
	if a.stop == engine.WantsLine {
		a.input.overlay(&d)
	}
	var picture bytes.Buffer
	_ = png.Encode(&picture, Screenshot(d, a.Phosphor)) // a buffer takes anything
	name, err := writeNumbered(fileStem(a.Game()), ".png", picture.Bytes())
	if err != nil {
		a.notice = "There is no screenshot: " + err.Error()
		return
	}
	path, _ := filepath.Abs(name) // the folder has just been written in
	a.notice = "Wrote " + path + "."
}

// writeNumbered writes the first of STEM-1, STEM-2 and so on that does not exist.
func writeNumbered(stem, extension string, data []byte) (name string, err error) {
	for n := 1; ; n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = f.Write(data)
		return name, errors.Join(err, f.Close())
	}
}
