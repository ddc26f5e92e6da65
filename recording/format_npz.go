package recording

// A .npz file is a zip file of arrays. Its frames are one array, or a series of
// single grids with numbered names, as np.savez(file, *grids) writes. Beside them
// there may be next frames or masks, which nothing but the user's word tells apart.
// So where there is any doubt, the file is refused until [Options.Frames] names them.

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

	"arcparse/arc"
)

// npzFormat reads the arrays that were chosen, one after another.
type npzFormat struct {
	unread []gridArray
	large  func() // see [Options.Large]

	current     *npyFormat
	currentName string
}

// A gridArray is a member of the zip file that holds grids.
type gridArray struct {
	member *zip.File
	name   string // as NumPy gives it
	grids  int
}

// newNpzFormat reads from file if there is one, and else from src.
func (r *Reader) newNpzFormat(src io.Reader, file *os.File) (frameFormat, error) {
	archive, err := r.openZip(src, file)
	if err != nil {
		return nil, err
	}
	arrays, err := gridArrays(archive.File)
	if err != nil {
		return nil, err
	}
	r.skipped.others += len(archive.File) - len(arrays)
	chosen, err := chooseArrays(arrays, r.opts.Frames)
	if err == nil && r.opts.Frames == "" {
		err = checkOtherMembers(archive.File, chosen)
	}
	return &npzFormat{unread: chosen, large: r.opts.Large}, err
}

func (f *npzFormat) next(step *arc.Step) (err error) {
	for {
		if f.current != nil {
			err = f.current.next(step)
			if err == nil {
				return nil
			}
			if !errors.Is(err, io.EOF) {
				return memberError(f.currentName, err)
			}
		}
		if len(f.unread) == 0 {
			return io.EOF
		}
		member := f.unread[0].member
		f.unread = f.unread[1:]
		f.currentName = member.Name
		f.current, err = openArray(member, f.large)
		if err != nil {
			return err
		}
	}
}

func memberError(name string, err error) error { return fmt.Errorf("%s: %w", name, noEOF(err)) }

func (r *Reader) openZip(src io.Reader, file *os.File) (*zip.Reader, error) {
	whole, size, err := r.randomAccess(src, file)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(whole, size)
	if err != nil {
		return nil, fmt.Errorf("bad .npz: %w", noEOF(err))
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	return archive, nil
}

// randomAccess returns the file or else all of src, as a zip file lists its members at its end.
func (r *Reader) randomAccess(src io.Reader, file *os.File) (whole io.ReaderAt, size int64, err error) {
	if file == nil {
		data, err := readWhole(src, new(bytes.Buffer), r.opts.Large)
		return bytes.NewReader(data), int64(len(data)), err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, 0, err
	}
	return file, info.Size(), nil
}

// gridArrays looks at each member's header. If none holds grids, it says why the first does not.
func gridArrays(members []*zip.File) (arrays []gridArray, err error) {
	var firstRefusal error
	for _, member := range members {
		array, err := openArray(member, nil) // only grids call for much memory
		switch {
		case errors.Is(err, errNotGrids):
			firstRefusal = cmp.Or(firstRefusal, err)
		case err != nil:
			return nil, err
		default:
			name := strings.TrimSuffix(member.Name, ".npy")
			arrays = append(arrays, gridArray{member: member, name: name, grids: array.header.grids})
		}
	}
	if len(arrays) == 0 {
		return nil, firstRefusal
	}
	return arrays, nil
}

func openArray(member *zip.File, large func()) (*npyFormat, error) {
	src, err := member.Open() // which holds nothing that needs closing
	if err != nil {
		return nil, memberError(member.Name, err)
	}
	array, err := newNpyFormat(src, large)
	if err != nil {
		return nil, memberError(member.Name, err)
	}
	return array, nil
}

// chooseArrays returns the arrays that make up one run.
func chooseArrays(arrays []gridArray, wanted string) ([]gridArray, error) {
	chosen := arrays
	if wanted != "" {
		chosen = arraysCalled(arrays, wanted)
	}
	switch {
	case len(chosen) == 0 && len(arrays) > 0:
		return nil, fmt.Errorf("--frames %.40q names none of the arrays of grids: %s", wanted, listArrays(arrays))
	case len(chosen) > 1 && !isSeries(chosen):
		return nil, fmt.Errorf("several arrays hold grids: %s; choose one with --frames NAME", listArrays(arrays))
	}
	return chosen, nil
}

// arraysCalled returns the array that has a name, or else those of the series that has it.
func arraysCalled(arrays []gridArray, name string) []gridArray {
	var exact, series []gridArray
	for _, array := range arrays {
		if array.name == name {
			exact = append(exact, array)
		}
		if array.seriesName() == strings.TrimRight(name, "_-") {
			series = append(series, array)
		}
	}
	if len(exact) > 0 {
		return exact
	}
	return series
}

// isSeries reports whether the arrays are single grids whose names differ only in a number.
func isSeries(arrays []gridArray) bool {
	breaksSeries := func(a gridArray) bool { return a.grids != 1 || a.seriesName() != arrays[0].seriesName() }
	return !slices.ContainsFunc(arrays, breaksSeries)
}

// seriesName returns the array's name without the number at its end.
func (a gridArray) seriesName() string { return strings.TrimRight(a.name, "0123456789_-") }

// checkOtherMembers refuses a file in which the frames could as well be an array of a shape that is not read.
func checkOtherMembers(members []*zip.File, chosen []gridArray) error {
	isChosen := map[*zip.File]bool{}
	var cells uint64
	for _, array := range chosen {
		isChosen[array.member] = true
		cells += uint64(array.grids) * gridCells
	}
	for _, member := range members {
		// A cell takes a byte at least.
		if !isChosen[member] && member.UncompressedSize64 >= cells {
			return fmt.Errorf("%.40s is large enough to be the frames, but is no 64×64 grids; "+
				"if these are, name them with --frames NAME: %s", member.Name, listArrays(chosen))
		}
	}
	return nil
}

func listArrays(arrays []gridArray) string {
	const mostListed = 8
	var names []string
	for _, array := range arrays[:min(len(arrays), mostListed)] {
		names = append(names, fmt.Sprintf("%.40s (%d)", array.name, array.grids))
	}
	if len(arrays) > mostListed {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}
