//go:build unix

package listing_test

import (
	"errors"
	"os"
	"slices"
	"syscall"
	"testing"

	"github.com/russet-basic/russet/basic/listing"
)

func TestWriteFileKeepsLinkAndMode(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("real", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("real", "link"); err != nil {
		t.Fatal(err)
	}
	if err := listing.WriteFile("link", []byte("new")); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat("real"); err != nil || info.Size() != 3 || info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %+v, error %v", info, err)
	}
}

func TestWriteFileKeepsOtherNames(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.WriteFile("real", []byte("older"), 0o644), os.Link("real", "hard"), os.Mkdir("in", 0o755), os.Symlink("../new", "in/dangling"))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"short", "rather longer", "s"} {
		for written, other := range map[string]string{"hard": "real", "in/dangling": "new"} {
			err := listing.WriteFile(written, []byte(text))
			if got, _ := os.ReadFile(other); string(got) != text || err != nil {
				t.Errorf("by way of %s, %s has %q; error %v", written, other, got, err)
			}
		}
	}
}

func TestWriteFileKeepsTheOwner(t *testing.T) {
	t.Chdir(t.TempDir())
	groups, _ := os.Getgroups()
	user, group := os.Getuid(), slices.Max(append(groups, os.Getgid()))
	if user == 0 { // only root can give a file away
		user, group = 1234, 5678
	}
	err := errors.Join(os.WriteFile("f", nil, 0o664), os.Chown("f", user, group), listing.WriteFile("f", []byte("new")))
	if err != nil {
		t.Fatal(err)
	}
	info, _ := os.Stat("f")
	if stat := info.Sys().(*syscall.Stat_t); int(stat.Uid) != user || int(stat.Gid) != group {
		t.Errorf("it is now %d:%d's, and was %d:%d's", stat.Uid, stat.Gid, user, group)
	}
}
