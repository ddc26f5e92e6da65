package recording

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"arcparse/pixels/picture"
	"arcparse/recording/internal/window"
)

var pictureEndings = []string{".png", ".jpg", ".jpeg", ".webp"}

// IsPictureName reports whether a file is named as one picture is.
func IsPictureName(path string) bool {
	ending := strings.ToLower(filepath.Ext(path))
	return slices.Contains(pictureEndings, ending)
}

// A folderFile is an entry of a folder, with any link followed.
type folderFile struct {
	fs.FileInfo
	isStill bool // one picture that is no GIF
	isGIF   bool
}

func inspectFile(path string) (folderFile, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return folderFile{FileInfo: info}, err
	}
	file, err := openRegular(path)
	if err != nil {
		return folderFile{}, err
	}
	defer file.Close()
	var start [16]byte               // which has room for any signature
	n, _ := file.ReadAt(start[:], 0) // reading the input reports any error
	fileType := sniff(window.Of(start[:n], 1))
	// A picture that was cut off before its signature still holds a step's place.
	isCutOff := IsPictureName(path) && n < len(start)
	return folderFile{FileInfo: info, isStill: fileType == pictureFile || isCutOff, isGIF: fileType == gifFile}, nil
}

// gatherPictures returns the input that a folder's pictures make, and the other files.
func gatherPictures(folder string, files []folderFile) (in Input, others []folderFile) {
	in = Input{Path: folder, animations: map[string][]string{}}
	addStep := func(file folderFile) {
		in.pictures = append(in.pictures, file.Name())
		in.Size += file.Size()
	}
	// Only a folder with a GIF needs the index.
	stills := sync.OnceValue(func() *stillIndex { return indexStills(folder, stillNames(files)) })
	for _, file := range files {
		name := file.Name()
		var owner string
		if file.isGIF {
			owner = stills().ownerOf(name)
		}
		switch {
		case owner != "":
			in.animations[owner] = append(in.animations[owner], name)
		case file.isStill, file.isGIF && hasOneFrame(filepath.Join(folder, name)):
			addStep(file)
		case file.isGIF && stills().fillsGap(name):
			in.animations[name] = []string{name}
			addStep(file)
		default:
			others = append(others, file)
		}
	}
	return in, others
}

func stillNames(files []folderFile) (names []string) {
	for _, file := range files {
		if file.isStill {
			names = append(names, file.Name())
		}
	}
	return names
}

func hasOneFrame(gifPath string) bool {
	file, err := openRegular(gifPath)
	if err != nil {
		return false
	}
	defer file.Close()
	animation, err := picture.NewAnimation(file)
	return err == nil && animation.Skip() == nil && !animation.More()
}
