package heat_test

import (
	"math"
	"slices"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/heat"
)

// run advances the temperatures, and returns the energy radiated and the steps taken.
func run(n *heat.Network, t *heat.Values, duration float64, a heat.Accuracy) (radiated float64, steps int) {
	for ; duration > 0; steps++ {
		h, change := n.Step(t, duration, a)
		for i := range n.Nodes {
			t[i] += change[i]
			radiated += n.Power[i]*h - n.Capacity[i]*change[i]
		}
		duration -= h
	}
	return radiated, steps
}

func TestReferenceThermal(t *testing.T) {
	type network struct {
		Capacity, Emissivity, Temperature0 []float64
		ViewFactor                         []float64 `json:"view_factor"`
		Background                         float64
		Links                              [][3]float64
		Segments                           []struct {
			Duration    float64
			Power, Area []float64
		}
	}
	fixture.Reference(t, "thermal", func(in network) fixture.Outputs {
		n := heat.Network{Nodes: len(in.Capacity), Sky: in.Background}
		var now heat.Values
		copy(n.Capacity[:], in.Capacity)
		copy(now[:], in.Temperature0)
		for _, link := range in.Links {
			i, j := int(link[0]), int(link[1])
			n.Conductance[i][j] += link[2]
			n.Conductance[j][i] += link[2]
		}
		var temperatures [][]float64
		total := 0.0
		for _, segment := range in.Segments {
			for i := range n.Nodes {
				n.Power[i], n.Emitting[i] = segment.Power[i], in.Emissivity[i]*segment.Area[i]*in.ViewFactor[i]
			}
			radiated, _ := run(&n, &now, segment.Duration, heat.Accuracy{Change: 1e-3, Error: 1e-8})
			temperatures, total = append(temperatures, slices.Clone(now[:n.Nodes])), total+radiated
		}
		return fixture.Outputs{"temperatures": fixture.Each(temperatures), "radiated_energy": total}
	})
}

func TestAStiffNetworkTakesFewCoarseStepsAndStaysClose(t *testing.T) {
	n := heat.Network{Nodes: 2, Capacity: heat.Values{1e11, 1e6}, Emitting: heat.Values{0, 3e5}, Power: heat.Values{5e9}}
	n.Conductance[0][1], n.Conductance[1][0] = 1e8, 1e8 // the radiator settles in 10 ms, and the core in hours
	coarse, fine := heat.Values{400, 400}, heat.Values{400, 400}
	_, steps := run(&n, &coarse, 2e4, heat.Accuracy{Change: 0.02, Error: 0.002})
	run(&n, &fine, 2e4, heat.Accuracy{Change: 1e-3, Error: 1e-8})
	if steps > 60 || math.Abs(coarse[0]/fine[0]-1) > 1e-3 || fine[0] < 700 {
		t.Errorf("%d steps reach %v, and fine ones %v", steps, coarse, fine)
	}
}
