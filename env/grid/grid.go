// Package grid works out what a side's networks deliver, from the condition of their nodes. It holds
// no world, so the engine, the planners and the resilience analysis all use it.
package grid

import (
	"math/bits"

	"github.com/solarwar/solarwar/internal/graph"
	"github.com/solarwar/solarwar/scenarios"
)

// Condition is how one node stands.
type Condition struct {
	Health  [scenarios.NumLayers]float32 // at zero it is out of the layer
	Cut     Layers                       // in which it keeps only its local links
	Standby Layers                       // in which it uses its standby links
}

// Layers is a set of layers.
type Layers uint8

// Has reports whether a layer is in the set.
func (l Layers) Has(layer int) bool { return l>>layer&1 != 0 }

// The layers that a node leaves while it changes its keys, and when it is islanded.
const (
	Dark     Layers = 1<<scenarios.Communications | 1<<scenarios.Timing
	Islanded        = Dark | 1<<scenarios.Power
)

// Whole is the condition of a node that nothing has happened to.
var Whole = Condition{Health: [...]float32{1, 1, 1, 1, 1, 1, 1}}

// Service is what the networks deliver.
type Service struct {
	Served [scenarios.NumLayers][scenarios.MaxNodes]float32 // the share of each node's demand, or 1 if it has none
	Open   [scenarios.NumLayers]uint64                      // a bit for each link
	Usable float64                                          // power that trusted, connected nodes have, in the layer's units
	Clocks int32                                            // sources of timing that are lost

	Rated [scenarios.NumLayers][scenarios.MaxNodes]float32 // the inputs of each layer's last solution
}

// Solver holds working memory.
type Solver struct {
	flow graph.Flow
	arcs [scenarios.MaxNodes]int
}

// Solve brings a service up to date with the nodes' conditions. A layer whose inputs are as they were is left alone.
func (s *Solver) Solve(n *scenarios.Networks, nodes []Condition, out *Service) {
	for layer := range n.Layers {
		network := &n.Layers[layer]
		var rated [scenarios.MaxNodes]float32
		for node := range nodes {
			rated[node] = nodes[node].Health[layer]
		}
		open := openLinks(network, layer, nodes)
		for i := range network.Ends {
			end := &network.Ends[i]
			for _, need := range end.Needs {
				rated[end.Node] *= out.Served[need][end.Node]
			}
		}
		if rated == out.Rated[layer] && open == out.Open[layer] {
			continue
		}
		out.Rated[layer], out.Open[layer] = rated, open
		for node := range nodes {
			out.Served[layer][node] = 1
		}
		if layer < scenarios.Power {
			signal(network, open, &rated, &out.Served[layer])
		} else {
			s.share(network, open, len(nodes), &rated, &out.Served[layer])
		}
	}
	out.sum(n)
}

func openLinks(network *scenarios.Network, layer int, nodes []Condition) (open uint64) {
	for i := range network.Links {
		link := &network.Links[i]
		a, b := &nodes[link.A], &nodes[link.B]
		if min(a.Health[layer], b.Health[layer]) > 0 && (link.Local || !(a.Cut | b.Cut).Has(layer)) && (!link.Standby || (a.Standby | b.Standby).Has(layer)) {
			open |= 1 << i
		}
	}
	return open
}

// Reach returns the nodes that open links join to any of some nodes, those included.
func Reach(network *scenarios.Network, open uint64, from uint32) uint32 {
	for before := uint32(0); before != from; {
		before = from
		for links := open; links != 0; links &= links - 1 {
			link := &network.Links[bits.TrailingZeros64(links)]
			if ends := uint32(1<<link.A | 1<<link.B); from&ends != 0 {
				from |= ends
			}
		}
	}
	return from
}

// signal serves every member that can reach a source.
func signal(network *scenarios.Network, open uint64, rated, served *[scenarios.MaxNodes]float32) {
	var sources uint32
	for i := range network.Ends {
		if end := &network.Ends[i]; end.Supply > 0 && rated[end.Node] > 0 {
			sources |= 1 << end.Node
		}
	}
	for unreached := network.Members &^ Reach(network, open, sources); unreached != 0; unreached &= unreached - 1 {
		served[bits.TrailingZeros32(unreached)] = 0
	}
}

// share finds the greatest flow. It costs a link far more than a place in the list, so a node's own supply serves it first.
func (s *Solver) share(network *scenarios.Network, open uint64, nodes int, rated, served *[scenarios.MaxNodes]float32) {
	source, sink := nodes, nodes+1
	s.flow.Reset(nodes + 2)
	for i := range network.Ends {
		if end := &network.Ends[i]; end.Supply > 0 {
			s.flow.Add(source, end.Node, end.Supply*float64(rated[end.Node]), 0)
		}
	}
	for links := open; links != 0; links &= links - 1 {
		link := &network.Links[bits.TrailingZeros64(links)]
		s.flow.Join(link.A, link.B, link.Capacity, scenarios.MaxNodes)
	}
	for i := range network.Ends {
		if end := &network.Ends[i]; end.Demand > 0 {
			s.arcs[end.Node] = s.flow.Add(end.Node, sink, end.Demand*float64(rated[end.Node]), float64(i))
		}
	}
	s.flow.Push(source, sink)
	for i := range network.Ends {
		if end := &network.Ends[i]; end.Demand > 0 {
			served[end.Node] = float32(s.flow.Carried(s.arcs[end.Node]) / end.Demand)
		}
	}
}

func (s *Service) sum(n *scenarios.Networks) {
	s.Usable, s.Clocks = 0, 0
	for _, end := range n.Layers[scenarios.Power].Ends {
		s.Usable += end.Demand * float64(s.Served[scenarios.Power][end.Node]*s.Served[scenarios.Trust][end.Node]*s.Served[scenarios.Communications][end.Node])
	}
	for _, end := range n.Layers[scenarios.Timing].Ends {
		if end.Supply > 0 && s.Rated[scenarios.Timing][end.Node] == 0 {
			s.Usable, s.Clocks = s.Usable*n.Coherent, s.Clocks+1
		}
	}
}

// Delivered returns the share of a layer's demand that is met: of its members, if it carries signals.
func (s *Service) Delivered(n *scenarios.Networks, layer int) float64 {
	network, met, wanted := &n.Layers[layer], 0.0, 0.0
	for node := 0; layer < scenarios.Power && node < len(n.Posts); node++ {
		member := float64(network.Members >> node & 1)
		met, wanted = met+member*float64(s.Served[layer][node]), wanted+member
	}
	for i := 0; layer >= scenarios.Power && i < len(network.Ends); i++ {
		end := &network.Ends[i]
		met, wanted = met+end.Demand*float64(s.Served[layer][end.Node]), wanted+end.Demand
	}
	if wanted == 0 {
		return 1
	}
	return met / wanted
}

// Demand returns the sum of a layer's demands.
func Demand(network *scenarios.Network) (total float64) {
	for i := range network.Ends {
		total += network.Ends[i].Demand
	}
	return total
}
