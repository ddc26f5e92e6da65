package parse

import "arcparse/arc"

// A run is what a parser remembers of one of the runs in its input.
type run struct {
	level
	header arc.Header // of its last step
	// number is the one in its records. It departs from the header's once the
	// pixels have told of a new run that no guid did.
	number int
}

// turnTo makes the run of a step the current one, and reports whether it has come before.
func (p *Parser) turnTo(step *arc.Step) bool {
	found := p.runs.Find(func(r *run) bool { return r.header.Run == step.Run })
	if found != nil {
		p.run = found
		return true
	}
	// Without an id, the game of the run before is the first to try.
	p.run = &run{level: level{game: p.game}, header: step.Header, number: step.Run + p.newRuns}
	p.runs.Add(p.run, arc.MaxRuns)
	p.highestRun = max(p.highestRun, step.Run)
	return false
}

// renumber makes what follows of the current run a new one.
func (p *Parser) renumber() {
	p.newRuns++
	p.number = p.highestRun + p.newRuns
}
