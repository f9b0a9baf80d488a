//go:build !unix && !windows

package listing

import (
	"io/fs"
	"os"
)

func names(*os.File, fs.FileInfo) int       { return 1 }
func copyOwner(*os.File, fs.FileInfo) error { return nil }
