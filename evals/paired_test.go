package evals

import (
	"math"
	"testing"
)

func TestGainCancelsTheLuckThatSeedsShare(t *testing.T) {
	played := func(first uint64, scores ...float64) *Result {
		r := new(Result)
		for i, score := range scores {
			r.episodes = append(r.episodes, Episode{Seed: first + uint64(i), Score: score})
		}
		return r
	}
	// The differences are 0.1, 0.2 and 0.3, and Student's 97.5% point for two degrees of freedom is 4.303.
	base, half := played(0, 0, 0.7, 0.2), 4.303*0.1/math.Sqrt(3)
	gain, err := played(0, 0.1, 0.9, 0.5).Gain(base)
	if err != nil || math.Abs(gain.Low-(0.2-half)) > 1e-4 || math.Abs(gain.High-(0.2+half)) > 1e-4 {
		t.Errorf("got %+v, %v; want 0.2 ± %.4f", gain, err, half)
	}
	for _, unpaired := range []*Result{played(1, 0, 0, 0), played(0, 0, 0), played(0)} {
		if _, err := unpaired.Gain(base); err == nil {
			t.Errorf("%+v was paired with seeds 0 to 2", unpaired.episodes)
		}
	}
}
