package view

import (
	"cmp"
	"slices"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/pixels"
)

// tell gives a step of a game without an engine its story, and returns its regions with marks for
// what happened. drawn and regions are those of the record's world.
func (r *Replay) tell(
	s *step, source *arc.Step, record *parse.Record, drawn *pixels.Grid, regions []pixels.Region,
) []pixels.Region {
	// A stored world has no frame but the one that it draws.
	frame := cmp.Or(source.Grid, drawn)
	told := r.tracker.Step(&arc.Step{Header: record.Header, Grid: frame, Animation: source.Animation})
	s.Story = string(told.AppendText(nil))
	if frame == nil {
		return nil
	}
	return slices.Concat(regions, happenings(told.Regions(), regions))
}

// happenings returns the moves and events among the regions of a scene. The record on the page has
// no field for them, so each stands for the part of the world that has its box, or else for the terrain.
func happenings(scene, world []pixels.Region) (marks []pixels.Region) {
	for _, mark := range scene {
		if mark.Layer != "moves" && mark.Layer != "events" {
			continue
		}
		mark.Field = "terrain"
		i := slices.IndexFunc(world, func(part pixels.Region) bool { return part.Box == mark.Box })
		if i >= 0 {
			mark.Field = world[i].Field
		}
		marks = append(marks, mark)
	}
	return marks
}
