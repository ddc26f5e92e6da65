// Package recent keeps the items of a stream that were used last, in bounded memory.
package recent

import "slices"

// A List holds items by when they were last used. The zero value is empty.
type List[T any] struct {
	items []*T // the latest last
}

// Find returns the latest item that matches, or nil, and counts that as a use of it.
func (l *List[T]) Find(matches func(*T) bool) *T {
	for i, item := range slices.Backward(l.items) {
		if matches(item) {
			copy(l.items[i:], l.items[i+1:])
			l.items[len(l.items)-1] = item
			return item
		}
	}
	return nil
}

// Add adds an item. If there are then more than most, it drops and returns the
// one that was unused for longest.
func (l *List[T]) Add(item *T, most int) (dropped *T) {
	if len(l.items) == most {
		dropped = l.items[0]
		l.items = slices.Delete(l.items, 0, 1)
	}
	l.items = append(l.items, item)
	return dropped
}

// Drop removes the items that match.
func (l *List[T]) Drop(matches func(*T) bool) { l.items = slices.DeleteFunc(l.items, matches) }
