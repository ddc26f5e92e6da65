package world

import (
	"errors"
	"fmt"
	"slices"

	"arcparse/internal/jsonio"
	"arcparse/learn/hud"
	"arcparse/pixels"
)

var errTooLarge = fmt.Errorf("the pictures come to more than the limit of %d screens", mostInWorld/pixels.Screen.Area())

// A Decoder reads the worlds that an [Encoder] wrote, of any number of runs. The zero value is
// ready for use, by one goroutine. Its worlds share their terrains and looks.
type Decoder struct {
	json jsonio.Decoder[storedWorld]
	// posed spares making a sprite again for each world that has it.
	posed       map[posedLook]*pixels.ColorSprite
	posedWeight int
}

type posedLook struct {
	look *Look
	pose Pose
}

// Decode reads the next world of the run that has some history, and adds to that. The text must
// be valid JSON. The world can be drawn, but is yet to be given to [World.Validate].
func (d *Decoder) Decode(text string, history *History) (*World, error) {
	s, err := d.json.Decode(text)
	if err != nil {
		return nil, err
	}
	if d.json.Text("cells") != "" {
		s.Cells = true // only that it is there counts
	}
	if err := history.follow(&s); err != nil {
		return nil, err
	}
	w := &World{Scene: s.Scene, View: s.View, Terrain: history.terrain, Lattice: s.Lattice}
	w.Pieces, err = d.pieces(s.Pieces, history)
	if err != nil {
		return nil, err
	}
	for i, bar := range s.Bars {
		picture, err := bar.Art.pictureFor(bar.Box)
		if err != nil {
			return nil, inItem("bars", i, jsonio.Within("art", err))
		}
		w.Bars = append(w.Bars,
			hud.Bar{Box: bar.Box, Fill: bar.Fill, Color: bar.Color, Ticked: bar.Ticked, Picture: picture})
	}
	for i, counter := range s.Counters {
		picture, err := counter.Art.pictureFor(counter.Box)
		if err != nil {
			return nil, inItem("counters", i, jsonio.Within("art", err))
		}
		w.Counters = append(w.Counters, hud.Counter{Box: counter.Box, Picture: picture})
	}
	return w, nil
}

func (d *Decoder) pieces(stored []storedPiece, history *History) ([]Piece, error) {
	if d.posed == nil || d.posedWeight > mostKept {
		d.posed = map[posedLook]*pixels.ColorSprite{}
		d.posedWeight = 0
	}
	pieces := make([]Piece, len(stored))
	total := 0
	for i := range stored {
		if err := d.piece(&stored[i], history, &pieces[i]); err != nil {
			return nil, inItem("pieces", i, err)
		}
		total += weight(pieces[i].Sprite)
		if total > mostInWorld {
			return nil, jsonio.Within("pieces", errTooLarge)
		}
	}
	return pieces, nil
}

func (d *Decoder) piece(s *storedPiece, history *History, p *Piece) error {
	look := history.looks[lookName{s.Kind, s.Look}]
	if look == nil {
		return fmt.Errorf("no record of its run has sent look %d of the kind %.40q", s.Look, s.Kind)
	}
	pose, err := s.pose(look.Picture)
	if err != nil {
		return err
	}
	*p = Piece{ID: s.ID, Look: look, Pose: pose, Sprite: d.sprite(look, pose), At: s.Box.Corner(), Click: s.Click}
	if s.At != nil {
		p.At = *s.At
	}
	// A box follows from the rest, so one that does not is a fault, such as a turn that was added by hand.
	if p.Box() != s.Box {
		return fmt.Errorf("its box is %v, but its picture covers %v", s.Box, p.Box())
	}
	return nil
}

func (d *Decoder) sprite(look *Look, pose Pose) *pixels.ColorSprite {
	if pose == AsDrawn {
		return look.Picture
	}
	key := posedLook{look, pose}
	sprite := d.posed[key]
	if sprite == nil {
		sprite = pose.Apply(look.Picture)
		d.posed[key] = sprite
		d.posedWeight += weight(sprite)
	}
	return sprite
}

// pose returns the pose of a piece, if its picture can take that.
func (s *storedPiece) pose(picture *pixels.ColorSprite) (Pose, error) {
	const fullTurn = 4
	pose := Pose{Mirrored: s.Mirrored, Turns: s.Turns, Scale: s.Scale, Colors: OwnColors}
	if s.Turns < 0 || s.Turns >= fullTurn {
		return pose, jsonio.Within("turns", fmt.Errorf("want 0 to %d, got %d", fullTurn-1, s.Turns))
	}
	most := picture.MostScale()
	if s.Scale < 1 || s.Scale > most {
		return pose, jsonio.Within("scale", fmt.Errorf("want 1 to %d, which fits the screen, got %d", most, s.Scale))
	}
	for i, pair := range s.Colors {
		if len(pair) != 2 || slices.Min(pair) < 0 || slices.Max(pair) >= pixels.Colors {
			return pose, inItem("colors", i, errors.New("want two colours from 0 to 15"))
		}
		pose.Colors[pair[0]] = pixels.Color(pair[1])
	}
	return pose, nil
}

// inItem says that an error is about an item of a list.
func inItem(key string, index int, err error) error {
	return jsonio.Within(fmt.Sprintf("%s[%d]", key, index), err)
}
