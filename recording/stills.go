package recording

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"arcparse/pixels/picture"
)

// A folderFile is an entry of a folder, with any link followed.
type folderFile struct {
	fs.FileInfo
	still bool // one picture that is no GIF
	gif   bool
}

func lookAt(folder, name string) (folderFile, error) {
	path := filepath.Join(folder, name)
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return folderFile{FileInfo: info}, err
	}
	file, err := openRegular(path)
	if err != nil {
		return folderFile{}, err
	}
	defer file.Close()
	var head [16]byte
	n, _ := file.ReadAt(head[:], 0) // reading the input reports any error
	kind := sniff(&window{buf: head[:n], err: os.ErrClosed})
	// A picture that was cut off before its signature still holds a step's place.
	cutOff := IsPictureName(name) && n < len(head)
	return folderFile{FileInfo: info, still: kind == isPicture || cutOff, gif: kind == isGIF}, nil
}

// gatherPictures returns the input that a folder's pictures make, and the other files.
func gatherPictures(folder string, files []folderFile) (pictures Input, others []folderFile) {
	pictures = Input{Path: folder, Animations: map[string][]string{}}
	stills := sync.OnceValue(func() *stillIndex { return indexStills(folder, stillNames(files)) })
	for _, file := range files {
		var owner string
		if file.gif {
			owner = stills().ownerOf(file.Name())
		}
		switch {
		case owner != "":
			pictures.Animations[owner] = append(pictures.Animations[owner], file.Name())
		case file.still || file.gif && hasOneFrame(filepath.Join(folder, file.Name())):
			pictures.Pictures = append(pictures.Pictures, file.Name())
			pictures.Size += file.Size()
		case file.gif && stills().fillsGap(file.Name()):
			pictures.Animations[file.Name()] = []string{file.Name()}
			pictures.Pictures = append(pictures.Pictures, file.Name())
			pictures.Size += file.Size()
		default:
			others = append(others, file)
		}
	}
	return pictures, others
}

func stillNames(files []folderFile) (names []string) {
	for _, file := range files {
		if file.still {
			names = append(names, file.Name())
		}
	}
	return names
}

func hasOneFrame(path string) bool {
	file, err := openRegular(path)
	if err != nil {
		return false
	}
	defer file.Close()
	animation, err := picture.NewAnimation(file)
	return err == nil && animation.Skip() == nil && !animation.More()
}
