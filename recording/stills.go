package recording

// The stills of a folder are the steps of one input. Recorders often save a GIF
// of a step's animation beside its still, and the two share the step's number.
// Names hold other numbers too, as in ls20_step_0003_ACTION4.png, so a still is
// known by its numbers up to the first that no other still shares.

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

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
	var stills stillsByNumber
	for _, file := range files {
		if file.gif && stills == nil {
			stills = numberStills(files)
		}
		var owner string
		if file.gif {
			owner = stills.ownerOf(file.Name())
		}
		switch {
		case owner != "":
			pictures.Animations[owner] = append(pictures.Animations[owner], file.Name())
		case file.still || file.gif && hasOneFrame(filepath.Join(folder, file.Name())):
			pictures.Pictures = append(pictures.Pictures, file.Name())
			pictures.Size += file.Size()
		default:
			others = append(others, file)
		}
	}
	return pictures, others
}

// stillsByNumber holds, for each way in which the numbers in a name can begin,
// the still whose numbers begin so, or "" if there are several.
type stillsByNumber map[string]string

func numberStills(files []folderFile) stillsByNumber {
	stills := stillsByNumber{}
	for _, file := range files {
		if !file.still {
			continue
		}
		for _, key := range numberKeys(file.Name()) {
			_, shared := stills[key]
			stills[key] = file.Name()
			if shared {
				stills[key] = ""
			}
		}
	}
	return stills
}

func (stills stillsByNumber) ownerOf(gif string) string {
	for _, key := range numberKeys(gif) {
		if stills[key] != "" {
			return stills[key]
		}
	}
	return ""
}

// numberKeys returns the first number in a name, the first two, and so on, as they are spelt.
func numberKeys(name string) (keys []string) {
	key := ""
	for number := range strings.FieldsFuncSeq(name, func(c rune) bool { return !unicode.IsDigit(c) }) {
		key += " " + number
		keys = append(keys, key)
	}
	return keys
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
