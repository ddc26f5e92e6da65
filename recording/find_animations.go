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

const (
	// mostNumbers bounds the numbers of a name that may be the step's.
	mostNumbers = 16
	// mostCompared bounds the stills that a GIF's end is compared with for one
	// number. Several have the same where each level counts its steps anew.
	mostCompared = 32
)

// A numberInName is a number in a file's name. Numbers are spelt without leading
// zeros, so the second in G50t_step_003.png has the stem "g50t_step_" and the value "3".
type numberInName struct {
	stem        string // the name before it
	value       string
	standsAlone bool // whether no letter touches it, as one does in "g50t"
}

// nameUpTo returns the name up to the number's end.
func (n numberInName) nameUpTo() string { return n.stem + n.value }

// textAndNumber matches the text before a number, and the number without its leading zeros.
var textAndNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\D*)0*(\d+)`) })

func numbersIn(name string) (numbers []numberInName) {
	name = strings.TrimSuffix(name, filepath.Ext(name))
	name = strings.ToLower(name)
	isLetter := func(at int) bool { return at >= 0 && at < len(name) && isLowerCase(name[at]) }
	before := ""
	for _, match := range textAndNumber().FindAllStringSubmatchIndex(name, -1) {
		textStart, textEnd := match[2], match[3]
		valueStart, valueEnd := match[4], match[5]
		number := numberInName{
			stem:        before + name[textStart:textEnd],
			value:       name[valueStart:valueEnd],
			standsAlone: !isLetter(textEnd-1) && !isLetter(valueEnd),
		}
		numbers = append(numbers, number)
		before = number.nameUpTo()
	}
	return numbers
}

func isLowerCase(c byte) bool { return c >= 'a' && c <= 'z' }

// A stillIndex finds the stills of a folder by their step numbers.
type stillIndex struct {
	folder  string
	byName  map[string]string   // by the name up to the number's end
	byValue map[string][]string // by the number alone
	stems   map[string]bool     // the names before the number, if there are several stills
}

func indexStills(folder string, stills []string) *stillIndex {
	index := &stillIndex{
		folder:  folder,
		byName:  map[string]string{},
		byValue: map[string][]string{},
		stems:   map[string]bool{},
	}
	names := make(numberedNames, len(stills))
	for i, still := range stills {
		names[i] = numbersIn(still)
	}
	place := names.stepPlace()
	for i, still := range stills {
		number, ok := names.candidate(i, place)
		if !ok {
			continue
		}
		index.byName[number.nameUpTo()] = still
		index.byValue[number.value] = append(index.byValue[number.value], still)
		// One still is no series that could have a gap.
		index.stems[number.stem] = len(stills) > 1
	}
	return index
}

// numberedNames holds the numbers in the name of each still.
type numberedNames [][]numberInName

// candidate returns the number at a place in one name, if it could be a step's.
func (names numberedNames) candidate(name, place int) (number numberInName, ok bool) {
	if place >= len(names[name]) {
		return numberInName{}, false
	}
	number = names[name][place]
	// With no other name to differ from, a number inside a word is taken for a part of it.
	return number, len(names) > 1 || number.standsAlone
}

// stepPlace returns the first place among the numbers up to which the most names differ.
func (names numberedNames) stepPlace() (best int) {
	mostDistinct := 0
	for place := range mostNumbers {
		distinct := map[string]bool{}
		for i := range names {
			if number, ok := names.candidate(i, place); ok {
				distinct[number.nameUpTo()] = true
			}
		}
		if len(distinct) > mostDistinct {
			best = place
			mostDistinct = len(distinct)
		}
	}
	return best
}

// ownerOf returns the still whose animation a GIF is, or "".
func (index *stillIndex) ownerOf(gif string) string {
	numbers := numbersIn(gif)
	for _, number := range numbers {
		if still, ok := index.byName[number.nameUpTo()]; ok {
			return still
		}
	}
	var candidates []string
	for _, number := range numbers {
		stills := index.byValue[number.value]
		candidates = append(candidates, stills[:min(len(stills), mostCompared)]...)
	}
	return index.endsOn(gif, candidates)
}

// fillsGap reports whether a GIF without a still is named as one of the stills, so that it is a step among them.
func (index *stillIndex) fillsGap(gif string) bool {
	return slices.ContainsFunc(numbersIn(gif), func(n numberInName) bool { return index.stems[n.stem] })
}

// endsOn returns the first of some stills that a GIF ends on, or "". A file that
// cannot be read matches none, and reading the input reports why.
func (index *stillIndex) endsOn(gif string, stills []string) string {
	if len(stills) == 0 {
		return ""
	}
	ending := picture.EndingOf(index.readFile(gif))
	if ending == nil {
		return ""
	}
	for _, still := range stills {
		if ending.LooksLike(index.readFile(still)) {
			return still
		}
	}
	return ""
}

// readFile returns as much as it gets of a file, or nil if that cannot be opened.
func (index *stillIndex) readFile(name string) []byte {
	file, err := openRegular(filepath.Join(index.folder, name))
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := readWhole(file, new(bytes.Buffer), func() {})
	return data
}
