package objects

import (
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// appendEvents appends the keys and values of the events, each after a comma.
func (e *Events) appendEvents(dst []byte) []byte {
	if e.Scrolled != nil {
		dst = append(dst, `,"scrolled":`...)
		dst = e.Scrolled.AppendJSON(dst)
	}
	dst = append(dst, `,"moves":`...)
	dst = jsonio.Array(dst, e.Moves, Move.appendJSON)
	for _, list := range e.lists() {
		dst = append(dst, `,"`...)
		dst = append(dst, list.key...)
		dst = append(dst, `":`...)
		dst = jsonio.Array(dst, *list.events, Event.appendJSON)
	}
	return dst
}

func (m Move) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"box":`...)
	dst = m.Box.AppendJSON(dst)
	dst = append(dst, `,"by":`...)
	dst = m.By.AppendJSON(dst)
	dst = append(dst, `,"thing":`...)
	dst = jsonio.Int(dst, m.Thing)
	dst = append(dst, `,"kind":`...)
	dst = jsonio.String(dst, m.Kind)
	dst = append(dst, `,"parts":`...)
	dst = jsonio.Ints(dst, m.Parts...)
	dst = appendWasBox(dst, m.WasBox)
	return append(dst, '}')
}

func (e Event) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"id":`...)
	dst = jsonio.Int(dst, e.ID)
	dst = append(dst, `,"color":`...)
	dst = jsonio.Int(dst, e.Color)
	dst = append(dst, `,"box":`...)
	dst = e.Box.AppendJSON(dst)
	if e.Was != nil {
		dst = append(dst, `,"was":`...)
		dst = jsonio.Int(dst, *e.Was)
	}
	if e.Thing != 0 {
		dst = append(dst, `,"thing":`...)
		dst = jsonio.Int(dst, e.Thing)
	}
	if e.Kind != "" {
		dst = append(dst, `,"kind":`...)
		dst = jsonio.String(dst, e.Kind)
	}
	if e.How != "" {
		dst = append(dst, `,"how":`...)
		dst = jsonio.String(dst, string(e.How))
	}
	dst = appendWasBox(dst, e.WasBox)
	return append(dst, '}')
}

func appendWasBox(dst []byte, box *pixels.Box) []byte {
	if box == nil {
		return dst
	}
	dst = append(dst, `,"was_box":`...)
	return box.AppendJSON(dst)
}
