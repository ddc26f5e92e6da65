package verify

import (
	"fmt"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/verify/model"
)

func bothKnown(a, b arc.Count) bool { return a != arc.UnknownCount && b != arc.UnknownCount }

// impossibleCounters holds a step's state and count of levels against those of its
// run's last, by what is true of any game. Up to some steps are missing between them.
func impossibleCounters(last *arc.Header, now *parse.Record, missing int) *model.Mismatch {
	counted := bothKnown(last.Levels, now.Levels)
	// A step clears one level at most.
	most := last.Levels + arc.Count(1+missing)
	if counted && now.Levels > most {
		return &model.Mismatch{
			Field:    "levels_completed",
			Expected: fmt.Sprint("at most ", most),
			Seen:     fmt.Sprint(now.Levels),
		}
	}
	// A missing step may have been a RESET, after which any state can come.
	if missing > 0 || now.State == arc.UnknownState {
		return nil
	}
	winsLostGame := now.State == arc.Win && last.State == arc.GameOver
	playsOn := last.State.IsOver() && now.World != nil && now.Action.IsPlay()
	if winsLostGame || playsOn {
		return model.Want("state", last.State, now.State)
	}
	wins := now.State == arc.Win && last.State == arc.NotFinished
	if wins && counted {
		return model.Want("levels_completed", last.Levels+1, now.Levels)
	}
	return nil
}
