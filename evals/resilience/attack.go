package resilience

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/internal/graph"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Attack is what a layer still delivers after each loss to one strategy.
type Attack struct {
	Strategy  string    `json:"strategy"`
	Delivered []float64 `json:"delivered"`
	Nodes     []string  `json:"nodes,omitempty"` // in the order lost; none for the mean over random orders
}

// strategy scores a node that could be taken next. The highest is, or the first of those.
type strategy struct {
	name  string
	score func(a *analysis, layer int, lost, left []int, candidate int) float64
}

var strategies = []strategy{
	{"degree", func(a *analysis, layer int, _, left []int, candidate int) (degree float64) {
		for _, edge := range a.graph(layer, left).Edges {
			if edge.A == candidate || edge.B == candidate {
				degree++
			}
		}
		return degree
	}},
	{"betweenness", func(a *analysis, layer int, _, left []int, candidate int) float64 {
		return math.Round(1e6 * a.graph(layer, left).Betweenness(graph.ByHop)[candidate]) // its sums follow a map's order
	}},
	// It strikes where nodes are thickest, and then ever farther from there.
	{"geography", func(a *analysis, _ int, lost, left []int, candidate int) (closeness float64) {
		place := a.places[left[candidate]]
		if len(lost) > 0 {
			return -place.Sub(a.places[lost[0]]).Norm()
		}
		for _, node := range left {
			closeness += 1 / (1 + place.Sub(a.places[node]).Norm()/(0.1*physics.AU))
		}
		return closeness
	}},
	{"adversarial", func(a *analysis, layer int, lost, left []int, candidate int) float64 {
		return -a.serve(append(slices.Clone(lost), left[candidate]), nil).Delivered(a.Networks, layer)
	}},
}

func (a *analysis) attacks(layer, losses int, key rng.Key) []Attack {
	members := a.members(layer)
	losses = min(losses, len(members))
	attacks := []Attack{a.random(layer, losses, key)}
	for _, s := range strategies {
		attack, lost, left := Attack{Strategy: s.name}, []int{}, slices.Clone(members)
		for range losses {
			scores := make([]float64, len(left))
			for candidate := range left {
				scores[candidate] = s.score(a, layer, lost, left, candidate)
			}
			next := floats.MaxIdx(scores)
			lost = append(lost, left[next])
			left = slices.Delete(left, next, next+1)
			attack.add(a, lost, a.serve(lost, nil).Delivered(a.Networks, layer))
		}
		attacks = append(attacks, attack)
	}
	return append(attacks, a.usurp(layer, losses))
}

func (t *Attack) add(a *analysis, lost []int, delivered float64) {
	t.Nodes, t.Delivered = append(t.Nodes, a.side.Knowledge.Entities[a.Posts[lost[len(lost)-1]]].ID), append(t.Delivered, delivered)
}

func (a *analysis) random(layer, losses int, key rng.Key) Attack {
	const orders = 200
	attack, nodes, r := Attack{Strategy: "random", Delivered: make([]float64, losses)}, a.members(layer), new(rng.Dice).At(key)
	for range orders {
		r.Shuffle(len(nodes), func(i, j int) { nodes[i], nodes[j] = nodes[j], nodes[i] })
		for i := range losses {
			attack.Delivered[i] += a.serve(nodes[:i+1], nil).Delivered(a.Networks, layer) / orders
		}
	}
	return attack
}

// usurp breaks nothing: it takes the authority of the subordinate seats that matter most. Power that they hold is not usable.
func (a *analysis) usurp(layer, losses int) Attack {
	var taken []int
	delivered := func(also int) float64 {
		service := a.serve(nil, func(node int, c *grid.Condition) {
			if node == also || slices.Contains(taken, node) {
				c.Health[scenarios.Trust] = 0
			}
		})
		if layer == scenarios.Power && grid.Demand(&a.Layers[layer]) > 0 {
			return service.Usable / grid.Demand(&a.Layers[layer])
		}
		return service.Delivered(a.Networks, layer)
	}
	attack := Attack{Strategy: "authority", Delivered: []float64{}}
	for range losses {
		next, least := scenarios.None, math.Inf(1)
		for node, post := range a.Posts {
			if a.isSeat(node) && a.side.Knowledge.Entities[post].Superior != scenarios.None && !slices.Contains(taken, node) && delivered(node) < least {
				next, least = node, delivered(node)
			}
		}
		if next != scenarios.None {
			taken = append(taken, next)
			attack.add(a, taken, least)
		}
	}
	return attack
}
