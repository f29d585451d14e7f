package tune

import (
	"errors"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/solarwar/solarwar/internal/fixture"
)

// As many blind draws would come within 0.17 of the bottom half of the time.
func TestTheSearchDescendsAStaircaseAndKeepsToItsBoundsAndItsBudget(t *testing.T) {
	const trials, runs = 300, 21
	bottom, misses := []float64{0.9, 0.2, 1, 0.6}, make([]float64, runs)
	for seed := range misses {
		calls := 0
		misses[seed] = math.Inf(1)
		fixture.Check(search(len(bottom), trials, uint64(seed), func(point []float64) (float64, error) {
			if calls++; calls > trials || slices.Min(point) < 0 || slices.Max(point) > 1 {
				t.Errorf("trial %d is at %v", calls, point)
			}
			miss := floats.Distance(point, bottom, 2)
			misses[seed] = min(misses[seed], miss)
			return math.Floor(100 * miss), nil
		}))
	}
	if slices.Sort(misses); misses[runs/2] > 0.08 {
		t.Errorf("the nearest of each run: %.3f", misses)
	}
}

func TestTheSearchStopsAtAnError(t *testing.T) {
	for failing := 1; failing < 30; failing++ {
		calls, fault := 0, errors.New("no more")
		err := search(1, 100, 0, func([]float64) (float64, error) {
			if calls++; calls == failing {
				return 0, fault
			}
			return 0, nil
		})
		if !errors.Is(err, fault) || calls != failing {
			t.Errorf("after failing at %d: %d calls, %v", failing, calls, err)
		}
	}
}
