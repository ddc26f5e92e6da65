package verify

// A setback is what keeps the engine from following a run for sure.
type setback struct {
	kind setbackKind
	err  error // of an unplayableLevel
}

type setbackKind uint8

const (
	noSetback setbackKind = iota // there are sure candidates, unless they have just overflowed
	atFirstFrame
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
	case unplayableLevel:
		return notApplicable(s.err.Error())
	default:
		return notApplicable(tooManyStates)
	}
}
