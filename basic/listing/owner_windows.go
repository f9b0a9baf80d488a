package listing

import (
	"io/fs"
	"os"
	"syscall"
)

// names is how many hard links an open file has, or 0 if that cannot be told.
func names(f *os.File, _ fs.FileInfo) int {
	var info syscall.ByHandleFileInformation
	_ = syscall.GetFileInformationByHandle(syscall.Handle(f.Fd()), &info)
	return int(info.NumberOfLinks)
}

// copyOwner does nothing: a new file gets its folder's access list.
func copyOwner(*os.File, fs.FileInfo) error { return nil }
