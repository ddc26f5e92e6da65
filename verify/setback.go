package verify

// A setback is what keeps the engine from following a run for sure.
type setback struct {
	kind setbackKind
	err  error // of an unplayableLevel
}

type setbackKind uint8

const (
	atFirstFrame setbackKind = iota
	openingUnseen
	afterGap
	afterFault
	tooManyCandidates
	unplayableLevel // one that is beyond the engine, such as by its size
)

// ruling returns what the engine says of a step that it cannot replay for a setback.
func (s setback) ruling() Ruling {
	switch s.kind {
	case atFirstFrame:
		return notApplicable(firstFrame)
	case openingUnseen:
		return notApplicable(noOpening)
	case afterGap:
		return notApplicable(stepsMissed)
	case afterFault:
		return notApplicable(lostTrack)
	case tooManyCandidates:
		return notApplicable(tooManyStates)
	default:
		return notApplicable(s.err.Error())
	}
}
