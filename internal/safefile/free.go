package safefile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// CommitFree gives the file the first of name(0), name(1) and so on under which
// nothing is lost, and returns it. Such a name is free, or it is that of a file
// which this one [File.Extends].
func (f *File) CommitFree(name func(try int) string) (string, error) {
	for try := 0; ; try++ {
		path := name(try)
		// An empty file holds the name against other programs until the rename.
		placeholder, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, FileMode)
		switch {
		case err == nil:
			_ = placeholder.Close() // nothing was written
		case !errors.Is(err, fs.ErrExist):
			return "", f.failure(err)
		case !f.Extends(path):
			continue
		}
		return path, f.commitAs(path)
	}
}

// Extends reports whether the file begins with all the bytes of another, which is not empty.
func (f *File) Extends(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	// An empty file may be another program's placeholder.
	if info.Size() == 0 || info.Size() > f.size {
		return false
	}
	other, err := os.Open(path)
	if err != nil {
		return false
	}
	defer other.Close()
	_, err = io.Copy(&comparer{want: io.NewSectionReader(f.file, 0, f.size)}, other)
	return err == nil
}

// A comparer takes only the bytes that a reader gives next.
type comparer struct {
	want   io.Reader
	buffer bytes.Buffer
}

var errDiffers = errors.New("the files differ")

func (c *comparer) Write(p []byte) (int, error) {
	c.buffer.Reset()
	_, err := io.CopyN(&c.buffer, c.want, int64(len(p)))
	if err != nil || !bytes.Equal(p, c.buffer.Bytes()) {
		return 0, errDiffers
	}
	return len(p), nil
}
