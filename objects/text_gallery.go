package objects

import (
	"fmt"
	"strings"

	"arcparse/learn/world"
	"arcparse/pixels"
)

const (
	// largestPlain is the number of pixels up to which a picture is always given pixel by pixel.
	largestPlain = 16 * 16
	// longestPicture is the size in bytes to which a larger one is brought down.
	longestPicture = 700
)

// A gallery is the pictures of one description.
type gallery struct {
	page    *page
	waiting []exhibit
	text    string
	key     string // colorKey, once the description needs it
}

// An exhibit is a picture that the run has not been given yet.
type exhibit struct {
	text      string
	hasDigits bool   // and so needs the key to the colours
	given     func() // notes that it has been
}

// colorKey says which digit is which colour.
var colorKey = func() string {
	words := make([]string, pixels.Colors)
	for color, name := range pixels.ColorNames {
		words[color] = fmt.Sprintf("%x %s", color, name)
	}
	return "Digits are colours: " + strings.Join(words, ", ") + ".\n"
}()

// newGallery returns a gallery in which the looks wait that have had no picture.
func (n *narrator) newGallery(groups []*group, p *page) *gallery {
	if n.pictured == nil || len(n.pictured) >= mostRemembered {
		n.pictured = map[string]*pixels.ColorSprite{}
	}
	g := &gallery{page: p}
	waits := map[string]bool{}
	for _, group := range groups {
		look := group.pieces[0].Look
		name := lookName(look)
		given := n.pictured[name]
		if waits[name] || given != nil && given.Equal(look.Picture) {
			continue
		}
		waits[name] = true
		text, hasDigits := drawLook(look)
		g.waiting = append(g.waiting, exhibit{text, hasDigits, func() { n.pictured[name] = look.Picture }})
	}
	return g
}

// keySize returns the room that the key to the colours still needs.
func (g *gallery) keySize() int {
	if g.key == "" {
		return len(colorKey)
	}
	return 0
}

// addKey gives the description the key to the colours, unless it has that already.
func (g *gallery) addKey() {
	if g.key == "" {
		g.key = g.page.take(colorKey)
	}
}

// show adds up to some number of the waiting pictures, as far as they fit in some room.
func (g *gallery) show(most, room int) {
	var later []exhibit
	for _, e := range g.waiting {
		size := len(e.text)
		if e.hasDigits {
			size += g.keySize()
		}
		if most == 0 || size > room {
			later = append(later, e)
			continue
		}
		most--
		room -= size
		if e.hasDigits {
			g.addKey()
		}
		g.text += g.page.take(e.text)
		e.given()
	}
	g.waiting = later
}

// drawLook returns the picture of a look under its name.
func drawLook(look *world.Look) (text string, hasDigits bool) {
	title := "New: " + lookName(look)
	size := look.Picture.Bounds()
	census := censusOf(look.Picture)
	if census.counts[census.main] == size.Area() {
		return title + " is solid " + pixels.ColorNames[census.main] + ".\n", false
	}
	whole := "\n" + look.Picture.String() + "\n"
	if size.Area() <= largestPlain {
		return title + whole, true
	}
	folded, exact := foldToFit(look.Picture, false, min(len(whole), longestPicture))
	if !exact && len(whole) <= longestPicture {
		return title + whole, true
	}
	return title + ", counted from its top left. " + folded, true
}
