package htn

import (
	"slices"
	"testing"
)

// noting makes a primitive task that writes a digit into the state, and fails if the state is then banned.
func noting(digit int16, banned ...int16) *task {
	return primitive(func(p *planner) bool {
		p.focus = 10*p.focus + digit
		return !slices.Contains(banned, p.focus)
	})
}

func TestThePlannerBacktracksToTheLatestChoiceAndRestoresItsState(t *testing.T) {
	never := func(*planner) bool { return false }
	first := compound("first", by("barred", never, noting(9)), by("one", nil, noting(1)), by("two", nil, noting(2)))
	second := compound("second", by("three", nil, noting(3)), by("four", nil, noting(4)))
	root := compound("root", by("in turn", nil, first, second, noting(5, 135, 145, 235)))

	p := planner{budget: 100}
	if !p.expand(root, 0) || p.focus != 245 {
		t.Errorf("the plan is %d", p.focus)
	}
	spent := 100 - p.budget
	if p = (planner{budget: spent - 1}); p.expand(root, 0) || p.focus != 0 {
		t.Errorf("it plans %d with less than the %d tasks that that takes", p.focus, spent)
	}
}

func TestARecursionEndsAtItsGreatestDepth(t *testing.T) {
	loop := new(task)
	loop.define("loop", by("again", nil, loop))
	if p := (planner{budget: 1e6}); p.expand(loop, 0) || p.budget < 1e6-maxDepth {
		t.Errorf("it has %d left", p.budget)
	}
}
