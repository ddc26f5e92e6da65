package recording

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
)

// zipForm reads the frames of a .npz file: one array, or a series of single
// grids as np.savez(file, *grids) writes.
type zipForm struct {
	members []*zip.File // that are yet to be read
	name    string
	array   *arrayForm
	large   func()
}

// A gridArray is a member that holds grids.
type gridArray struct {
	member *zip.File
	name   string // as NumPy gives it
	count  int
}

func (r *Reader) newZipForm(w *window, raw io.Reader) (form, error) {
	archive, err := r.openZip(w, raw)
	if err != nil {
		return nil, err
	}
	arrays, err := gridArrays(archive.File)
	if err != nil {
		return nil, err
	}
	r.skipped.Others += len(archive.File) - len(arrays)
	chosen, err := chooseArrays(arrays, r.opts.Frames)
	if err == nil && r.opts.Frames == "" {
		err = checkOthers(archive.File, chosen)
	}
	form := &zipForm{large: r.opts.Large}
	for _, array := range chosen {
		form.members = append(form.members, array.member)
	}
	return form, err
}

func (r *Reader) openZip(w *window, raw io.Reader) (*zip.Reader, error) {
	var whole io.ReaderAt
	var size int64
	if file, ok := raw.(*os.File); ok && isFile(file) {
		info, err := file.Stat()
		if err != nil {
			return nil, err
		}
		whole, size = file, info.Size()
	} else {
		data, err := readWhole(w, new(bytes.Buffer), r.opts.Large)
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
	return archive, nil
}

// gridArrays looks at each member's header. If none holds grids, it says why the first does not.
func gridArrays(members []*zip.File) (arrays []gridArray, err error) {
	var refusal error
	for _, member := range members {
		array, err := openArray(member, nil)
		switch {
		case errors.Is(err, errNotGrids):
			refusal = cmp.Or(refusal, err)
		case err != nil:
			return nil, err
		default:
			arrays = append(arrays, gridArray{member, strings.TrimSuffix(member.Name, ".npy"), array.count})
		}
	}
	if len(arrays) == 0 {
		return nil, refusal
	}
	return arrays, nil
}

func openArray(member *zip.File, large func()) (array *arrayForm, err error) {
	src, err := member.Open() // which holds nothing that needs closing
	if err == nil {
		array, err = newArrayForm(src, large)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", member.Name, noEOF(err))
	}
	return array, nil
}

// chooseArrays returns the arrays that make up one run. Beside the frames there
// may be next frames or masks, which nothing but the user's word tells apart.
func chooseArrays(arrays []gridArray, wanted string) ([]gridArray, error) {
	chosen := arrays
	if wanted != "" {
		chosen = slices.DeleteFunc(slices.Clone(arrays), func(a gridArray) bool { return a.name != wanted })
	}
	if len(chosen) == 0 {
		chosen = slices.DeleteFunc(slices.Clone(arrays), func(a gridArray) bool { return seriesName(a.name) != strings.TrimRight(wanted, "_-") })
	}
	breaksSeries := func(a gridArray) bool { return a.count != 1 || seriesName(a.name) != seriesName(chosen[0].name) }
	switch {
	case len(chosen) == 0 && len(arrays) > 0:
		return nil, fmt.Errorf("--frames %.40q names none of the arrays of grids: %s", wanted, listArrays(arrays))
	case len(chosen) > 1 && slices.ContainsFunc(chosen, breaksSeries):
		return nil, fmt.Errorf("several arrays hold grids: %s; choose one with --frames NAME", listArrays(arrays))
	}
	return chosen, nil
}

// checkOthers refuses a file in which the frames could as well be an array of a shape that is not read.
func checkOthers(members []*zip.File, chosen []gridArray) error {
	isChosen, cells := map[*zip.File]bool{}, uint64(0)
	for _, array := range chosen {
		isChosen[array.member] = true
		cells += uint64(array.count) * gridCells
	}
	for _, member := range members {
		if !isChosen[member] && member.UncompressedSize64 >= cells {
			return fmt.Errorf("%.40s is large enough to be the frames, but is no 64×64 grids; if these are, name them with --frames NAME: %s",
				member.Name, listArrays(chosen))
		}
	}
	return nil
}

// seriesName returns a name without the number at its end.
func seriesName(name string) string { return strings.TrimRight(name, "0123456789_-") }

func listArrays(arrays []gridArray) string {
	const most = 8
	var names []string
	for _, array := range arrays[:min(len(arrays), most)] {
		names = append(names, fmt.Sprintf("%.40s (%d)", array.name, array.count))
	}
	if len(arrays) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

func (f *zipForm) next(step *Item) error {
	for {
		err := io.EOF
		if f.array != nil {
			err = f.array.next(step)
		}
		switch {
		case err == nil:
			return nil
		case !errors.Is(err, io.EOF):
			return fmt.Errorf("%s: %w", f.name, noEOF(err))
		case len(f.members) == 0:
			return io.EOF
		}
		f.name = f.members[0].Name
		f.array, err = openArray(f.members[0], f.large)
		if err != nil {
			return err
		}
		f.members = f.members[1:]
	}
}
