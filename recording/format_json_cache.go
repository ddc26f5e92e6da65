package recording

import "arcparse/recording/internal/jsonscan"

// mostCached bounds the memory of a fieldsCache.
const mostCached = 512

// A fieldsCache remembers what objects said, by their text. Apart from its grids
// and its timestamp, nearly every line of a recording is just like some earlier one.
type fieldsCache struct {
	byText map[string]*fields
}

// read is readFields, with an answer that may be shared and so must not be changed.
func (c *fieldsCache) read(value *jsonscan.Value) (*fields, error) {
	if value.MayRepeat {
		if known, ok := c.byText[string(value.Fields)]; ok {
			return known, nil
		}
	}
	text, err := validJSON(string(value.Fields))
	if err != nil {
		return nil, err
	}
	object, err := readFields(text, value.Frames)
	if err != nil {
		return nil, err
	}
	if value.MayRepeat {
		if c.byText == nil || len(c.byText) == mostCached {
			c.byText = map[string]*fields{}
		}
		c.byText[text] = object
	}
	return object, nil
}
