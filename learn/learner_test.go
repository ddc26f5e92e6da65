package learn_test

import "testing"

func TestTheSameFrameAgainChangesNothing(t *testing.T) {
	v := newViewer(t)
	v.see(put(hero, 20, 10))
	v.wantChanges()
	v.see(put(hero, 20, 15))
	last := v.world
	v.see(put(hero, 20, 15))
	v.wantChanges()
	if v.world != last {
		v.fail("want the last world again")
	}
}

func TestABarIsNoPieceAndItsTickNoChange(t *testing.T) {
	v := newViewer(t)
	see := func(col, spent int) {
		v.see(put(hero, 20, col), put(block(1, 64, 14), 63, 0), put(block(1, spent, 3), 63, 64-spent))
	}
	for step := range 5 {
		see(10+5*step, step)
	}
	before := v.world
	see(30, 5)
	v.wantPieces(put(hero, 20, 30))
	v.wantChanges()
	if len(v.world.Bars) != 1 || len(before.Bars) != 1 || v.world.Bars[0].Fill >= before.Bars[0].Fill {
		v.fail("the bars go from %v to %v", before.Bars, v.world.Bars)
	}
}

func TestAnAnimationHasTheIDsOfTheFramesRoundIt(t *testing.T) {
	prize := put(coin, 40, 40)
	v := newViewer(t)
	v.see(put(key, 50, 10), put(hero, 20, 10))
	v.see(put(key, 50, 10), put(hero, 20, 19), prize)

	fork := &viewer{Learner: v.Animation(), t: t}
	fork.see(put(key, 50, 10), put(hero, 17, 13))
	fork.wantSame(put(hero, 17, 13), v.piece(put(hero, 20, 19)))
	fork.wantChanges("blue_orange_5x5 moves [-3,3]")
	fork.see(put(key, 50, 10), put(hero, 17, 16), prize)
	fork.wantSame(prize, v.piece(prize))
}
