//go:build unix

package listing

import (
	"io/fs"
	"os"
	"syscall"
)

// names is how many hard links an open file has.
func names(_ *os.File, info fs.FileInfo) int { return int(info.Sys().(*syscall.Stat_t).Nlink) }

// copyOwner gives a file the owner and the group of another.
func copyOwner(f *os.File, from fs.FileInfo) error {
	stat := from.Sys().(*syscall.Stat_t)
	if err := f.Chown(int(stat.Uid), int(stat.Gid)); err != nil {
		return fs.ErrPermission // whatever the file system's reason, it cannot be done
	}
	return nil
}
