package graph_test

import (
	"math"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/graph"
)

type problem struct {
	Kind                string
	Nodes, Source, Sink int
	Edges               [][4]float64
	Supply              []float64
}

func TestTheMeasuresAgreeWithTheReference(t *testing.T) {
	fixture.Reference(t, "graphs", func(p problem) fixture.Outputs {
		if p.Kind != "undirected" {
			return nil
		}
		g := graph.Graph{Nodes: p.Nodes}
		for _, e := range p.Edges {
			g.Edges = append(g.Edges, graph.Edge{A: int(e[0]), B: int(e[1]), Capacity: e[2], Latency: e[3]})
		}
		count, giant := g.Components()
		flow, side := g.Cut(p.Source, p.Sink, graph.ByCapacity)
		latencies := make([]any, p.Nodes)
		for node, latency := range g.Latencies(p.Source) {
			if !math.IsInf(latency, 1) {
				latencies[node] = latency
			}
		}
		return fixture.Outputs{
			"component_count": count, "giant_component_size": giant, "max_flow": flow, "min_cut_source_side": side, "latencies": latencies,
			"betweenness": g.Betweenness(graph.ByHop), "betweenness_latency": g.Betweenness(graph.ByLatency),
			"algebraic_connectivity": g.Connectivity(graph.ByHop), "algebraic_connectivity_capacity": g.Connectivity(graph.ByCapacity),
		}
	})
}

func TestLeastCostFlowsAgreeWithTheReference(t *testing.T) {
	var f graph.Flow
	build := func(p problem) {
		f.Reset(p.Nodes + 2)
		for _, e := range p.Edges {
			f.Add(int(e[0]), int(e[1]), e[2], e[3])
		}
	}
	fixture.Reference(t, "graphs", func(p problem) fixture.Outputs {
		if p.Kind != "directed" {
			return nil
		}
		build(p)
		flow, cost := f.Push(p.Source, p.Sink)
		out := fixture.Outputs{"max_flow": flow, "max_flow_min_cost": cost}

		build(p)
		offered := 0.0
		for node, supply := range p.Supply {
			f.Add(p.Nodes, node, max(0, supply), 0)
			f.Add(node, p.Nodes+1, max(0, -supply), 0)
			offered += max(0, supply)
		}
		if flow, cost := f.Push(p.Nodes, p.Nodes+1); flow == offered {
			out["supply_min_cost"] = cost
		}
		return out
	})
}
