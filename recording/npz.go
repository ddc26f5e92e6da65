package recording

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/flate"
)

// zipForm reads the arrays of a .npz file that hold grids, in the order in
// which they were saved.
type zipForm struct {
	members []*zip.File
	skipped *Skipped
	name    string
	array   *arrayForm
	refusal error // why the first array that was passed over was
	found   bool
}

func (r *Reader) newZipForm(w *window, raw io.Reader) (form, error) {
	var whole io.ReaderAt
	var size int64
	if file, ok := raw.(*os.File); ok && isFile(file) {
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		whole, size = file, info.Size()
	} else {
		data, err := readItem(w, new(bytes.Buffer))
		if err != nil {
			return nil, err
		}
		whole, size = bytes.NewReader(data), int64(len(data))
	}
	archive, err := zip.NewReader(whole, size)
	if err != nil {
		return nil, fmt.Errorf("bad .npz: %w", noEOF(err))
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	return &zipForm{members: archive.File, skipped: &r.skipped}, nil
}

func (f *zipForm) next(step *Step) error {
	for {
		err := io.EOF
		if f.array != nil {
			err = f.array.next(step)
		}
		switch {
		case err == nil:
			f.found = true
			return nil
		case !errors.Is(err, io.EOF):
		case len(f.members) > 0:
			if err = f.openMember(); err == nil {
				continue
			}
		case !f.found && f.refusal != nil:
			return f.refusal
		default:
			return io.EOF
		}
		return fmt.Errorf("%s: %w", f.name, noEOF(err))
	}
}

func (f *zipForm) openMember() error {
	member := f.members[0]
	f.members, f.name, f.array = f.members[1:], member.Name, nil
	src, err := member.Open() // which holds nothing that needs closing
	if err != nil {
		return err
	}
	array, err := newArrayForm(src)
	if errors.Is(err, errNotGrids) {
		f.skipped.Others++
		if f.refusal == nil {
			f.refusal = fmt.Errorf("%s: %w", f.name, err)
		}
		return nil
	}
	f.array = array
	return err
}
