package verify

import (
	"fmt"

	"arcparse/arc"
	"arcparse/verify/model"
)

// impossibleCounters holds a step's state and count of levels against those some
// steps before it, by what is true of any game. It needs no engine.
func impossibleCounters(last, now *arc.Header, missing int, empty bool) *model.Mismatch {
	counted := last.Levels != arc.UnknownCount && now.Levels != arc.UnknownCount
	over := last.State == arc.Win || last.State == arc.GameOver
	switch most := last.Levels + arc.Count(1+missing); {
	case counted && now.Levels > most:
		return &model.Mismatch{Field: "levels_completed", Expected: fmt.Sprint("at most ", most), Seen: fmt.Sprint(now.Levels)}
	case missing > 0 || now.State == arc.UnknownState:
	case now.State == arc.Win && last.State == arc.GameOver,
		over && !empty && now.Action > arc.Reset:
		return model.Want("state", last.State, now.State)
	case now.State == arc.Win && last.State == arc.NotFinished && counted:
		return model.Want("levels_completed", last.Levels+1, now.Levels)
	}
	return nil
}
