package recording

// Recorders often save a GIF of a step's animation beside its still, and the two
// share the step's number. Names hold other numbers too, as in
// ls20_step_0003_ACTION4.png, so the step's is the first by which all stills differ.
//
// A GIF belongs to a still if the two names are alike up to that number. One that
// only has the number somewhere may be a whole episode, so it must also end on the still.

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"arcparse/pixels/picture"
)

// A numberInName is a number in a file's name.
type numberInName struct {
	value string // without leading zeros
	upTo  string // the name up to its end, with all numbers spelt that way
	alone bool   // whether no letter touches it, as one does in "g50t"
}

func (n numberInName) stem() string { return strings.TrimSuffix(n.upTo, n.value) }

var digitRun = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\D*)0*(\d+)`) })

func numbersIn(name string) (numbers []numberInName) {
	name = strings.ToLower(strings.TrimSuffix(name, filepath.Ext(name)))
	isLetter := func(at int) bool { return at >= 0 && at < len(name) && name[at] >= 'a' && name[at] <= 'z' }
	upTo := ""
	for _, match := range digitRun().FindAllStringSubmatchIndex(name, -1) {
		textEnd, valueStart, end := match[3], match[4], match[5]
		upTo += name[match[0]:textEnd] + name[valueStart:end]
		numbers = append(numbers, numberInName{name[valueStart:end], upTo, !isLetter(textEnd-1) && !isLetter(end)})
	}
	return numbers
}

// A stillIndex finds the stills of a folder by their step numbers.
type stillIndex struct {
	folder  string
	byName  map[string]string   // by the name up to the number
	stems   map[string]bool     // the names before the number
	byValue map[string][]string // by the number alone
}

func indexStills(folder string, stills []string) *stillIndex {
	numbers := make([][]numberInName, len(stills))
	for i, still := range stills {
		numbers[i] = numbersIn(still)
	}
	index := &stillIndex{folder: folder, byName: map[string]string{}, stems: map[string]bool{}, byValue: map[string][]string{}}
	place := stepPlace(numbers)
	for i, still := range stills {
		if place >= len(numbers[i]) {
			continue
		}
		number := numbers[i][place]
		if len(stills) > 1 || number.alone {
			index.byName[number.upTo] = still
			index.stems[number.stem()] = len(stills) > 1
			index.byValue[number.value] = append(index.byValue[number.value], still)
		}
	}
	return index
}

// stepPlace returns the first place among the numbers of some names up to which the most of them differ.
func stepPlace(names [][]numberInName) (best int) {
	const mostNumbers = 16
	most := 0
	for place := range mostNumbers {
		distinct := map[string]bool{}
		for _, numbers := range names {
			if place < len(numbers) && (len(names) > 1 || numbers[place].alone) {
				distinct[numbers[place].upTo] = true
			}
		}
		if len(distinct) > most {
			best, most = place, len(distinct)
		}
	}
	return best
}

// ownerOf returns the still whose animation a GIF is, or "".
func (index *stillIndex) ownerOf(gif string) string {
	numbers := numbersIn(gif)
	for _, number := range numbers {
		if still := index.byName[number.upTo]; still != "" {
			return still
		}
	}
	const mostTried = 32 // stills with one number, as in each level
	for _, number := range numbers {
		stills := index.byValue[number.value]
		for _, still := range stills[:min(len(stills), mostTried)] {
			if index.endsOn(gif, still) {
				return still
			}
		}
	}
	return ""
}

// fillsGap reports whether a GIF without a still is named as one of the stills, so that it is a step among them.
func (index *stillIndex) fillsGap(gif string) bool {
	return slices.ContainsFunc(numbersIn(gif), func(n numberInName) bool { return index.stems[n.stem()] })
}

// endsOn is false for a file that cannot be read. Reading the input reports why.
func (index *stillIndex) endsOn(gif, still string) bool {
	var files [2][]byte
	for i, name := range [...]string{gif, still} {
		file, err := openRegular(filepath.Join(index.folder, name))
		if err != nil {
			return false
		}
		files[i], _ = readWhole(file, new(bytes.Buffer), func() {})
		_ = file.Close() // it was only read
	}
	return picture.EndsOn(files[0], files[1])
}
