package induce

import (
	"hash/maphash"
	"math/rand/v2"

	"arcparse/learn/rules/internal/term"
)

// A table holds the latest examples. For each term it has a column, with a bit for each example
// that has the term, so the examples that a rule covers are found in a few machine words.
//
// Most examples are of a piece that nothing happened to. Those are kept apart, and each only once,
// so that they do not crowd out the few that tell something.
type table struct {
	columns map[term.Term]*column
	rows    []row
	used    rowSet
	// lively and quiet hold the indexes of rows, the oldest first.
	lively, quiet []int
	// lasting keeps old examples as long as new ones.
	lasting   bool
	random    rand.PCG
	quietSums map[uint64]bool
	clock     int // counts the examples

	// These are memory that each search uses again.
	marks      int
	candidates []*column
	spare      []rowSet
}

// These bound the examples of each sort.
const (
	mostLively = 2048
	mostQuiet  = 2048
)

type row struct {
	columns []*column
	sum     uint64 // of the hashes of its terms
	added   int    // by the table's clock
}

type column struct {
	term  term.Term
	hash  uint64
	rows  rowSet
	count int
	// facts holds the traits of a fact, and is 0 for any other term.
	facts term.Traits
	mark  int // for a search to tell that it has met the column
}

var hashSeed = maphash.MakeSeed()

// with returns the rows that have a term.
func (t *table) with(x term.Term) *rowSet {
	c := t.columns[x]
	if c == nil {
		return &noRows
	}
	return &c.rows
}

// add adds an example and returns its row, or -1 if it is a quiet one that is there already.
func (t *table) add(lively bool, lists ...[]term.Term) int {
	if t.columns == nil {
		t.columns = map[term.Term]*column{}
		t.quietSums = map[uint64]bool{}
	}
	t.clock++
	added := t.newRow(lists)
	queue, most := &t.lively, mostLively
	if !lively {
		if t.quietSums[added.sum] {
			return -1
		}
		t.quietSums[added.sum] = true
		queue, most = &t.quiet, mostQuiet
	}
	// The new row counts first, or dropping the oldest could drop one of its columns.
	for _, c := range added.columns {
		c.count++
	}
	index := len(t.rows)
	if len(*queue) == most {
		index = t.takeOld(queue)
		t.drop(index)
		t.rows[index] = added
	} else {
		t.rows = append(t.rows, added)
	}
	*queue = append(*queue, index)
	t.used.add(index)
	for _, c := range added.columns {
		c.rows.add(index)
	}
	return index
}

// takeOld takes the row that is to make room out of a queue.
func (t *table) takeOld(queue *[]int) int {
	if t.lasting {
		// Any row may go, so that some examples of every level stay.
		other := int(t.random.Uint64() % uint64(len(*queue)))
		(*queue)[0], (*queue)[other] = (*queue)[other], (*queue)[0]
	}
	index := (*queue)[0]
	*queue = (*queue)[1:]
	return index
}

func (t *table) newRow(lists [][]term.Term) row {
	size := 0
	for _, terms := range lists {
		size += len(terms)
	}
	r := row{added: t.clock, columns: make([]*column, 0, size)}
	for _, terms := range lists {
		for _, x := range terms {
			c := t.columns[x]
			if c == nil {
				c = &column{term: x, hash: maphash.Comparable(hashSeed, x), facts: x.FactTraits()}
				t.columns[x] = c
			}
			r.columns = append(r.columns, c)
			r.sum += c.hash
		}
	}
	return r
}

func (t *table) drop(index int) {
	delete(t.quietSums, t.rows[index].sum)
	for _, c := range t.rows[index].columns {
		c.rows.remove(index)
		c.count--
		if c.count == 0 {
			delete(t.columns, c.term)
		}
	}
}

// latest returns the row of a set that was added last, or -1 if the set is empty.
func (t *table) latest(set *rowSet) int {
	best := -1
	for i := range appendFew(nil, set, set).all() {
		if best < 0 || t.rows[i].added > t.rows[best].added {
			best = i
		}
	}
	return best
}
