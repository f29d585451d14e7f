package graph

import (
	"math"

	"gonum.org/v1/gonum/graph/network"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
	"gonum.org/v1/gonum/mat"
)

// Graph is an undirected network on the nodes from 0, with no loops or repeated edges.
type Graph struct {
	Nodes int
	Edges []Edge
}

// Edge joins two nodes. Its latency is above zero.
type Edge struct {
	A, B              int
	Capacity, Latency float64
}

// Weight picks what an edge counts for.
type Weight func(Edge) float64

// The weights.
var (
	ByHop      Weight = func(Edge) float64 { return 1 }
	ByCapacity Weight = func(e Edge) float64 { return e.Capacity }
	ByLatency  Weight = func(e Edge) float64 { return e.Latency }
)

func (g *Graph) weighted(weight Weight) *simple.WeightedUndirectedGraph {
	w := simple.NewWeightedUndirectedGraph(0, math.Inf(1))
	for node := range g.Nodes {
		w.AddNode(simple.Node(node))
	}
	for _, e := range g.Edges {
		w.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(e.A), T: simple.Node(e.B), W: weight(e)})
	}
	return w
}

// Components returns the number of connected components, and the nodes in the largest.
func (g *Graph) Components() (count, giant int) {
	components := topo.ConnectedComponents(g.weighted(ByHop))
	for _, component := range components {
		giant = max(giant, len(component))
	}
	return len(components), giant
}

// Cut returns the greatest flow between two nodes, and the nodes on the source's side of a minimum cut.
func (g *Graph) Cut(source, sink int, capacity Weight) (flow float64, side []int) {
	var f Flow
	f.Reset(g.Nodes)
	for _, e := range g.Edges {
		f.Join(e.A, e.B, capacity(e), 1)
	}
	flow, _ = f.Push(source, sink)
	for node := range g.Nodes {
		if f.Reaches(node) {
			side = append(side, node)
		}
	}
	return flow, side
}

// Latencies returns the least total latency from a node to each, which is +Inf where there is no path.
func (g *Graph) Latencies(source int) []float64 {
	shortest, latencies := path.DijkstraFrom(simple.Node(source), g.weighted(ByLatency)), make([]float64, g.Nodes)
	for node := range latencies {
		latencies[node] = shortest.WeightTo(int64(node))
	}
	return latencies
}

// Betweenness returns, for each node, the sum over the pairs of other nodes of the share of their shortest paths that pass through it.
func (g *Graph) Betweenness(length Weight) []float64 {
	w, betweenness := g.weighted(length), make([]float64, g.Nodes)
	for node, ordered := range network.BetweennessWeighted(w, path.DijkstraAllPaths(w)) {
		betweenness[node] = ordered / 2 // gonum counts a pair each way
	}
	return betweenness
}

// Connectivity returns the algebraic connectivity: the second-smallest eigenvalue of the Laplacian, which is zero if the graph is split.
func (g *Graph) Connectivity(weight Weight) float64 {
	if count, _ := g.Components(); count > 1 || g.Nodes < 2 {
		return 0
	}
	laplacian := mat.NewSymDense(g.Nodes, nil)
	for _, e := range g.Edges {
		laplacian.SetSym(e.A, e.B, -weight(e))
		laplacian.SetSym(e.A, e.A, laplacian.At(e.A, e.A)+weight(e))
		laplacian.SetSym(e.B, e.B, laplacian.At(e.B, e.B)+weight(e))
	}
	var eigen mat.EigenSym
	eigen.Factorize(laplacian, false)
	return eigen.Values(nil)[1]
}
