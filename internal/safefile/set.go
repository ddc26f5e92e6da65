package safefile

import "sync"

// A Set holds the files that a program has begun and not yet committed, so that they
// can be removed when it is interrupted. The zero value is empty. It is safe for concurrent use.
type Set struct {
	// BeforeFirst, if set, is called once, before the first file is begun.
	BeforeFirst func()

	mu   sync.Mutex
	open map[*File]bool
}

// add has a file created, and holds it. Both happen under the lock, so that
// [Set.Abandon] misses none.
func (s *Set) add(f *File, create func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open == nil {
		s.open = map[*File]bool{}
		if s.BeforeFirst != nil {
			s.BeforeFirst()
		}
	}
	if err := create(); err != nil {
		return err
	}
	s.open[f] = true
	return nil
}

// drop lets go of a file, and reports whether it was held.
func (s *Set) drop(f *File) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	held := s.open[f]
	delete(s.open, f)
	return held
}

// Abandon removes the files, for a program that is about to exit. Any later use
// of the set blocks for good, so that no other file is begun in the meantime.
func (s *Set) Abandon() {
	s.mu.Lock()
	for f := range s.open {
		f.remove()
	}
}
