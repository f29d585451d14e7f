package distil

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Node is a regression tree of the chance that an agent takes a choice, when it is offered.
type Node struct {
	Chance float64 `json:"chance"`
	Offers int     `json:"offers"` // that it was fitted to

	// All but leaves have these. A kind of choice is a feature that is 1 or 0.
	Feature   string  `json:"feature,omitempty"`
	Threshold float32 `json:"threshold,omitzero"`
	Below     *Node   `json:"at_most,omitempty"`
	Above     *Node   `json:"above,omitempty"`

	feature int
}

// example is one choice that was offered.
type example struct {
	observation []float32
	choice      int
	taken       bool
}

// split is the best way to divide a leaf.
type split struct {
	leaf      *Node
	examples  []example
	feature   int
	threshold float32
	gain      float64 // in squared error
}

// grow fits a tree of at most so many leaves, always dividing the one that gains most (CART, best first).
func grow(f *features, examples []example, leaves int) *Node {
	open := []split{bestSplit(f, examples)}
	root := open[0].leaf
	for len(open) < leaves {
		slices.SortStableFunc(open, func(a, b split) int { return cmp.Compare(b.gain, a.gain) })
		s := open[0]
		if s.gain <= 0 {
			break
		}
		var below, above []example
		for _, e := range s.examples {
			if f.of(s.feature, e.choice, e.observation) > s.threshold {
				above = append(above, e)
			} else {
				below = append(below, e)
			}
		}
		low, high := bestSplit(f, below), bestSplit(f, above)
		s.leaf.feature, s.leaf.Feature, s.leaf.Threshold, s.leaf.Below, s.leaf.Above = s.feature, f.names[s.feature], s.threshold, low.leaf, high.leaf
		open = append(open[1:], low, high)
	}
	return root
}

// bestSplit makes a leaf, and tries each feature at its quantiles. With t of n examples taken, a leaf's
// squared error is t − t²/n, so a split gains the sum of its parts' t²/n, less the whole's.
func bestSplit(f *features, examples []example) split {
	const quantiles, fewest = 64, 20
	type count struct{ taken, all float64 }
	purity := func(c count) float64 { return c.taken * c.taken / c.all }
	var whole count
	for _, e := range examples {
		if whole.all++; e.taken {
			whole.taken++
		}
	}
	best := split{leaf: &Node{Chance: whole.taken / max(1, whole.all), Offers: len(examples)}, examples: examples}
	for feature := 0; feature < len(f.names) && len(examples) > 0; feature++ {
		thresholds := []float32{0}
		for i := range quantiles {
			e := examples[i*len(examples)/quantiles]
			thresholds = append(thresholds, f.of(feature, e.choice, e.observation))
		}
		slices.Sort(thresholds)
		thresholds = slices.Compact(thresholds)
		bins := make([]count, len(thresholds)+1)
		for _, e := range examples {
			bin, _ := slices.BinarySearch(thresholds, f.of(feature, e.choice, e.observation))
			if bins[bin].all++; e.taken {
				bins[bin].taken++
			}
		}
		var below count
		for bin, threshold := range thresholds {
			below = count{below.taken + bins[bin].taken, below.all + bins[bin].all}
			above := count{whole.taken - below.taken, whole.all - below.all}
			if gain := purity(below) + purity(above) - purity(whole); min(below.all, above.all) >= fewest && gain > best.gain+1e-9 {
				best.feature, best.threshold, best.gain = feature, threshold, gain
			}
		}
	}
	return best
}

func (n *Node) chance(f *features, choice int, observation []float32) float64 {
	switch {
	case n.Above == nil:
		return n.Chance
	case f.of(n.feature, choice, observation) > n.Threshold:
		return n.Above.chance(f, choice, observation)
	}
	return n.Below.chance(f, choice, observation)
}

// chances gives one for each of a head's choices. Holding has what the permitted ones leave over.
func (n *Node) chances(f *features, observation []float32, permitted []uint8) []float64 {
	chances := make([]float64, len(f.kind))
	for _, choice := range f.offered(permitted) {
		chances[choice] = n.chance(f, choice, observation)
	}
	chances[0] = max(0, 1-floats.Sum(chances))
	return chances
}
