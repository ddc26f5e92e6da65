package jsonscan

// Apart from its grids and its timestamp, nearly every line of a recording is
// just like some earlier one. So the digits of the timestamp, which nothing reads,
// are masked, and text that was seen before is recognised by a look-up.
//
// The scanner does that for an object's head: the text before its frame. It guesses
// that the head is as long as the last that it remembered. A wrong guess only
// means that the head is scanned as usual.

import "bytes"

// These bound the memory of the cache.
const (
	mostHeads         = 512
	mostRepeatedBytes = 1024 // of a head, or of fields that may repeat
)

// A headCache remembers the heads of earlier objects.
type headCache struct {
	depths map[string]int // the brackets that are open at the end of each
	length int            // of the last that was added
	hit    bool           // whether the current object's head was among them
}

// skipKnownHead copies the object's head if that has been seen, and returns the
// depth at its end. Otherwise it returns 0.
func (s *Scanner) skipKnownHead() (depth int) {
	heads := &s.heads
	heads.hit = false
	text := s.in.Bytes()
	frameMayFollow := heads.length > 0 && heads.length < len(text) && text[heads.length] == '['
	if !frameMayFollow {
		return 0
	}
	s.value.Fields = append(s.value.Fields, text[:heads.length]...)
	maskTimestamp(s.value.Fields)
	depth, heads.hit = heads.depths[string(s.value.Fields)]
	if !heads.hit {
		s.value.Fields = s.value.Fields[:0]
		return 0
	}
	s.in.Skip(heads.length)
	return depth
}

// rememberHead adds the text so far, which has just reached a frame, to the cache.
func (s *Scanner) rememberHead() {
	heads := &s.heads
	head := s.value.Fields
	// To skip a head counts neither frames nor lines, so it must hold none.
	canBeSkipped := s.value.Frames == 0 && s.onFirstLine()
	if heads.hit || !canBeSkipped || !s.worthRemembering(head) {
		return
	}
	if heads.depths == nil || len(heads.depths) == mostHeads {
		heads.depths = map[string]int{}
	}
	maskTimestamp(head)
	heads.depths[string(head)] = s.object.depth
	heads.length = len(head)
}

// markIfRepeatable sets MayRepeat for an object that has been read to its end.
func (s *Scanner) markIfRepeatable() {
	fields := s.value.Fields
	s.value.MayRepeat = s.value.Frames == 1 && s.worthRemembering(fields)
	// A known head is masked already. If at most `[]}}` follows it, no timestamp can.
	isMasked := s.heads.hit && len(fields) <= s.heads.length+len(`[]}}`)
	if s.value.MayRepeat && !isMasked {
		maskTimestamp(fields)
	}
}

// worthRemembering is false where strings are wanted, as masking could change one.
func (s *Scanner) worthRemembering(text []byte) bool {
	return !s.opts.LongStrings && len(text) <= mostRepeatedBytes
}

// maskTimestamp makes all digits of an object's first timestamp alike.
func maskTimestamp(object []byte) {
	const key = `"timestamp":`
	// Official recordings begin with it, which spares the search.
	value, isFirst := bytes.CutPrefix(object, []byte("{"+key))
	if !isFirst {
		_, value, _ = bytes.Cut(object, []byte(key))
	}
	for i, c := range value {
		switch {
		case c == ',' || c == '}':
			return
		case c >= '0' && c <= '9':
			value[i] = '1' // as a JSON number may not begin with 00
		}
	}
}
