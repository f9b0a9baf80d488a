// Package programs holds the bundled games and the conformance cases. Its tests
// play the games and run the cases, and the benchmarks are in a folder below it.
package programs

import (
	"embed"
	"io/fs"
)

//go:embed *.bas *.help
var games embed.FS

// Games returns NAME.bas and NAME.help for each game.
func Games() fs.FS { return games }

//go:embed conformance
var cases embed.FS

// Cases returns the archives of conformance cases, in their folders.
func Cases() fs.FS {
	folders, _ := fs.Sub(cases, "conformance") // the name is a valid one
	return folders
}
