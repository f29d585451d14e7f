// Package resilience measures how each layer of a side's networks holds together, and how it fails under attack.
package resilience

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/graph"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Report is the analysis of one side's networks at the start of an episode.
type Report struct {
	Scenario string  `json:"scenario"`
	Side     string  `json:"side"`
	Layers   []Layer `json:"layers"`
}

// Layer is that of one network, without its standby links unless a field says otherwise.
type Layer struct {
	ID    string `json:"id"`
	Nodes int    `json:"nodes"`

	Giant         float64 `json:"giant_component"` // as a share of its nodes
	Connectivity  float64 `json:"algebraic_connectivity"`
	Concentration float64 `json:"betweenness_concentration"` // the busiest node's share of all
	Capacity      float64 `json:"flow_capacity"`             // the most that could reach those that demand it, over their demand
	Redundancy    float64 `json:"path_redundancy"`           // the fewest links that cut some node off from every source
	Latency       float64 `json:"latency_s"`                 // the longest from the nearest source

	Cascade     float64  `json:"cascade_size"`                 // the other nodes that any layer serves worse after one loss, on average
	Islanded    float64  `json:"island_viability"`             // what it delivers with every seat islanded
	Restored    float64  `json:"restored"`                     // the share of what single losses take that standby links bring back
	Restoration *float64 `json:"restoration_time_s,omitempty"` // that switching to those takes

	Attacks []Attack `json:"attacks"`
}

// analysis is a side's networks, and where their nodes are.
type analysis struct {
	*scenarios.Networks
	side   *env.Side
	places []vec.V
	solver grid.Solver
}

// Analyse examines a side's networks as an evaluation seed lays them out. Each attack takes out up to so many nodes.
func Analyse(game *env.Game, side *env.Side, seed uint64, losses int) (*Report, error) {
	a := analysis{Networks: game.Scenario.Sides[side.Knowledge.Side].Networks, side: side}
	if a.Networks == nil {
		return nil, config.Invalid("%s in %s has no networks", side.ID, game.Scenario.ID)
	}
	if losses < 1 || losses > scenarios.MaxNodes {
		return nil, config.Invalid("an attack takes out from 1 to %d nodes, not %d", scenarios.MaxNodes, losses)
	}
	e := game.NewEnv()
	if err := e.Reset(env.Seed{Split: env.Eval, N: seed}); err != nil {
		return nil, err
	}
	a.places = make([]vec.V, len(a.Posts))
	for object := range e.Truth().Objects() {
		if node := a.Nodes[object.Post]; node != scenarios.None && !object.Round {
			a.places[node] = object.Arc.R
		}
	}
	report := &Report{Scenario: game.Scenario.Name(), Side: side.ID}
	for layer := range a.Layers {
		if a.Layers[layer].Members != 0 {
			l := a.structure(layer)
			a.recovery(layer, &l)
			l.Attacks = a.attacks(layer, losses, rng.Key(seed))
			report.Layers = append(report.Layers, l)
		}
	}
	return report, nil
}

func (a *analysis) members(layer int) (nodes []int) {
	for node := range a.Posts {
		if a.Layers[layer].Members>>node&1 != 0 {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// graph returns a layer among some of its nodes, which it numbers in that order.
func (a *analysis) graph(layer int, nodes []int) *graph.Graph {
	g := &graph.Graph{Nodes: len(nodes)}
	for _, link := range a.Layers[layer].Links {
		if from, to := slices.Index(nodes, link.A), slices.Index(nodes, link.B); !link.Standby && from >= 0 && to >= 0 {
			latency := max(1, a.places[link.A].Sub(a.places[link.B]).Norm()) / a.side.Knowledge.Light
			g.Edges = append(g.Edges, graph.Edge{A: from, B: to, Capacity: link.Capacity, Latency: latency})
		}
	}
	return g
}

func (a *analysis) structure(layer int) Layer {
	nodes := a.members(layer)
	g, n := a.graph(layer, nodes), len(nodes)
	_, giant := g.Components()
	betweenness := g.Betweenness(graph.ByHop)
	l := Layer{
		ID: scenarios.Layers[layer], Nodes: n, Giant: float64(giant) / float64(n), Connectivity: g.Connectivity(graph.ByHop),
		Concentration: floats.Max(betweenness) / max(1, floats.Sum(betweenness)), Capacity: 1,
	}

	// Two further nodes stand for all sources, and for all that demand.
	const near, unlimited = 1e-9, 1e9
	source, sink, demand := n, n+1, grid.Demand(&a.Layers[layer])
	fed, paths := &graph.Graph{Nodes: n + 2, Edges: slices.Clone(g.Edges)}, &graph.Graph{Nodes: n + 1}
	for _, edge := range g.Edges {
		paths.Edges = append(paths.Edges, graph.Edge{A: edge.A, B: edge.B, Capacity: 1, Latency: edge.Latency})
	}
	var served []int
	for _, end := range a.Layers[layer].Ends {
		node := slices.Index(nodes, end.Node)
		if end.Supply > 0 {
			fed.Edges = append(fed.Edges, graph.Edge{A: source, B: node, Capacity: end.Supply})
		}
		if end.Supply > end.Demand {
			paths.Edges = append(paths.Edges, graph.Edge{A: source, B: node, Capacity: unlimited, Latency: near})
		} else if end.Demand > 0 {
			served = append(served, node)
		}
		if end.Demand > 0 {
			fed.Edges = append(fed.Edges, graph.Edge{A: node, B: sink, Capacity: 2 * end.Demand}) // so that one node cannot take all the surplus
		}
	}
	if demand > 0 {
		flow, _ := fed.Cut(source, sink, graph.ByCapacity)
		l.Capacity = flow / demand
	} else {
		for node := range n {
			served = append(served, node)
		}
	}
	latencies := paths.Latencies(source)
	for i, node := range served {
		if cut, _ := paths.Cut(source, node, graph.ByCapacity); i == 0 || cut < l.Redundancy {
			l.Redundancy = cut
		}
		if !math.IsInf(latencies[node], 1) {
			l.Latency = max(l.Latency, latencies[node])
		}
	}
	return l
}

// serve solves every layer with some nodes lost, after a change to each of the rest.
func (a *analysis) serve(lost []int, change func(node int, c *grid.Condition)) *grid.Service {
	conditions, service := make([]grid.Condition, len(a.Posts)), new(grid.Service)
	for node := range conditions {
		if !slices.Contains(lost, node) {
			if conditions[node] = grid.Whole; change != nil {
				change(node, &conditions[node])
			}
		}
	}
	a.solver.Solve(a.Networks, conditions, service)
	return service
}

func (a *analysis) isSeat(node int) bool { return a.side.Knowledge.Entities[a.Posts[node]].Seat }

// switches names the verb that opens each layer's standby links.
var switches = map[int]string{scenarios.Communications: "restore_graph", scenarios.Timing: "shift_timing_reference", scenarios.Power: "route_power"}

func (a *analysis) recovery(layer int, l *Layer) {
	whole, taken, restored := a.serve(nil, nil), 0.0, 0.0
	for _, node := range a.members(layer) {
		after := a.serve([]int{node}, nil)
		for other := range a.Posts {
			for k := range a.Layers {
				if other != node && after.Served[k][other] < whole.Served[k][other] {
					l.Cascade += 1 / float64(l.Nodes)
					break
				}
			}
		}
		switched := a.serve([]int{node}, func(node int, c *grid.Condition) {
			if a.isSeat(node) {
				c.Standby = 1 << layer
			}
		})
		taken += whole.Delivered(a.Networks, layer) - after.Delivered(a.Networks, layer)
		restored += switched.Delivered(a.Networks, layer) - after.Delivered(a.Networks, layer)
	}
	for _, verb := range a.side.Verbs {
		if verb.Name == switches[layer] && restored > 0 {
			l.Restored, l.Restoration = restored/taken, &verb.Verb.(*control.Measure).Takes
		}
	}
	l.Islanded = a.serve(nil, func(node int, c *grid.Condition) {
		if a.isSeat(node) {
			c.Cut = grid.Islanded
		}
	}).Delivered(a.Networks, layer)
}
