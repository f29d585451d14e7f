package scripted

// hitCount is the distribution of the number of independent rounds that hit. The zero value is no
// rounds. It holds the chance of at least i + 1 hits, and takes more than it can count for as many.
type hitCount [8]float64

// add includes a round that hits with probability p.
func (h *hitCount) add(p float64) {
	fewer := 1.0
	for i, atLeast := range h {
		h[i], fewer = atLeast+p*(fewer-atLeast), atLeast
	}
}

// below returns the chance of fewer than n hits: that one more would still find something to wreck.
func (h *hitCount) below(n int) float64 { return 1 - h[min(n, len(h))-1] }

// capped returns the expected number of hits, counting no more than n.
func (h *hitCount) capped(n int) (mean float64) {
	for _, atLeast := range h[:min(n, len(h))] {
		mean += atLeast
	}
	return mean
}
