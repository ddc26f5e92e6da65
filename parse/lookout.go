package parse

// A run without a game id that went to the learner may yet be of a game with a reader of its
// own: its first frame may have been blank, or another game may follow in the same stream. To try
// those readers costs as much as to read a frame from scratch, so the tries are rationed.
// The first few frames are all tried. After them a try is saved up, and spent on a frame that
// looks unlike the last one tried, or else when no more can be saved.

import "arcparse/pixels"

const (
	// framesPerTry is how many frames it takes to save up one try.
	framesPerTry = 16
	// mostTries is how many can be saved, and how many first frames are tried anyway.
	mostTries = 4
)

// A lookout says on which frames of a learned run to try the other games.
type lookout struct {
	frames int
	owed   int           // the frames until all tries are saved up again
	tried  pixels.Sketch // of the last frame tried
}

// isDue takes the run's next frame, and reports whether to try it.
func (l *lookout) isDue(frame *pixels.Grid) bool {
	l.frames++
	l.owed = max(0, l.owed-1)
	if l.owed > (mostTries-1)*framesPerTry {
		return false
	}
	sketch := frame.Sketch()
	if l.frames <= mostTries {
		l.tried = sketch
		return true
	}
	if l.owed > 0 && l.tried.Distance(&sketch) <= nearSketch {
		return false
	}
	l.owed += framesPerTry
	l.tried = sketch
	return true
}
