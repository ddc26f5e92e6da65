package board

// mostNotes bounds the notes of each sort, to between that many and twice as many.
const mostNotes = 1024

// Notes is a map that forgets what was set long ago.
type Notes[K comparable, V any] struct{ fresh, old map[K]V }

// Get returns the value of a key, if it has one.
func (n *Notes[K, V]) Get(key K) (V, bool) {
	if value, ok := n.fresh[key]; ok {
		return value, true
	}
	value, ok := n.old[key]
	return value, ok
}

// Set gives a key a value.
func (n *Notes[K, V]) Set(key K, value V) {
	if n.fresh == nil || len(n.fresh) == mostNotes {
		n.fresh, n.old = map[K]V{}, n.fresh
	}
	n.fresh[key] = value
}

// guess sets a value unless there is one.
func (n *Notes[K, V]) guess(key K, value V) {
	if _, ok := n.Get(key); !ok {
		n.Set(key, value)
	}
}

func (n *Notes[K, V]) forget(key K) {
	delete(n.fresh, key)
	delete(n.old, key)
}
