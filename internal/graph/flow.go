// Package graph solves flows without allocating, and measures how well a small network holds together.
package graph

import (
	"math"

	"github.com/solarwar/solarwar/internal/reuse"
)

// Flow is a directed network with capacities and costs. It keeps its memory from one problem to the next.
type Flow struct {
	arcs []arc // each is followed by its reverse, which holds what it carries
	cost []float64
	via  []int
}

type arc struct {
	from, to   int
	room, cost float64
}

// Reset starts a network of so many nodes, with no arcs.
func (f *Flow) Reset(nodes int) {
	f.arcs, f.cost, f.via = f.arcs[:0], reuse.Resized(f.cost, nodes), reuse.Resized(f.via, nodes)
}

// Add adds an arc whose cost, for each unit, is not negative. It returns a number for [Flow.Carried].
func (f *Flow) Add(from, to int, capacity, cost float64) int {
	f.arcs = append(f.arcs, arc{from, to, capacity, cost}, arc{to, from, 0, -cost})
	return len(f.arcs) - 2
}

// Join adds an arc each way.
func (f *Flow) Join(a, b int, capacity, cost float64) {
	f.Add(a, b, capacity, cost)
	f.Add(b, a, capacity, cost)
}

// Carried returns the flow along an arc.
func (f *Flow) Carried(arc int) float64 { return f.arcs[arc+1].room }

// Push sends as much as it can from a source to a sink, at the least cost, by successive shortest paths.
func (f *Flow) Push(source, sink int) (flow, cost float64) {
	for f.search(source); f.Reaches(sink); f.search(source) {
		amount := math.Inf(1)
		for node := sink; node != source; node = f.arcs[f.via[node]].from {
			amount = min(amount, f.arcs[f.via[node]].room)
		}
		for node := sink; node != source; node = f.arcs[f.via[node]].from {
			f.arcs[f.via[node]].room -= amount
			f.arcs[f.via[node]^1].room += amount
		}
		flow, cost = flow+amount, cost+amount*f.cost[sink]
	}
	return flow, cost
}

// Reaches reports, after [Flow.Push], whether a node is on the source's side of the minimum cut.
func (f *Flow) Reaches(node int) bool { return f.cost[node] < math.Inf(1) }

// search is Bellman and Ford's, since a reverse arc has a negative cost.
func (f *Flow) search(source int) {
	const rounding = 1e-12
	f.cost = reuse.Filled(f.cost, len(f.cost), math.Inf(1))
	f.cost[source] = 0
	for improved := true; improved; {
		improved = false
		for i := range f.arcs {
			if a := &f.arcs[i]; a.room > rounding && f.cost[a.from]+a.cost < f.cost[a.to]-rounding {
				f.cost[a.to], f.via[a.to], improved = f.cost[a.from]+a.cost, i, true
			}
		}
	}
}
