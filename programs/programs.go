// Package programs holds the bundled games. Its tests play them, and run the
// conformance cases and benchmarks in the folders below it.
package programs

import (
	"embed"
	"io/fs"
)

//go:embed *.bas *.help
var games embed.FS

// Games returns NAME.bas and NAME.help for each game.
func Games() fs.FS { return games }
