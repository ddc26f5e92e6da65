package verify

import (
	"fmt"

	"arcparse/recording"
	"arcparse/verify/model"
)

// impossibleCounters holds a step's state and count of levels against those some
// steps before it, by what is true of any game. It needs no engine.
func impossibleCounters(last, now *recording.Header, missing int, empty bool) *model.Mismatch {
	counted := last.Levels != recording.UnknownCount && now.Levels != recording.UnknownCount
	over := last.State == recording.Win || last.State == recording.GameOver
	switch most := last.Levels + recording.Count(1+missing); {
	case counted && now.Levels > most:
		return &model.Mismatch{Field: "levels_completed", Expected: fmt.Sprint("at most ", most), Seen: fmt.Sprint(now.Levels)}
	case missing > 0 || now.State == recording.UnknownState:
	case now.State == recording.Win && last.State == recording.GameOver,
		over && !empty && now.Action > recording.Reset:
		return model.Want("state", last.State, now.State)
	case now.State == recording.Win && last.State == recording.NotFinished && counted:
		return model.Want("levels_completed", last.Levels+1, now.Levels)
	}
	return nil
}
