package scripted

import (
	"math"
	"testing"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

func TestHitsAreCountedAsABinomial(t *testing.T) {
	var hits hitCount
	for range 3 {
		hits.add(0.5)
	}
	if hits.below(2) != 0.5 || math.Abs(hits.capped(2)-11.0/8) > 1e-15 {
		t.Errorf("got %v", hits)
	}
}

// Three warheads head for a site worth 10, and one for a site worth 1. Each site falls to one hit.
func TestShotsGoWhereTheyCanSaveASiteOutright(t *testing.T) {
	v := &belief.View{
		Model: &belief.Model{Scenario: &scenarios.Scenario{Library: scenarios.Library{Archetypes: make([]scenarios.Archetype, 1)}}},
		Chart: []belief.Site{{Value: 10}, {Value: 1}},
	}
	for shots, want := range map[int][2]int{2: {0, 1}, 3: {3, 0}, 4: {3, 1}} {
		r := raid{sites: []int{0, 1}}
		for _, site := range []int{0, 0, 1, 0} {
			r.threats = append(r.threats, threat{site: site, leak: 1, unplanned: 1})
		}
		r.allocate(v, shots)
		var got [2]int
		for _, threat := range r.threats {
			got[threat.site] += threat.planned
		}
		if got != want {
			t.Errorf("%d sure shots were split %v, want %v", shots, got, want)
		}
	}
}
