package world

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// ErrCutOff is the cause when a stored world needs what earlier ones sent, and those were not read.
var ErrCutOff = errors.New("it builds on earlier records of its run")

// A History is what the stored worlds of one run have sent so far. The zero value has nothing.
type History struct {
	updates int // since the last world that stood alone, and with it

	looks map[lookName]*Look
	kept  int // the weight of all that went into looks

	sheet   sheet
	terrain *Terrain // of sheet
	view    pixels.Point
}

// follow takes in what a world sends. After an error, no later world can build on a part of that.
func (h *History) follow(s *storedWorld) error {
	if s.BuildsOn == 0 {
		*h = History{looks: map[lookName]*Look{}, view: s.View}
	}
	if err := h.checkPlace(s); err != nil {
		return err
	}
	isUpdate := s.Looks != nil || s.Cells != nil || h.changesSheet(s)
	if isUpdate {
		h.updates++
	}
	err := cmp.Or(h.addLooks(s.Looks), h.updateTerrain(s))
	if err != nil {
		*h = History{}
	}
	return err
}

// checkPlace reports an error unless a world can be the next of the run.
func (h *History) checkPlace(s *storedWorld) error {
	const advice = "keep all of a run's records, in order, from one with builds_on 0"
	switch {
	case s.BuildsOn < 0:
		return errors.New("builds_on: want 0 or more")
	case s.BuildsOn > 0 && h.updates == 0:
		return fmt.Errorf("%w, but the beginning of the stream is cut off or bad; %s", ErrCutOff, advice)
	case s.BuildsOn != h.updates:
		return fmt.Errorf("%w, but some are missing or out of order (builds_on is %d where %d is due); %s",
			ErrCutOff, s.BuildsOn, h.updates, advice)
	case h.kept > mostKept:
		return errors.New("its run has sent more pictures than are kept, so it must stand alone, with builds_on 0")
	case s.BuildsOn == 0 && s.Terrain == nil:
		return errors.New("terrain: is missing, though builds_on is 0")
	default:
		return nil
	}
}

// mostNameBytes is room for any name that a game file allows.
const mostNameBytes = 256

func (h *History) addLooks(looks []storedLook) error {
	before := h.kept
	for i, s := range looks {
		if s.Kind == "" || len(s.Kind) > mostNameBytes || s.Look < 0 {
			return inItem("looks", i, fmt.Errorf("want a kind of 1 to %d bytes, and a look from 0", mostNameBytes))
		}
		picture, err := s.Art.picture()
		if err != nil {
			return inItem("looks", i, jsonio.Within("art", err))
		}
		h.kept += weight(picture)
		if h.kept-before > mostInWorld {
			return jsonio.Within("looks", errTooLarge)
		}
		kind := strings.Clone(s.Kind) // or it would keep the whole record in memory
		h.looks[lookName{kind, s.Look}] = &Look{Kind: kind, Index: s.Look, Picture: picture}
	}
	return nil
}

// changesSheet reports whether a world replaces, patches or scrolls the terrain.
func (h *History) changesSheet(s *storedWorld) bool {
	return s.Terrain != nil || s.Patches != nil || s.View != h.view
}

func (h *History) updateTerrain(s *storedWorld) error {
	if err := checkColor(s.Background); err != nil {
		return jsonio.Within("background", err)
	}
	background := pixels.Color(s.Background)
	// Worlds share a terrain for as long as it stays.
	if !h.changesSheet(s) && background == h.terrain.Background {
		return nil
	}
	h.sheet.scroll(s.View.Sub(h.view))
	h.view = s.View
	if s.Terrain != nil {
		picture, err := s.Terrain.pictureFor(pixels.Screen)
		if err != nil {
			return jsonio.Within("terrain", err)
		}
		h.sheet.patch(pixels.Point{}, picture)
	}
	for i, patch := range s.Patches {
		picture, err := patch.Art.picture()
		if err != nil {
			return inItem("patches", i, jsonio.Within("art", err))
		}
		if !picture.At(patch.At).In(pixels.Screen) {
			return inItem("patches", i, errors.New("it leaves the screen"))
		}
		h.sheet.patch(patch.At, picture)
	}
	h.terrain = h.sheet.terrain(background)
	return nil
}
