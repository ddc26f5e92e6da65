package recording

import "arcparse/arc"

// A format reads one kind of input. next fills an item that starts out blank, or
// returns io.EOF after the last.
type format interface {
	next(item *Item) error
}

// A frameFormat is a format that can hold no world records, as all but JSON are.
type frameFormat interface {
	next(step *arc.Step) error
}

// framesOnly makes a format of a frameFormat.
type framesOnly struct{ frames frameFormat }

func (f framesOnly) next(item *Item) error { return f.frames.next(&item.Step) }
